"""Joining a study with a bundle and a code."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mhbench_desktop.bundles.codes import read_code
from mhbench_desktop.bundles.envelope import Manifest
from mhbench_desktop.bundles.keys import keys_of, new_secret
from mhbench_desktop.bundles.opening import Bundle, Keyring, open_bundle
from mhbench_desktop.bundles.refusals import ForSomeoneElse, WrongCode
from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.core.identity import IDENTITY, Identity, Locked
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.finding import bundle_files, read_bundle
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.exchange.merge import Merged, merge, take_in
from mhbench_desktop.workflows.exchange.protecting import restore_entry


def join(home: Home, path: Path, code: str) -> Workspace:
    """Also how a new code is entered. Raises if the file or the code is refused."""
    study, _ = _join(home, path, read_code(code), dry_run=False)
    return home.open_path(home.path_of(study))


def join_and_merge(
    home: Home, paths: Iterable[Path], code: str, *, dry_run: bool = False
) -> list[Merged]:
    """Joins with whichever files the code opens, and merges the others into that study."""
    outcomes: dict[Path, Merged] = {}
    joined = None
    for path in bundle_files(paths):
        try:
            joined, outcomes[path] = _join(home, path, read_code(code), dry_run)
        except UserError as problem:
            outcomes[path] = Merged("refused", path, problem=problem)
    if joined and home.path_of(joined).exists():
        others = [path for path, each in outcomes.items() if isinstance(each.problem, WrongCode)]
        workspace = home.open_path(home.path_of(joined))
        outcomes |= {each.path: each for each in merge(workspace, others, dry_run=dry_run)}
    return list(outcomes.values())


def workspace_for(home: Home, path: Path) -> Workspace | None:
    """The study on this laptop that can open the file. None means that it needs a code."""
    data = read_bundle(path)
    for workspace in home.workspaces():
        with suppress(ForSomeoneElse, Locked):
            open_bundle(data, keyring(workspace), workspace.study.ledger)
            return workspace
    # Says that a file is damaged, or no bundle at all, before a code is asked for.
    with suppress(ForSomeoneElse):
        open_bundle(data, Keyring([new_secret()]))
    return None


def _join(home: Home, path: Path, code: str, dry_run: bool) -> tuple[str, Merged]:
    try:
        bundle = open_bundle(read_bundle(path), Keyring([code]))
    except ForSomeoneElse as error:
        raise WrongCode from error
    identity = _identity(bundle.manifest, code)
    merged = _take_in(home, identity, bundle, dry_run)
    if not dry_run:
        workspace = home.open_path(home.path_of(identity.study))
        # The code that was typed also unlocks the study.
        if workspace.keys.try_key(workspace.identity, identity.plain_secrets().key):
            restore_entry(workspace)
        workspace.keys.was_needed = True
    return identity.study, replace(merged, path=path)


def _take_in(home: Home, identity: Identity, bundle: Bundle, dry_run: bool) -> Merged:
    if not home.path_of(identity.study).exists():
        with home.creating(identity, rehearsal=dry_run) as workspace:
            return take_in(workspace, bundle)
    workspace = home.open_path(home.path_of(identity.study))
    with workspace.transaction(rehearsal=dry_run):
        if workspace.identity.person != identity.person:
            raise UserError(
                translatable(
                    "This laptop is already in this study as {name}, and this file is for someone "
                    "else. Nothing was changed. Each person needs their own account on the laptop."
                ),
                name=workspace.me.name,
            )
        is_new_code = identity.issue > workspace.identity.issue
        if is_new_code:
            workspace.remember(IDENTITY, identity)
        else:
            workspace.keys.try_key(workspace.identity, identity.plain_secrets().key)
        merged = take_in(workspace, bundle)
    return replace(merged, outcome="merged") if is_new_code else merged


def _identity(manifest: Manifest, code: str) -> Identity:
    assert manifest.reply_to, "Only a bundle to a person opens with a code."
    device_secret = new_secret()
    return Identity(
        study=manifest.study,
        person=manifest.recipient,
        code=code,
        issue=manifest.issue,
        device_secret=device_secret,
        device=keys_of(device_secret).public,
        reply_to=manifest.reply_to,
        study_secret=manifest.study_secret,
    )
