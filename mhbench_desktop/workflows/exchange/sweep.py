"""Clearing the exchange folder of the bundles that hold text which has been erased since."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mhbench_desktop.bundles.codes import code_for
from mhbench_desktop.bundles.opening import open_bundle
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.core.task_records import AUTHORED_KINDS
from mhbench_desktop.domain.exchange.intake import is_replaced
from mhbench_desktop.domain.exchange.redaction import (
    erasures_digest,
    erasures_of_returning_text,
    unredacted_ids,
)
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.finding import read_bundle
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.exchange.send import file_prefix

_SWEPT = Setting("exchange/swept", tuple[str, dict[str, str]], is_shown=False)
"""The erasures that the folder was last cleared for, and the stamps of the clean files."""


def sweep(workspace: Workspace, folder: Path, stamps: Mapping[str, str]) -> None:
    """Delete the bundles that hold erased text. Whoever still needs one there writes it again."""
    study = workspace.study
    swept_for, before = workspace.recall(_SWEPT) or ("", {})
    clean = before if swept_for == erasures_digest(study) else {}
    for name, stamp in stamps.items():
        if clean.get(name) != stamp:
            with suppress(UserError, OSError):
                if is_outdated := _is_outdated(workspace, folder / name):
                    (folder / name).unlink()
                elif is_outdated is not None:
                    clean[name] = stamp
    still_there = {name: clean[name] for name in stamps if name in clean}
    workspace.remember(_SWEPT, (erasures_digest(study), still_there))


def _is_outdated(workspace: Workspace, path: Path) -> bool | None:
    """Say whether a bundle holds erased text; None if it may be the only copy of some work."""
    study, keys = workspace.study, keyring(workspace)
    codes = [
        code_for(workspace.study_secret(), person, issue)
        for person in study.people
        if path.name.startswith(file_prefix(workspace, person))
        for issue in range(1, study.code_issue(person) + 1)
    ]
    bundle = open_bundle(read_bundle(path), replace(keys, codes=codes or keys.codes), study.ledger)
    unknown = [record for record in bundle.records if record.id not in unredacted_ids(study)]
    if any(record.kind in AUTHORED_KINDS and not is_replaced(study, record) for record in unknown):
        return None
    return not unredacted_ids(study).isdisjoint(bundle.manifest.records) or bool(
        erasures_of_returning_text(study, unknown, workspace.study_secret())
    )
