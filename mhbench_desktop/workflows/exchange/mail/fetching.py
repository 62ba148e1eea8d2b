"""Fetching replies. Their bundles wait beside the study's file until they are merged."""

import hashlib
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from mhbench_desktop.bundles.encryption import decrypt
from mhbench_desktop.bundles.refusals import Damaged, ForSomeoneElse, NewerFormat, Refusal
from mhbench_desktop.bundles.sealing import SUFFIX
from mhbench_desktop.domain.basics.errors import BadInput
from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.formats.attachments import attached_in
from mhbench_desktop.formats.files import make_folder, write_file
from mhbench_desktop.mail.account import MailFault
from mhbench_desktop.mail.incoming import Mark, TooLargeToFetch, new_mail
from mhbench_desktop.mail.messages import failures_in, sender_of
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.deliveries import delivery_to, note
from mhbench_desktop.workflows.exchange.finding import is_bundle
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.exchange.mail.account import signed_in
from mhbench_desktop.workflows.exchange.merge import Merged, merge

FIRST_LOOK_BACK = timedelta(days=90)

_READ_UP_TO = Setting("exchange/seen", Mark, is_shown=False)


@dataclass
class Fetched:
    paths: list[Path] = field(default_factory=list)
    """All that wait to be merged, from earlier fetches too."""
    downloaded: int = 0
    warnings: list[str] = field(default_factory=list)
    fault: MailFault | None = None


def fetch_replies(workspace: Workspace, progress: Progress = no_progress) -> Fetched:
    account, password = signed_in(workspace)
    key, done = _READ_UP_TO.of(f"{account.user}/{account.imap}/{account.folder}"), Fetched()
    mark = workspace.recall(key) or Mark()
    since = (clock.now() - FIRST_LOOK_BACK).date()
    try:
        with closing(new_mail(account, password, mark, since, progress)) as arrivals:
            for reached, mail in arrivals:
                if isinstance(mail, TooLargeToFetch):
                    done.warnings.append(
                        f"A mail of {mail.size / 1e6:,.0f} MB was too large to fetch."
                    )
                elif mail:
                    _take(workspace, mail, done)
                    workspace.remember(key, reached)
                mark = reached
    except MailFault as fault:
        done.fault = fault
    finally:
        workspace.remember(key, mark)
    done.paths = sorted(_tray(workspace).glob(f"*{SUFFIX}"))
    return done


def merge_arrivals(
    workspace: Workspace,
    paths: Sequence[Path],
    *,
    dry_run: bool = False,
    progress: Progress = no_progress,
) -> list[Merged]:
    """Like `merge`. A fetched file then goes, unless a later try could get more out of it."""
    outcomes = merge(workspace, paths, dry_run=dry_run, progress=progress)
    is_worth_merging = any(each.outcome in ("merged", "held") for each in outcomes)
    for each in outcomes if not (dry_run and is_worth_merging) else ():
        is_hopeless = isinstance(each.problem, Refusal) and not isinstance(
            each.problem, NewerFormat
        )
        if each.path.parent == _tray(workspace) and (each.outcome != "refused" or is_hopeless):
            each.path.unlink(missing_ok=True)
    return outcomes


def _take(workspace: Workspace, mail: bytes, done: Fetched) -> None:
    done.downloaded += 1
    try:
        bundles = attached_in(mail, "A mail", is_bundle)
    except BadInput as problem:
        done.warnings.append(f"A mail's attachment was passed over. {problem.problem}")
        return
    failures = list(failures_in(mail))
    for why in failures[:1]:
        _note_bounce(workspace, mail, why, done)
    ours = [data for data in bundles if _may_be_ours(workspace, data)]
    for data in ours:
        make_folder(_tray(workspace))
        name = f"reply-{hashlib.sha256(data).hexdigest()[:12]}{SUFFIX}"
        write_file(_tray(workspace) / name, data, once=True)
    if bundles and not ours and not failures:
        done.warnings.append(
            f"The file from {sender_of(mail)} is for someone else, or from another study. "
            "They may have sent back the one that they were given."
        )


def _may_be_ours(workspace: Workspace, data: bytes) -> bool:
    """A reply or a bounce may quote the file that we sent. A damaged one is kept, to be named."""
    try:
        with suppress(Damaged):
            decrypt(
                data, filter(None, (keyring(workspace).study_secret, *keyring(workspace).codes))
            )
    except ForSomeoneElse:
        return False
    return True


def _note_bounce(workspace: Workspace, mail: bytes, why: str, done: Fetched) -> None:
    for person in workspace.study.people.values():
        id = delivery_to(workspace, person.id).message
        if id and id.encode() in mail:
            note(workspace, person.id, state="bounced", problem=f"The mail came back: {why}")
            done.warnings.append(f"The mail to {person.name} came back: {why}")


def _tray(workspace: Workspace) -> Path:
    return workspace.path.with_suffix(".fetched")
