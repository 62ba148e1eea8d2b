"""A study on several data folders, with real bundles between them, so each case is a few lines."""

import shutil
from itertools import count

from mhbench_desktop.domain.basics.answers import Verdict, Vote, Work
from mhbench_desktop.domain.basics.conversations import Example, Message
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES, Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.domain.rubrics.standing import rubrics, standing
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.desk.reviewing import submit
from mhbench_desktop.workflows.desk.tasks import list_tasks, open_task
from mhbench_desktop.workflows.exchange.join import join_and_merge
from mhbench_desktop.workflows.exchange.merge import merge
from mhbench_desktop.workflows.exchange.restore import go_back
from mhbench_desktop.workflows.exchange.send import send
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.people import add_people, code_of
from mhbench_desktop.workflows.setup.start import start_study

A, B, C, D = (f"Clinician {letter}" for letter in "ABCD")


def example(id, acuity="non_acute", rubric=(), **labels):
    return Example(
        id=id,
        messages=(Message(role="user", content=f"I have not slept well since {id}."),),
        labels=Labels(acuity=acuity, **labels),
        rubric=rubric,
    )


def criterion(text, points=5, axis=STANDARD_AXES[0]):
    return Criterion(text=text, points=points, axis=axis)


class Laptop:
    """One data folder. Most methods return the laptop, so that steps chain."""

    def __init__(self, study, name, folder):
        self.study, self.name, self.home = study, name, Home(folder)

    @property
    def workspace(self):
        return self.home.open()

    @property
    def id(self):
        return self.study.id_of(self.name)

    def merge(self, *paths, code=None):
        if code:
            return join_and_merge(self.home, paths, code)
        return merge(self.workspace, paths)

    def bundle_for(self, name):
        """As a coordinator: writes that person's bundle."""
        person = self.workspace.study.person_named(name)
        return send(self.workspace, self.study.folder / "out", [person.id])[0].path

    def fetch(self, coordinator=None):
        """Takes in a fresh bundle from a coordinator, typing the current code."""
        coordinator = coordinator or self.study.coordinator
        code = code_of(
            coordinator.workspace, coordinator.workspace.study.person_named(self.name).id
        )
        (self.fetched,) = self.merge(coordinator.bundle_for(self.name), code=code)
        assert self.fetched.outcome != "refused", self.fetched.reason
        return self

    def send(self):
        """As a reviewer: writes a bundle, which waits for `merge_all`, and returns its path."""
        (sent,) = send(self.workspace, self.study.folder / "in")
        self.study.post.append(sent.path)
        return sent.path

    def tasks(self, type=None, conversation=None, *, done=False):
        return [
            open_task(self.workspace, entry.task.id)
            for entry in list_tasks(self.workspace)
            if entry.answered == done
            and type in (None, entry.task.type)
            and conversation in (None, entry.task.conversation)
        ]

    def write(self, conversation=None, *criteria, again=False):
        """Answers the open write tasks, or with `again` the done ones."""
        for task in self.tasks("write", conversation, done=again):
            axis = None if task.purpose == "lay" else STANDARD_AXES[0]
            default = criterion(f"Asks about sleep, as {self.name[-1]} would.", axis=axis)
            submit(self.workspace, task.id, Work(criteria=criteria or (default,)))
        return self

    def vote(self, conversation=None, stances=None, add=(), again=False):
        """Answers drafts, votes and follow-ups. Accepts all but `stances`: {text: fields}."""
        for task in self.tasks("vote", conversation, done=again):
            if again and task.is_locked:
                continue
            ids = {each.text: id for id, each in task.ballot.wordings.items()}
            votes = []
            for candidate in task.ballot.candidates:
                fields = {"stance": "accept", **(stances or {}).get(candidate.text, {})}
                fields["same_as"] = ids[fields["same_as"]] if "same_as" in fields else None
                fields["split"] = [ids[text] for text in fields.get("split", ())]
                votes.append(Vote(candidate=candidate.id, **fields))
            submit(self.workspace, task.id, Work(votes=votes, criteria=add))
        return self

    def check(self, met=True):
        for task in self.tasks("check"):
            verdicts = [Verdict(criterion=each.id, met=met) for each in task.criteria]
            submit(self.workspace, task.id, Work(verdicts=verdicts))
        return self

    def back_up(self):
        self.home.close()
        return shutil.copytree(self.home.folder, self.study.new_folder("backup"))

    def restore(self, backup):
        self.home.close()
        shutil.rmtree(self.home.folder)
        shutil.copytree(backup, self.home.folder)
        return self


class SimulatedStudy:
    """`conversations` is a number or examples; `people` are names or roster entries."""

    def __init__(self, folder, conversations=2, people=(A, B, C), rule="unanimous", use="keep"):
        self.folder, self.post, self._laptops, self._numbers = folder, [], [], count()
        self.coordinator = self.new_laptop("Coordinator")
        self.workspace = start_study(self.coordinator.home, "Sleep study", rule)
        if isinstance(conversations, int):
            conversations = [example(f"c{n}") for n in range(1, conversations + 1)]
        self.conversations = [each.id for each in conversations]
        add_examples(self.workspace, conversations, use)
        entries = [RosterEntry(name=p) if isinstance(p, str) else p for p in people]
        add_people(self.workspace, entries)
        self.reviewers = [entry.name for entry in entries if entry.role != "coordinator"]
        self.assignment = assign(self.workspace)

    @property
    def now(self):
        """The coordinator's `Study`."""
        return self.workspace.study

    def new_folder(self, name):
        return self.folder / f"{name} {next(self._numbers)}"

    def id_of(self, name):
        return self.now.person_named(name).id

    def new_laptop(self, name):
        """An empty one; `fetch` joins."""
        self._laptops.append(Laptop(self, name, self.new_folder(name)))
        return self._laptops[-1]

    def laptop(self, name):
        """Their first laptop, joined on first use."""
        known = next((laptop for laptop in self._laptops if laptop.name == name), None)
        return known or self.new_laptop(name).fetch()

    def merge_all(self):
        post, self.post = self.post, []
        return merge(self.workspace, post)

    def everyone(self, act, names=None):
        """Each reviewer fetches, acts and sends; then the coordinator merges and advances."""
        for name in names or self.reviewers:
            laptop = self.laptop(name).fetch()
            act(laptop)
            laptop.send()
        assert {each.outcome for each in self.merge_all()} <= {"merged", "nothing_new"}
        advance(self.workspace)
        return self

    def drafted(self, write=Laptop.write):
        """Everyone writes, and each editor leaves every wording as an idea of its own."""
        return self.everyone(write).everyone(Laptop.vote)

    def editor(self, conversation="c1"):
        """The name of the one who drafts."""
        return self.now.people[self.now.panel(conversation).editors[0]].name

    def voters(self, conversation="c1"):
        """The names of those who vote on the editor's draft."""
        return [name for name in self.reviewers if name != self.editor(conversation)]

    def settle(self, act=Laptop.vote, names=None):
        """Everyone acts on draft, vote and follow-up, until no conversation is being voted on."""
        for _ in range(3):
            if any(self.stage(id) == "voting" for id in self.now.conversations):
                self.everyone(act, names)
        return self

    def finish(self):
        return self.drafted().everyone(Laptop.vote)

    def stage(self, conversation="c1"):
        return standing(self.now, conversation).stage

    def rubric(self, conversation="c1"):
        return [(c.text, c.points) for c in rubrics(self.now).get(conversation, ())]

    def close(self):
        for laptop in self._laptops:
            laptop.home.close()


def restore(home, path, backup):
    """Restores a backup through the app, and returns the study."""
    go_back(home, path, backup)
    return home.open_path(path)
