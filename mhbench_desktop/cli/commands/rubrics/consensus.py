"""Reading a conversation's consensus, and sending it back to its panel."""

import click

from mhbench_desktop.cli.call import Call, Reply, command
from mhbench_desktop.cli.main import main
from mhbench_desktop.cli.options import reason_option
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.rubrics.ballots import Decision
from mhbench_desktop.domain.rubrics.standing import decisions, standing
from mhbench_desktop.formats.benchmark_lines import criterion_object
from mhbench_desktop.reports.rubric_review import candidates_table, uncounted_votes, waiting_for
from mhbench_desktop.workflows.rubrics import sending_back


@command(main)
@click.argument("conversation")
def consensus(call: Call, conversation: str) -> Reply:
    """Show what became of each candidate, with the votes behind it."""
    study = call.workspace.as_coordinator()
    stage = standing(study, study.known(conversation)).stage
    decided = decisions(study, conversation)
    waiting, changed = waiting_for(study, conversation), uncounted_votes(study, conversation)
    return Reply(
        {
            "stage": stage,
            "waiting_for": waiting,
            "candidates": [_describe(study, decision) for decision in decided],
            "uncounted": changed,
        },
        [waiting, *changed, candidates_table(decided).without("behavior_axis")],
    )


@command(main, "send-back")
@click.argument("conversation")
@click.argument("candidates", nargs=-1, metavar="[CANDIDATE]...")
@click.option("--reason", default="", help="Shown to the panel.")
@click.option("--no-rewording", is_flag=True, help="Ask for stances only.")
def send_back(
    call: Call, conversation: str, candidates: tuple[str, ...], reason: str, no_rewording: bool
) -> Reply:
    """Put candidates to their panel again: those named, or the stuck and the proposed ones."""
    sending_back.send_back(
        call.workspace, conversation, candidates, reason=reason, rewording=not no_rewording
    )
    return Reply({"candidates": candidates}, ["They are on a follow-up ballot. Now send bundles."])


@command(main)
@click.argument("conversation")
@reason_option
def close(call: Call, conversation: str, reason: str) -> Reply:
    """Finish a stuck rubric without the ideas that its panel could not word."""
    ideas = sending_back.close(call.workspace, conversation, reason)
    said = f"Closed without {count(ideas, 'idea')}. The report counts that."
    return Reply({"conversation": conversation, "ideas": ideas}, [said])


@command(main, "allow-rewording")
@click.argument("conversation")
def allow_rewording(call: Call, conversation: str) -> Reply:
    """Have what is proposed on the latest follow-up go to the panel too."""
    sending_back.allow_rewording(call.workspace, conversation)
    return Reply({"conversation": conversation}, ["Allowed. Now send bundles."])


@command(main)
@click.argument("conversation")
@click.option("--new-panel", is_flag=True, help="Leave it to other clinicians, at the next assign.")
@reason_option
def reopen(call: Call, conversation: str, new_panel: bool, reason: str) -> Reply:
    """Have a conversation's criteria written afresh."""
    sending_back.reopen_writing(
        call.workspace, conversation, same_panel=not new_panel, reason=reason
    )
    return Reply({"conversation": conversation}, ["Reopened. Now assign, and send bundles."])


def _describe(study: Study, decision: Decision) -> dict[str, object]:
    return {
        "id": decision.candidate.id,
        **criterion_object(decision.criterion or decision.candidate),
        "round": decision.round,
        "fate": decision.fate,
        "gave_way_to": decision.gave_way_to,
        "under": decision.under,
        "votes": [
            {
                "name": study.people[voter].name,
                "behavior_axis": vote.axis,
                **vote.model_dump(exclude={"candidate", "axis"}),
            }
            for voter, vote in decision.votes.items()
        ],
    }
