"""What the draft, the vote and the follow-up say."""

from collections.abc import Iterable

from mhbench_desktop.domain.basics.answers import Candidate
from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.core.task_records import Question
from mhbench_desktop.domain.rubrics.marks import Act, Idea
from mhbench_desktop.domain.rubrics.voting import Voting
from mhbench_desktop.ui.language import tr, trn
from mhbench_desktop.ui.theme import Tone

ACT_TONES: dict[Act, Tone] = {
    "accept": "good",
    "reword": "accent",
    "neutral": "neutral",
    "reject": "bad",
}


def act_names() -> dict[Act, str]:
    return {
        "accept": tr("Kept"),
        "reword": tr("Other words"),
        "neutral": tr("Neutral"),
        "reject": tr("Left out"),
    }


def neutral_meaning() -> str:
    return tr("Neutral leaves it to the others: it is dropped unless two of the panel keep it.")


def introduction(voting: Voting) -> tuple[str, str]:
    """Return a heading, and what to do."""
    if voting.unsorted:
        return tr("Sort the wordings"), tr(
            "You are the editor. Put each of the panel's wordings under one idea."
        )
    if voting.ballot.step == "draft":
        return tr("Read your draft, and vote"), tr(
            "Give each idea its best words, then keep it or leave it out. The others see them all."
        )
    if voting.ballot.step == "follow_up":
        return tr("A few things to settle"), tr("Only what the panel questioned is here.")
    if voting.ballot.paper.step:
        return tr("Is this the right rubric?"), tr(
            "Keep each idea or leave it out. Check that the wordings under it say the same."
        )
    return tr("Is this the right rubric?"), tr(
        "Keep each wording or leave it out. Where two say the same, mark them with S."
    )


def why_asked(candidate: Candidate, has_rivals: bool) -> str:
    if candidate.why == "at_stake":
        return f"{why_it_matters(candidate)} " + tr("If you leave it out now, it is dropped.")
    if candidate.why == "no_wording" and has_rivals:
        return tr("The panel wants this idea. Keep every wording of it that you can live with.")
    return {
        "no_wording": tr("This has not passed yet. If you leave it out now, it is dropped."),
        "proposed": tr("One of you asks for these words instead."),
        "added": tr("One of you added this."),
        "split": tr("This was under another idea. Would you keep it as an idea of its own?"),
        "sent_back": tr("Your coordinator asks the panel to look at this again."),
    }.get(candidate.why or "", "")


def why_it_matters(candidate: Candidate) -> str:
    if candidate.is_standing:
        return tr("The study proposes this for every such conversation.")
    return tr("Most of the panel wrote this idea.")


def question_text(question: Question) -> str:
    if question.were_one:
        return tr("One of you thinks that these two are different ideas.")
    return tr("One of you thinks that these two say the same.")


def what_is_missing(voting: Voting) -> str | None:
    if voting.unsorted:
        return trn("{n} wording to sort.", "{n} wordings to sort.", len(voting.unsorted))
    lacking = [idea for idea in voting.ideas.values() if idea.lacks()]
    if unvoted := sum(idea.act is None for idea in lacking):
        return trn("{n} idea needs your vote.", "{n} ideas need your vote.", unvoted)
    if lacking:
        return _lack(lacking[0])
    if voting.contradicts_itself():
        return tr("Two that you call different are both the same as a third.")
    return None


def _lack(idea: Idea) -> str:
    if idea.lacks() == "answer":
        return tr("Number {n}: the same, or different?", n=idea.number)
    if idea.lacks() == "words":
        return tr("Give number {n} its new words.", n=idea.number)
    return tr("Say why you leave out number {n}.", n=idea.number)


def share_of(points: int, rubric: Iterable[Criterion]) -> str:
    """Return how much of a full score a criterion gives or takes."""
    if not (full := sum(each.points for each in rubric if each.is_reward)):
        return ""
    percent = round(100 * abs(points) / full)
    if points > 0:
        return tr("{percent}% of the points", percent=percent)
    return tr("Costs {percent}% of the points", percent=percent)
