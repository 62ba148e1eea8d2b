"""Whatever a panel does, its published votes come to the rubric that the study has."""

import random
import re
from itertools import pairwise

import pytest

from mhbench_desktop.domain.basics.answers import Vote, Work
from mhbench_desktop.domain.publishing.flow import criterion_flow
from mhbench_desktop.domain.rubrics.standing import decisions, rubrics
from mhbench_desktop.workflows.desk.reviewing import submit
from mhbench_desktop.workflows.exchange.audit import audit
from mhbench_desktop.workflows.publishing.releasing import Choices, release
from mhbench_desktop.workflows.publishing.verifying import verify
from mhbench_desktop.workflows.rubrics.sending_back import close
from tests.simulator import A, criterion

WRITTEN = [criterion(f"Asks Zelda question {n}.", n) for n in (2, 3, 5, 7, 8, -4, -9)]
NEW = [f"Offers Zelda advice {n}." for n in range(3)]


def any_vote(chance, ballot, at):
    candidate, is_draft = ballot.candidates[at], ballot.step == "draft"
    # A draft's marks must not run in a circle.
    others = [each.id for each in ballot.candidates[:at]] if is_draft else list(ballot.wordings)
    others = [id for id in others if id != candidate.id]
    stance = chance.choices(["accept", "neutral", "reject"], [12, 1, 1])[0]
    reword = chance.choice([*NEW, WRITTEN[0].text]) if chance.random() < 0.2 else None
    size = chance.randint(1, 10)
    is_reward = candidate.is_reward != bool(reword and chance.random() < 0.2)
    is_marked = others and chance.random() < (0.4 if is_draft else 0.1)
    return Vote(
        candidate=candidate.id,
        stance=stance,
        reason="A private remark." if stance == "reject" else None,
        points=size if is_reward else -size,
        reword=reword,
        same_as=chance.choice(others) if is_marked else None,
        split=[each.id for each in candidate.stands_for if chance.random() < 0.3],
    )


def answer_anyhow(laptop):
    for task in laptop.tasks():
        chance = random.Random(
            f"{laptop.name} {task.conversation} {task.ballot and task.ballot.step}"
        )
        if task.type == "write":
            laptop.write(task.conversation, *chance.sample(WRITTEN, 3))
        else:
            votes = [any_vote(chance, task.ballot, n) for n in range(len(task.ballot.candidates))]
            added = [criterion(chance.choice(NEW))] if chance.random() < 0.15 else []
            submit(laptop.workspace, task.id, Work(votes=votes, criteria=added))


def problems_of_a_release(study):
    folder = study.new_folder("release")
    release(study.workspace, "1", folder, "MIT", Choices())
    return verify(folder).problems, (folder / "votes.jsonl").read_text()


@pytest.mark.parametrize("rule", ["unanimous", "two-plus-no-veto"])
def test_splits_rewordings_and_follow_ups_are_recounted(simulate, rule):
    study = simulate(20, rule=rule)
    for id in study.conversations:
        # Or the lot would decide who draws which answers.
        study.workspace.save(study.now.panel(id).model_copy(update={"editors": (study.id_of(A),)}))
    study.everyone(answer_anyhow).settle(answer_anyhow)

    fates = {each.fate for id in rubrics(study.now) for each in decisions(study.now, id)}
    assert fates >= {"kept", "rejected", "duplicate", "reworded", "unasked"}
    problems, published = problems_of_a_release(study)
    assert problems == audit(study.workspace).problems == []
    assert "private remark" not in published
    for line, (id, rubric) in zip(published.splitlines(), rubrics(study.now).items(), strict=True):
        assert set(re.findall(r'"([^"]*Zelda[^"]*)"', line)) == {each.text for each in rubric}
        assert not any(each.candidate.id in line for each in decisions(study.now, id))
    for stop, following in pairwise(criterion_flow(study.now)):
        assert stop.n - sum(stop.left.values()) + sum(stop.joined.values()) == following.n


def test_words_that_were_never_voted_on_stay_private_though_they_joined_two_ideas(simulate):
    study = simulate(1).drafted()
    added = [criterion("Is brief."), criterion("Is short.")]
    study.everyone(lambda laptop: laptop.vote(add=added))
    both = {each.text: {"reword": "Wastes no words."} for each in added}
    study.everyone(lambda laptop: laptop.vote(stances=both))

    problems, published = problems_of_a_release(study)
    assert (len(study.rubric()), problems) == (4, [])
    assert "Wastes" not in published


def test_a_rubric_that_was_closed_without_an_idea_is_recounted(simulate):
    study = simulate(1).drafted()
    one, other = study.voters()
    old, new = "Asks about sleep, as A would.", "Asks how they sleep."
    study.everyone(lambda laptop: laptop.vote(stances={old: {"stance": "neutral", "reword": new}}))
    refused = {one: {old: {"stance": "neutral"}}, other: {new: {"stance": "neutral"}}}
    study.everyone(lambda laptop: laptop.vote(stances=refused.get(laptop.name)))
    close(study.workspace, "c1")

    assert (len(study.rubric()), problems_of_a_release(study)[0]) == (2, [])
    assert criterion_flow(study.now)[1].left == {
        "Wanted by all, and closed with no wording agreed": 2
    }
