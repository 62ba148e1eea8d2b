"""How many ideas come out right when the panel makes mistakes.

    .venv/bin/python -m benchmarks.fallible_voters FILE...

Each line of a FILE is a ballot: {"id", "criteria": [{"writer": 0 to 2, "text", "points", "idea"}]}.
Simulated clinicians take each through a real study, with its bundles, under the unanimous rule.
A ballot of two writers is edited by the third member. They all want every idea, and an idea
is right if it stands in the rubric exactly once. The rates below are assumptions, and so are the
habits: nobody has measured them on clinicians.
"""

import json
import math
import random
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mhbench_desktop.domain.basics.answers import Candidate, Phrasing, Vote, Work
from mhbench_desktop.domain.basics.criteria import look_of
from mhbench_desktop.domain.basics.likeness import nearest
from mhbench_desktop.domain.desk.opened_task import OpenedBallot
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.standing import decisions
from mhbench_desktop.workflows.desk.reviewing import submit
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.conversations import add_examples
from tests.simulator import Laptop, SimulatedStudy, criterion, example

OVERLOOKS = 0.2
"""Of the twins, and of the wordings that are under the wrong idea."""
DISLIKES = 0.25
"""Of colleagues' wordings, when first voting on them."""
JOINS_WRONGLY = 0.05
"""Of the wordings that the editor finds no twin for. They go under the likeliest other idea."""
PANELS = 40
"""At least, for each file: its ballots are repeated."""


@dataclass(frozen=True)
class Habit:
    """What a voter does about a wording that they dislike, and then on the follow-up."""

    name: str
    asks_for_words: bool = True
    holds_out: bool = False
    is_careless: bool = False
    refuses_new_words: bool = False


HABITS = (
    Habit("Asks for other words"),
    Habit("The same, and still refuses that wording on the follow-up", holds_out=True),
    Habit("The same, and misses one twin in five even when asked", is_careless=True),
    Habit(
        "The same, and refuses a quarter of what is new on the follow-up", refuses_new_words=True
    ),
    Habit("Leaves the idea out instead, and relents if asked again", asks_for_words=False),
)


class FalliblePanel:
    """The clinicians of one conversation. `vetoes` holds each one's latest refusals."""

    def __init__(self, id: str, written: list[dict], habit: Habit) -> None:
        self._habit, self._chance = habit, random.Random(id)
        writers = sorted({each["writer"] for each in written})
        self.written = [[each for each in written if each["writer"] == n] for n in writers]
        self._ideas = {look_of(each["text"]): each["idea"] for each in written}
        self.ideas = set(self._ideas.values())
        self.vetoes: set[tuple[str, str]] = set()

    def idea(self, text: str) -> str:
        return self._ideas[look_of(text)]

    def answer(self, name: str, ballot: OpenedBallot) -> Work:
        act = {"draft": self._draft, "vote": self._vote, "follow_up": self._follow_up}[ballot.step]
        votes = act(name, ballot)
        for vote in (each for each in votes if ballot.step != "draft" or not each.same_as):
            veto = name, ballot.wordings[vote.candidate].text
            (self.vetoes.add if vote.stance == "reject" else self.vetoes.discard)(veto)
        return Work(votes=votes)

    def _draft(self, name: str, ballot: OpenedBallot) -> list[Vote]:
        votes, chosen = [], dict[str, Candidate]()
        for wording in sorted(ballot.paper.candidates, key=lambda each: -abs(each.points)):
            twin = self._twin(wording, list(chosen.values()))
            if not twin and chosen and self._chance.random() < JOINS_WRONGLY:
                twin = nearest(wording.id, chosen, ballot.alike)[0]
            reword = None
            if not twin:
                chosen[wording.id] = wording
                if self._dislikes(wording, ballot):
                    reword = self._other_words(name, wording)
            votes.append(Vote(candidate=wording.id, stance="accept", same_as=twin, reword=reword))
        return votes

    def _vote(self, name: str, ballot: OpenedBallot) -> list[Vote]:
        votes, ideas = [], ballot.paper.candidates
        for n, idea in enumerate(ideas):
            strays = (w for w in idea.stands_for if self.idea(w.text) != self.idea(idea.text))
            said = {
                "stance": "accept",
                "same_as": self._twin(idea, ideas[:n]),
                "split": [each.id for each in strays if self._notices()],
            }
            if self._dislikes(idea, ballot):
                said |= {"stance": "reject", "reason": "I would not put it so."}
                if self._habit.asks_for_words:
                    own = (w for w in idea.stands_for if w.look in ballot.own)
                    twins = [w for w in own if self.idea(w.text) == self.idea(idea.text)]
                    said["reword"] = twins[0].text if twins else self._other_words(name, idea)
                    said["points"] = (twins[0] if twins else idea).points
            votes.append(Vote(candidate=idea.id, **said))
        return votes

    def _follow_up(self, name: str, ballot: OpenedBallot) -> list[Vote]:
        """A question is answered rightly. A twin that nobody asks about can be overlooked."""
        votes, asked = [], ballot.paper.candidates
        for n, wording in enumerate(asked):
            questions = (q for q in ballot.paper.questions if q.wording == wording.id)
            put = [ballot.wordings[each.other] for each in questions]
            twin = self._twin(wording, put, is_sure=not self._habit.is_careless)
            pairs = [{each.wording, each.other} for each in ballot.paper.questions]
            unasked = [c for c in (*ballot.others, *asked[:n]) if {c.id, wording.id} not in pairs]
            said = {"stance": "accept", "same_as": twin or self._twin(wording, unasked)}
            is_new = wording.why in ("proposed", "split")
            if (self._habit.holds_out and (name, wording.text) in self.vetoes) or (
                self._habit.refuses_new_words and is_new and self._dislikes(wording, ballot)
            ):
                said |= {"stance": "reject", "reason": "Not in these words."}
            votes.append(Vote(candidate=wording.id, **said))
        return votes

    def _twin(
        self, wording: Phrasing, among: Sequence[Phrasing], is_sure: bool = False
    ) -> str | None:
        twins = [each.id for each in among if self.idea(each.text) == self.idea(wording.text)]
        return twins[0] if twins and (is_sure or self._notices()) else None

    def _notices(self) -> bool:
        return self._chance.random() >= OVERLOOKS

    def _dislikes(self, wording: Phrasing, ballot: OpenedBallot) -> bool:
        return wording.look not in ballot.own and self._chance.random() < DISLIKES

    def _other_words(self, name: str, wording: Phrasing) -> str:
        text = f"As {name} would say: {wording.text}"
        self._ideas[look_of(text)] = self.idea(wording.text)
        return text


def play(folder: Path, panels: dict[str, FalliblePanel]) -> SimulatedStudy:
    def write(laptop: Laptop) -> None:
        for task in laptop.tasks("write"):
            writer = sorted(sitting(study.now, task.conversation).writing.people).index(laptop.id)
            own = panels[task.conversation].written[writer]
            criteria = [criterion(each["text"], each["points"]) for each in own]
            submit(laptop.workspace, task.id, Work(criteria=criteria))

    def vote(laptop: Laptop) -> None:
        for task in laptop.tasks("vote"):
            panel = panels[task.conversation]
            submit(laptop.workspace, task.id, panel.answer(laptop.name, task.ballot))

    # Ids, and so who edits, come from the study's secret. Seeded, every run gives the same figures.
    chance = random.Random(0)
    with patch("secrets.token_hex", lambda size: chance.randbytes(size).hex()):
        study = SimulatedStudy(folder, 0)
    for writers in (2, 3):
        if ids := [id for id, panel in panels.items() if len(panel.written) == writers]:
            add_examples(study.workspace, list(map(example, ids)))
            assign(study.workspace, writers=writers)
    study.everyone(write)
    while any(study.stage(id) == "voting" for id in panels):
        study.everyone(vote)
    return study


def measure(ballots: list[dict], habit: Habit) -> None:
    """Print how the ideas came out, and whether the targets are met."""
    panels = {
        f"{each['id']}-{n}": FalliblePanel(f"{each['id']}-{n}", each["criteria"], habit)
        for each in ballots
        for n in range(math.ceil(PANELS / len(ballots)))
    }
    stood, over_a_veto, rounds, sound = Counter[int](), 0, 0, 0
    with TemporaryDirectory() as scratch:
        study = play(Path(scratch), panels)
        for id, panel in panels.items():
            kept = [d.candidate.text for d in decisions(study.now, id) if d.fate == "kept"]
            times = Counter(map(panel.idea, kept))
            stood.update(min(times[idea], 2) for idea in panel.ideas)
            sound += all(times[idea] == 1 for idea in panel.ideas)
            over_a_veto += len({text for _, text in panel.vetoes}.intersection(kept))
            rounds = max(rounds, len(study.now.ballots(id)))
        stuck = sum(study.stage(id) == "stuck" for id in panels)
        study.close()
    right = stood[1] / stood.total()
    is_met = right >= 0.97 and not over_a_veto and rounds <= 3
    print(
        f"  {habit.name}: {right:.1%} of {stood.total()} ideas right, {stood[0]} lost, "
        f"{stood[2]} doubled, {over_a_veto} kept over a veto; {sound} of {len(panels)} rubrics "
        f"sound, {stuck} stuck; at most {rounds} rounds. Targets {'met' if is_met else 'MISSED'}."
    )


def main(*files: str) -> None:
    for file in files:
        print(file)
        ballots = [json.loads(line) for line in Path(file).read_bytes().splitlines()]
        for habit in HABITS:
            measure(ballots, habit)


if __name__ == "__main__":
    main(*sys.argv[1:])
