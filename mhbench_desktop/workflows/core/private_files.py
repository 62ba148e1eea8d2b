"""Files that are encrypted to the study if their name ends in .age, and else plain."""

from pathlib import Path

from mhbench_desktop.bundles.encryption import AGE_HEADER, AGE_SUFFIX, decrypt, encrypt
from mhbench_desktop.bundles.refusals import Refusal
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.formats.files import read_file, write_file
from mhbench_desktop.workflows.core.workspace import Workspace


def read_private(workspace: Workspace, path: Path) -> bytes:
    data = read_file(path)
    if not data.startswith(AGE_HEADER):
        return data
    try:
        return decrypt(data, [workspace.study_secret()])
    except Refusal as error:
        raise UserError(
            "{path} is encrypted for another study, or is damaged. Nothing was changed. Rebuild "
            "the study from the recovery file beside it, and import it there.",
            path=path,
        ) from error


def write_private(
    workspace: Workspace, path: Path, data: bytes, *, supersedes: bool = False
) -> None:
    is_encrypted = AGE_SUFFIX in path.suffixes
    write_file(
        path,
        encrypt(data, workspace.identity.reply_to) if is_encrypted else data,
        supersedes=supersedes,
    )
