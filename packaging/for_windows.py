"""A per-user installer, and a zip that keeps its data beside it."""

import os
import shutil
import subprocess
from pathlib import Path

from contents import APP_NAME, ROOT
from icons import save_icon

from mhbench_desktop import __version__

HERE = ROOT / "packaging" / "windows"
NAME = f"mhbench-desktop-{__version__}-windows"


def package(frozen: Path, work: Path, dist: Path) -> list[Path]:
    for program in frozen.glob("*.exe"):
        _sign(program)
    return [_installer(frozen, work, dist), _portable(frozen, work / "portable", dist)]


def _installer(frozen: Path, work: Path, dist: Path) -> Path:
    setup = dist / f"{NAME}-setup.exe"
    icon = save_icon(work / "mhbench.ico")
    values = {"VERSION": __version__, "FROZEN": frozen, "ICON": icon, "SETUP": setup}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(
        ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi"], check=True
    )
    _sign(setup)
    return setup


def _portable(frozen: Path, tree: Path, dist: Path) -> Path:
    shutil.copytree(frozen, tree / APP_NAME)
    # entry.py looks for this folder. It holds a file because some unzippers drop empty ones.
    data = tree / APP_NAME / "MHBench data"
    data.mkdir()
    shutil.copy(HERE / "portable.txt", data / "Read me.txt")
    return Path(shutil.make_archive(str(dist / f"{NAME}-portable"), "zip", tree))


def _sign(program: Path) -> None:
    if thumbprint := os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT"):
        stamp = ["/tr", "http://timestamp.digicert.com", "/td", "sha256"]
        command = ["signtool", "sign", "/sha1", thumbprint, "/fd", "sha256", *stamp]
        subprocess.run([*command, program], check=True)
