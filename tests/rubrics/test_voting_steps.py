import random

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.workflows.desk.reviewing import submit
from mhbench_desktop.workflows.setup.importing import preview
from tests.simulator import A, criterion


def any_step(voting, chance):
    id = chance.choice(sorted(voting.marks))
    others = voting.joinable(id)
    return chance.choice(
        [
            voting.same_idea(id),
            voting.split_off(id),
            voting.pull_in(id, chance.sample(others, min(len(others), 1))),
            voting.vote(id, chance.choice(["accept", "neutral", "reject"])),
            voting.refuse(id),
        ]
    )


def test_whatever_the_steps_each_accepted_idea_is_one_criterion(simulate):
    topics = {"sleep": 5, "meals": 4, "work": 3, "blame": -6}
    study = simulate(1).everyone(
        lambda at: at.write(None, *(criterion(f"{t}, {at.name[-1]}", n) for t, n in topics.items()))
    )
    laptop = study.laptop(A).fetch()
    (task,) = laptop.tasks("vote")
    assert task.groups

    for chance in map(random.Random, range(40)):
        voting = Voting.resume(task, {})
        for _ in range(20):
            voting = any_step(voting, chance)
            shown = sorted(id for idea in voting.ideas for id in idea.ids)
            assert shown == sorted(each.id for each in task.candidates)
        for id in voting.marks:
            if voting.idea_of(id).is_suggested:
                voting = voting.same_idea(id)
            voting = voting.vote(id, voting.idea_of(id).stance or "accept").give_reason(id, "Why")

        submit(laptop.workspace, task.id, Work(votes=voting.votes()))
        kept = preview(task, voting.votes()).kept.keys()
        assert [len(kept & set(idea.ids)) for idea in voting.ideas] == [
            idea.stance == "accept" for idea in voting.ideas
        ]
