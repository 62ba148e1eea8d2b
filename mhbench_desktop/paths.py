"""Where the shipped fonts, samples and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def resource(name: str) -> Path:
    """A wheel carries `resources/` inside the package; a checkout has it alongside."""
    packaged = _PACKAGE / "_resources"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "resources") / name
