"""Mailing a round. Each mail is noted before the server can take it, so nobody gets one twice."""

import secrets
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.values import Progress, no_progress, reporting
from mhbench_desktop.domain.oversight.progress import people_progress, progress_of
from mhbench_desktop.domain.setup.addresses import as_address, typed_address
from mhbench_desktop.mail.account import MailFault
from mhbench_desktop.mail.outgoing import Outbox, Refused, Unconfirmed
from mhbench_desktop.reports.deliveries import Kind, Letter, State
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.deliveries import delivery_to, note, state_of
from mhbench_desktop.workflows.exchange.letters import letter_for, mail_to
from mhbench_desktop.workflows.exchange.mail.account import signed_in
from mhbench_desktop.workflows.exchange.send import (
    Sent,
    contents,
    file_name,
    has_news,
    mark_sent,
    recipients,
    seal_for,
    tell_outcomes,
)

UNCONFIRMED = (
    "The line dropped as the server took this mail, so it may have gone. It is not sent again "
    "unless you choose them."
)


@dataclass
class Mailed:
    sent: list[Letter] = field(default_factory=list)
    failed: list[Letter] = field(default_factory=list)
    left: int = 0
    fault: MailFault | None = None
    """What stopped it, with those `left` still to go."""


def plan_round(
    workspace: Workspace, to: Collection[str] | None = None, *, codes: bool = False
) -> list[Letter]:
    """For those named, or else for all with news or a bundle that is still to be mailed."""
    study, plan = workspace.as_coordinator(), []
    for person in recipients(workspace):
        kind = letter_for(workspace, person)
        if person in to if to else is_due(workspace, person):
            plan.append(replace(_letter(workspace, person, kind), is_repeat=bool(to)))
        wants_code = codes and kind == "invitation" and not study.is_withdrawn(person)
        if wants_code and (person in to if to else _lacks_code(workspace, person)):
            plan.append(replace(_letter(workspace, person, "code"), is_repeat=bool(to)))
    return plan


def plan_reminders(workspace: Workspace) -> list[Letter]:
    """For everyone overdue, once in a day."""
    today = clock.now().astimezone().date()
    late = (
        p.person.id for p in people_progress(workspace.as_coordinator()) if p.due and p.due < today
    )
    return [_letter(workspace, p, "reminder") for p in late if not _was_reminded(workspace, p)]


def mail_out(
    workspace: Workspace, plan: Sequence[Letter], progress: Progress = no_progress
) -> Mailed:
    account, password = signed_in(workspace)
    tell_outcomes(workspace)
    done = Mailed()
    with closing(Outbox(account, password)) as outbox:
        for at, letter in enumerate(reporting(plan, progress)):
            if not (letter.is_repeat or _is_still_wanted(workspace, letter)):
                continue
            try:
                problem = letter.problem or _mail(workspace, outbox, account.address, letter)
            except MailFault as fault:
                done.fault, done.left = fault, len(plan) - at
                break
            (done.failed if problem else done.sent).append(replace(letter, problem=problem))
    return done


def _mail(workspace: Workspace, outbox: Outbox, sender: str, letter: Letter) -> str:
    """Returns what went wrong, if anything did."""
    person, mail = letter.person, mail_to(workspace, letter.person, letter.kind)
    id = f"<{secrets.token_hex(16)}@{sender.rpartition('@')[2]}>"
    before, bundle = delivery_to(workspace, person), None
    if letter.kind != "code":
        records, name = contents(workspace, person), file_name(workspace, person)
        mail = replace(mail, attachment=(name, seal_for(workspace, person, records)))
        bundle = Sent(person, letter.name, Path(name), tuple(each.id for each in records))

    def about_to_leave() -> None:
        with workspace.transaction():
            if bundle is None:
                note(workspace, person, code_mailed=workspace.study.code_issue(person))
                return
            mark_sent(workspace, [bundle])
            day = _today() if letter.kind == "reminder" else before.reminded
            note(
                workspace,
                person,
                state="unconfirmed",
                message=id,
                problem=UNCONFIRMED,
                reminded=day,
            )

    try:
        outbox.send(mail.address, mail.as_sent(sender, id), about_to_leave)
    except Unconfirmed:
        return UNCONFIRMED
    except Refused as refusal:
        state: State = "written" if delivery_to(workspace, person).message == id else before.state
        again = {"reminded": before.reminded, "code_mailed": before.code_mailed}
        note(workspace, person, state=state, problem=str(refusal), **again)
        return str(refusal)
    if bundle:
        note(workspace, person, state="mailed", problem="")
    return ""


def _letter(workspace: Workspace, person: str, kind: Kind) -> Letter:
    study = workspace.study
    letter = Letter(
        person, study.people[person].name, kind, tasks=len(progress_of(study, person).awaited)
    )
    try:
        return replace(letter, address=as_address(typed_address(study, person)))
    except UserError as problem:
        return replace(letter, problem=str(problem))


def _is_still_wanted(workspace: Workspace, letter: Letter) -> bool:
    """A preview may be older than a command that ran beside the window."""
    if letter.kind == "reminder":
        return not _was_reminded(workspace, letter.person)
    return (_lacks_code if letter.kind == "code" else is_due)(workspace, letter.person)


def is_due(workspace: Workspace, person: str) -> bool:
    study, delivery = workspace.study, delivery_to(workspace, person)
    is_newcomer = delivery.state == "none" and study.people[person].role != "coordinator"
    # Nobody is invited to an empty desk, or after they have left.
    if is_newcomer and (study.is_withdrawn(person) or not study.tasks_of(person)):
        return False
    return state_of(study, person, delivery) in ("written", "bounced") or has_news(
        workspace, person
    )


def _lacks_code(workspace: Workspace, person: str) -> bool:
    delivery, study = delivery_to(workspace, person), workspace.study
    is_invited = delivery.state != "none" or is_due(workspace, person)
    return is_invited and delivery.code_mailed < study.code_issue(person)


def _was_reminded(workspace: Workspace, person: str) -> bool:
    return delivery_to(workspace, person).reminded == _today()


def _today() -> str:
    return clock.now().astimezone().date().isoformat()
