"""The model that compares meaning. It runs on this laptop, and sends nothing anywhere."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.likeness import Vectors
from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.llm import model_files
from mhbench_desktop.store import vectors
from mhbench_desktop.workflows.core.workspace import Workspace

if TYPE_CHECKING:
    from mhbench_desktop.llm.encoder import Encoder

_FOLDER = "similarity"
_DECLINED = "similarity.declined"
_TEXTS_AT_ONCE = 32


def install_model(
    data_folder: Path, source: Path | None = None, progress: Progress = no_progress
) -> Path:
    """Once for all the studies in a data folder, from the model hub or from `source`."""
    folder = data_folder / _FOLDER
    if source or not model_files.is_in(folder):
        model_files.install(folder, source, progress)
        _encoder.cache_clear()
    return folder


def decline(data_folder: Path) -> None:
    """So that it is offered only once. If this can't be noted, it is merely offered again."""
    with suppress(OSError):
        (data_folder / _DECLINED).touch()


def was_declined(data_folder: Path) -> bool:
    return (data_folder / _DECLINED).exists()


def data_folder_of(workspace: Workspace) -> Path:
    return workspace.path.parent.parent


def has_model(workspace: Workspace) -> bool:
    return model_files.is_in(data_folder_of(workspace) / _FOLDER)


def meanings(
    workspace: Workspace, texts: Iterable[str], progress: Progress = no_progress
) -> Vectors | None:
    """None without the model. What is encoded is kept as it goes, so stopping wastes nothing."""
    if not has_model(workspace):
        return None
    import numpy as np

    wanted = list(dict.fromkeys(texts))
    found = vectors.known(workspace.path, wanted)
    lacking = [text for text in wanted if text not in found]
    for done in range(0, len(lacking), _TEXTS_AT_ONCE):
        progress(done, len(lacking))
        some = lacking[done : done + _TEXTS_AT_ONCE]
        encoded = _encoder(data_folder_of(workspace) / _FOLDER).encode(some)
        new = {text: row.astype("<f2").tobytes() for text, row in zip(some, encoded, strict=True)}
        vectors.keep(workspace.path, new)
        found |= new
    return {text: np.frombuffer(data, "<f2").astype("f4") for text, data in found.items()}


@lru_cache(maxsize=1)
def _encoder(folder: Path) -> "Encoder":
    from mhbench_desktop.llm.encoder import Encoder

    try:
        return Encoder(folder)
    except Exception as error:
        # Its readers raise bare exceptions.
        raise UserError(
            "The model in {folder} can't be read. Nothing was changed. Delete that folder, and set "
            "the model up again or go on without it.",
            folder=folder,
        ) from error
