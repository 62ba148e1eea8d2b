"""A panel that is only ballots and votes: the real checks and count, with no study or bundle."""

from mhbench_desktop.domain.basics.answers import Vote, Work
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES as AXES
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.desk.papers import wordings_on
from mhbench_desktop.domain.desk.vote_task import standard_votes
from mhbench_desktop.domain.rubrics.ballots import Poll, pool
from mhbench_desktop.domain.rubrics.consensus import count_votes
from mhbench_desktop.domain.rubrics.drafting import drafted_ideas
from tests.simulator import criterion

REJECT = {"stance": "reject", "reason": "Not for this person."}
NEUTRAL = {"stance": "neutral"}
RULES = ("unanimous", "two-plus-no-veto")


def criteria(written):
    """A text stands for a reward of 5."""
    return [criterion(each) if isinstance(each, str) else each for each in written]


class PaperPanel:
    """`written` is by writer, and "A" edits. Votes are as in `Laptop.vote`, by voter."""

    def __init__(self, rule="unanimous", people="ABC", standing=(), **written):
        self.rule, self.people, self.polls, self._writers = rule, people, [], len(written)
        looks = {who: {each.look for each in criteria(own)} for who, own in written.items()}
        everything = criteria(each for own in (*written.values(), standing) for each in own)
        pooled = [
            each.model_copy(update={"is_standing": each.text in standing})
            for each in pool("c1", everything, AXES)
        ]
        self._authors = {c.id: {who for who in looks if c.look in looks[who]} for c in pooled}
        self._open("draft", pooled)

    def draft(self, said=None, add=()):
        self._answer("A", {"A": said}, {"A": add})
        work = self.polls[0].works["A"]
        return self._open("vote", drafted_ideas(self.ballot, work, self._authors, AXES))

    def vote(self, add=None, **said):
        """Answers the open ballot, and opens a follow-up if the count calls for one."""
        self._answer(self.people[self.ballot.step == "vote" :], said, add or {})
        if follow_up := (count := self.count).follow_up:
            return self._open("follow_up", follow_up, count.questions)
        self.ballot = None
        return self

    def all_vote(self, said):
        return self.vote(**dict.fromkeys(self.people, said))

    @property
    def count(self):
        return count_votes(self.polls, self.rule, AXES)

    @property
    def rubric(self):
        assert self.ballot is None, f"The panel is still asked about {self.asked}."
        return {each.text: each.points for each in self.count.rubric}

    @property
    def fates(self):
        return {each.candidate.text: each.fate for each in self.count.decisions}

    @property
    def asked(self):
        return {each.text: each.why for each in self.ballot.candidates} if self.ballot else {}

    @property
    def questions(self):
        texts = {id: each.text for id, each in self.wordings.items()}
        pairs = (sorted((texts[q.wording], texts[q.other])) for q in self.ballot.questions)
        return sorted(map(tuple, pairs))

    @property
    def wordings(self):
        return wordings_on(self._ballots)

    @property
    def _ballots(self):
        return [*(poll.ballot for poll in self.polls), self.ballot]

    def _open(self, step, candidates, questions=()):
        self.ballot = Ballot(
            conversation="c1",
            cycle=1,
            round=len(self.polls) + 1,
            step=step,
            candidates=candidates,
            questions=questions,
            writers=self._writers,
            rewording=step != "follow_up",
        )
        return self

    def _answer(self, people, said, add):
        ids = {each.text: id for id, each in self.wordings.items()}

        def vote(candidate, who):
            fields = {"stance": "accept", **(said.get(who) or {}).get(candidate.text, {})}
            fields["same_as"] = ids[fields["same_as"]] if "same_as" in fields else None
            fields["split"] = [ids[text] for text in fields.get("split", ())]
            return Vote(candidate=candidate.id, **fields)

        def work(who):
            votes = [vote(each, who) for each in self.ballot.candidates]
            added = criteria(add.get(who, ()))
            return Work(votes=standard_votes(self._ballots, votes), criteria=added)

        self.polls.append(Poll(self.ballot, {who: work(who) for who in people}))


def under(chosen, *others):
    """Marks that put the others under the chosen wording."""
    return {text: {"same_as": chosen} for text in others}
