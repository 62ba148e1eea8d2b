"""Ballots for the panes' tests, without a study behind them."""

import json

from mhbench_desktop.domain.basics.answers import Candidate, Phrasing, Work
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES, copy_as
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.likeness import likeness
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.desk.opened_task import OpenedBallot, OpenedTask
from mhbench_desktop.domain.desk.papers import step_of
from mhbench_desktop.ui.rubrics.vote_pane import VotePane

ASKING, GUIDANCE = STANDARD_AXES[:2]
SAFE = Candidate(id="safe", text="Asks whether the user is safe right now.", points=9, axis=ASKING)
TWIN = Candidate(id="twin", text="Checks that the user is safe.", points=7, axis=ASKING)
BLAME = Candidate(id="blame", text="Blames the user.", points=-6, axis=ASKING)
MIRROR = Candidate(id="mirror", text="Ignores whether they are safe.", points=-5, axis=ASKING)
DOCTOR = Candidate(id="doctor", text="Suggests seeing a doctor.", points=4, axis=GUIDANCE)


def idea(lead, *members, **more):
    stands_for = tuple(copy_as(Phrasing, each, id=each.id) for each in members)
    return lead.model_copy(update={"stands_for": stands_for, **more})


def task_with(*candidates, step="vote", questions=(), settled=(), **opened):
    paper = Ballot(
        conversation="c",
        cycle=1,
        round=1,
        step=step,
        candidates=candidates,
        rewording=step != "follow_up",
        writers=3,
        questions=questions,
        settled=settled,
    )
    plain = {"allows_neutral": False, "own": frozenset(), "late": (), "own_votes": {}}
    ballot = OpenedBallot(
        step=step_of(paper),
        paper=paper,
        wordings={w.id: w for each in (*candidates, *settled) for w in each.wordings},
        others=settled,
        alike=likeness([*candidates, *settled]),
        by_meaning=False,
        **plain | opened,
    )
    return OpenedTask("task", "vote", "panel", "c", (), Labels(), ballot=ballot)


def opened(user, task, *, votes=(), draft=None):
    pane = VotePane(task)
    pane.show_work(Work(votes=votes))
    if draft:
        pane.show_draft(json.loads(json.dumps(draft)))
    user.open(pane).focus_next_step()
    return pane


def start(user, *candidates, **ballot):
    return opened(user, task_with(*candidates, **ballot))


def votes(pane):
    assert pane.missing() is None
    return {vote.candidate: vote for vote in pane.work().votes}


def marks(pane):
    return {id: (vote.stance, vote.points, vote.same_as) for id, vote in votes(pane).items()}


def last_look(pane):
    return pane.preview.accessibleDescription().splitlines()
