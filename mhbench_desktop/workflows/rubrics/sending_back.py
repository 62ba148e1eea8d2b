"""Putting things to a panel again: candidates, likely twins, or the writing itself."""

from collections.abc import Collection, Iterable, Sequence

from mhbench_desktop.domain.basics.answers import Candidate
from mhbench_desktop.domain.basics.criteria import plain_wording
from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.domain.basics.wording import count, some_of
from mhbench_desktop.domain.core.rubric_records import Writing
from mhbench_desktop.domain.core.task_records import Ballot, Panel
from mhbench_desktop.domain.rubrics.ballots import reasons_given
from mhbench_desktop.domain.rubrics.hints import make_hints
from mhbench_desktop.domain.rubrics.panels import (
    carried_tasks,
    members,
    seat,
    sitting,
)
from mhbench_desktop.domain.rubrics.review import standing_not_asked
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric
from mhbench_desktop.workflows.core.actions import acting
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.rubrics.seating import recall, unanswered

# Reasons, since those reach a voter whose app shows no suggested groups.
SAME_OR_DIFFERENT = "Same or different? If two of these say the same, mark them so."
_WAS_A_DUPLICATE = "It was dropped as the same as “{text}”. If it is, mark it so again."


def send_back(
    workspace: Workspace,
    conversation: str,
    candidates: Collection[str],
    *,
    reason: str = "",
    rewording: bool = True,
) -> None:
    """Puts candidates to the panel again, on a follow-up ballot. Its votes then decide them.

    One that was dropped as a duplicate stays one only if the panel marks it again.
    """
    with acting(
        workspace,
        f"Sent {count(len(candidates), 'candidate')} of {conversation} back for a vote",
        reason,
    ):
        study = workspace.as_coordinator()
        known = {each.candidate.id: each for each in decisions(study, conversation)}
        if not candidates or not known.keys() >= set(candidates):
            raise UserError(translatable("Choose candidates from this conversation's ballots."))
        works = [w for step in sitting(study, conversation).voting for w in step.works.values()]
        again, twins = [], []
        for id in sorted(set(candidates)):
            reasons = reasons_given(id, works) | {reason.strip()} - {""}
            if known[id].fate == "duplicate" and (twin := known[id].gave_way_to):
                reasons.add(_WAS_A_DUPLICATE.format(text=known[twin].candidate.text))
                twins.append((id, twin))
            again.append(known[id].candidate.model_copy(update={"reasons": tuple(sorted(reasons))}))
        _follow_up(workspace, conversation, again, rewording, twins)


def ask_same_or_different(
    workspace: Workspace, twins: Iterable[tuple[str, Collection[str]]]
) -> int:
    """Ask panels whether candidates, given with their conversation, are one. Count the panels."""
    by_conversation: dict[str, list[Collection[str]]] = {}
    for conversation, candidates in twins:
        by_conversation.setdefault(conversation, []).append(candidates)
    with acting(workspace, f"Asked about likely duplicates in {some_of(by_conversation)}"):
        study = workspace.as_coordinator()
        for conversation, groups in by_conversation.items():
            known = {
                each.candidate.id: each.candidate
                for each in decisions(study, study.known(conversation))
            }
            for group in groups:
                signs = {known[id].is_reward if id in known else None for id in group}
                if len(set(group)) < 2 or signs not in ({True}, {False}):
                    raise UserError(
                        "Choose two or more candidates of {id}, all rewards or all penalties. "
                        "Nothing was changed.",
                        id=conversation,
                    )
            again = [
                known[id].model_copy(update={"reasons": (SAME_OR_DIFFERENT,)})
                for id in sorted(set().union(*groups))
            ]
            _follow_up(workspace, conversation, again, False, groups)
    return len(by_conversation)


def put_standing_criteria(workspace: Workspace, conversations: Iterable[str]) -> int:
    """Put standing criteria to the panels whose ballots lack them, and count those panels."""
    with acting(workspace, "Put standing criteria to panels"):
        study = workspace.as_coordinator()
        lacking = {
            c: new for c in conversations if (new := standing_not_asked(study, study.known(c)))
        }
        for conversation, candidates in lacking.items():
            _follow_up(workspace, conversation, candidates, True, ())
    return len(lacking)


def _follow_up(
    workspace: Workspace,
    conversation: str,
    candidates: Sequence[Candidate],
    rewording: bool,
    twins: Sequence[Collection[str]],
) -> None:
    now = sitting(workspace.study, conversation)
    # Several sent back in a row share a ballot, for as long as nobody has answered it.
    last = now.voting[-1]
    round = last.round if last.round > 1 and not last.works else last.round + 1
    workspace.add(
        Ballot(
            conversation=conversation,
            cycle=now.panel.cycle,
            round=round,
            candidates=tuple(candidates),
            rewording=rewording,
        )
    )
    workspace.add(*carried_tasks(workspace.study, conversation))
    # By text for now, as this holds the lock. The next `advance` groups the rest by meaning.
    study = workspace.study
    workspace.save(make_hints(study, study.ballots(conversation)[-1], None, twins))


def send_back_criterion(workspace: Workspace, conversation: str, text: str, reason: str) -> None:
    """Send a criterion back for rewording. An imported rubric is put to a vote as a whole."""
    with acting(workspace, f"Sent a criterion of {conversation} back for a vote", reason):
        study = workspace.as_coordinator()
        if imported := kept_rubric(study, conversation):
            workspace.save(imported.model_copy(update={"use": "vote"}))
            return
        candidates = [
            decision.candidate.id
            for decision in decisions(study, conversation)
            if plain_wording(decision.candidate.text) == plain_wording(text)
        ]
        send_back(workspace, conversation, candidates, reason=reason)


def allow_rewording(workspace: Workspace, conversation: str) -> None:
    """Lets voters on the latest follow-up ballot propose yet another wording."""
    with acting(workspace, f"Allowed further rewording on {conversation}"):
        voting = sitting(workspace.as_coordinator(), conversation).voting
        if not voting or not voting[-1].ballot:
            raise UserError(translatable("This conversation has no ballot yet."))
        workspace.add(voting[-1].ballot.model_copy(update={"candidates": (), "rewording": True}))


def reopen_writing(
    workspace: Workspace, conversation: str, *, same_panel: bool = True, reason: str = ""
) -> None:
    """Have the criteria written afresh. A new panel is chosen at the next `assign`."""
    with acting(workspace, f"Reopened the writing of {conversation}", reason):
        study = workspace.as_coordinator()
        panel = study.panel(conversation)
        if panel is None:
            raise UserError(translatable("This conversation has no panel yet. Assign one first."))
        before = sitting(study, conversation)
        people = members(study, conversation) if same_panel else frozenset()
        recall(workspace, (t for t in unanswered(study, conversation) if t.purpose == "panel"))
        workspace.save(Panel(conversation=conversation, cycle=panel.cycle + 1, size=panel.size))
        if writers := before.writers:
            voters = (before.voters & people) - before.writing.people
            voters = voters if len(people - voters) >= writers else frozenset()
            people -= voters
            workspace.save(
                Writing(
                    conversation=conversation,
                    cycle=panel.cycle + 1,
                    writers=writers,
                    voters=tuple(sorted(voters)),
                )
            )
        study = workspace.study
        workspace.add(*seat(study, conversation, sitting(study, conversation).writing, people))
