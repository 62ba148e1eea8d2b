"""Moving a study's secrets from its file to the system's keyring, and getting them back.

They leave the file only once the keyring has given the key back, and a coordinator has been shown
their code. Each step is safe to repeat, so a kill between two of them loses nothing.
"""

from datetime import datetime, timedelta
from functools import partial
from sqlite3 import Connection
from typing import Literal

from mhbench_desktop.bundles.codes import code_for, read_code
from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.store import local
from mhbench_desktop.store.scrubbing import scrub
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.system_keyring import (
    BrokenKeyring,
    KeyringFault,
    LockedKeyring,
    NoKeyring,
    SlowKeyring,
)
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.identity import IDENTITY, Identity
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.held import held_bundles, hold

Place = Literal["keyring", "file", "memory"]

KEEP_YOUR_CODE = translatable(
    "Write this code down, or put it in a password manager, away from this computer. The study's "
    "key is kept in this computer's keyring. If that is reset, or you move to another computer, "
    "only this code opens the study again."
)
PLACES: dict[Place, str] = {
    "keyring": translatable("The study is unlocked, and its key is in this computer's keyring."),
    "file": translatable(
        "The study is unlocked. Until this computer's keyring works, its key is in the data "
        "folder, which only your account can read."
    ),
    "memory": translatable("The study is unlocked until you close the app."),
}

_FAILED = Setting("keyring/failed", bool, is_shown=False)
_TIMED_OUT_AT = Setting("keyring/timed_out_at", datetime, is_shown=False)
_COPIES_ARE_PLAIN = Setting("keyring/copies_are_plain", bool, is_shown=False)
_REST_AFTER_TIMEOUT = timedelta(minutes=10)


def protect(workspace: Workspace) -> str | None:
    """Move the secrets to the keyring, if that is due. Without a keyring they stay in the file.

    For a coordinator, this returns their code instead: show it, then call `code_was_shown`.
    """
    _scrub_if_due(workspace)
    if not _is_due(workspace):
        return None
    identity = workspace.identity
    workspace.keys.tried_moving = identity, _current_issue(workspace)
    secrets = workspace.keys.secrets(identity)
    try:
        identity.entry.save(secrets.key)
    except KeyringFault as fault:
        workspace.remember(_FAILED, True)
        if isinstance(fault, SlowKeyring):
            workspace.remember(_TIMED_OUT_AT, clock.now())
        if isinstance(fault, NoKeyring) or identity.sealed:
            return None
        raise UserError(
            translatable(
                "{why} Until it can be used, the study's key stays in the data folder, which "
                "only your account can read. You can go on working."
            ),
            why=fault,
        ) from fault
    if workspace.is_coordinator:
        return _current_code(workspace)
    _seal(workspace, secrets.code)
    return None


def code_was_shown(workspace: Workspace, code: str) -> None:
    """Finish what `protect` began. From now on, no earlier code opens the study's file."""
    _seal(workspace, code)


def unlock(workspace: Workspace, code: str, *, keep_in_file: bool = False) -> Place:
    """Open the secrets with the person's own code, and say where their key now is."""
    identity, code = workspace.identity, read_code(code)
    if identity.sealed:
        is_right = workspace.keys.try_key(identity, code)
    else:
        is_right = code in (identity.code, _current_code(workspace))
    if not is_right:
        raise UserError(
            translatable(
                "This is not your code for this study on this computer. Nothing was changed. If "
                "you were given a new code, open the newest bundle that was sent to you with it."
            )
        )
    place = restore_entry(workspace, keep_in_file=keep_in_file)
    if place != "keyring":
        workspace.keys.tried_moving = workspace.identity, _current_issue(workspace)
    return place


def restore_entry(workspace: Workspace, *, keep_in_file: bool = False) -> Place:
    """Put the key of an open study in the keyring, or in the file if no keyring can keep it."""
    secrets = workspace.secrets()
    try:
        workspace.identity.entry.save(secrets.key)
    except (NoKeyring, BrokenKeyring):
        pass
    except (LockedKeyring, SlowKeyring):
        if workspace.identity.sealed and not keep_in_file:
            return "memory"
    else:
        workspace.remember(_TIMED_OUT_AT, None)
        return "keyring"
    workspace.remember(IDENTITY, workspace.identity.with_plain(secrets))
    workspace.remember(_FAILED, True)
    return "file"


def _is_due(workspace: Workspace) -> bool:
    """Say whether to turn to the keyring. Reading and answering alone never cause a reviewer to."""
    identity, keys = workspace.identity, workspace.keys
    is_untried = identity.study_secret is not None and not workspace.recall(_FAILED)
    if not (keys.was_needed or is_untried):
        return False
    timed_out_at = workspace.recall(_TIMED_OUT_AT)
    if timed_out_at and abs(clock.now() - timed_out_at) < _REST_AFTER_TIMEOUT:
        return False
    issue = _current_issue(workspace)
    has_changed = not identity.sealed or issue > identity.issue
    return has_changed and keys.tried_moving != (identity, issue)


def _current_issue(workspace: Workspace) -> int:
    """A coordinator's laptop can work out a new code. A reviewer's has to be told it."""
    me = workspace.identity
    return max(me.issue, workspace.study.code_issue(me.person)) if me.is_coordinator else me.issue


def _current_code(workspace: Workspace) -> str:
    secrets = workspace.secrets()
    if secrets.study_secret is None:
        return secrets.code
    return code_for(secrets.study_secret, workspace.identity.person, _current_issue(workspace))


def _seal(workspace: Workspace, code: str) -> None:
    with workspace.transaction():
        if code != _current_code(workspace):  # It was replaced while the keyring was waited for.
            return
        # The first release kept held bundles sealed, and listing them must need no secret.
        for data, bundle in held_bundles(workspace):
            local.release(workspace.db, data)
            hold(workspace, bundle)
        secrets = workspace.secrets().model_copy(update={"code": code})
        identity = workspace.identity.model_copy(update={"issue": _current_issue(workspace)})
        workspace.remember(IDENTITY, identity.with_sealed(secrets))
        workspace.remember(_COPIES_ARE_PLAIN, True)
    workspace.keys.try_key(workspace.identity, secrets.key)
    _scrub_if_due(workspace)


def _scrub_if_due(workspace: Workspace) -> None:
    copies_are_plain = workspace.recall(_COPIES_ARE_PLAIN)
    if not (copies_are_plain and workspace.identity.sealed):
        return
    me = workspace.identity
    owner = f'{{"study":"{me.study}","person":"{me.person}"'  # How every stored identity begins.
    try:
        scrub(workspace.db, workspace.path, owner, partial(_seal_backup, me))
    except OSError as error:
        raise UserError(
            translatable(
                "The study's key could not be removed from {path} ({reason}). Your work is safe. "
                "Make that file writable, or delete it."
            ),
            path=error.filename,
            reason=error.strerror,
        ) from error
    workspace.remember(_COPIES_ARE_PLAIN, None)


def _seal_backup(current: Identity, backup: Connection) -> None:
    """Give a backup today's identity, so that today's code opens it once it is restored."""
    former = IDENTITY.get(backup)
    # Someone else's secret is in no keyring, and may be nowhere else.
    if former is None or former.person == current.person:
        IDENTITY.put(backup, current)
