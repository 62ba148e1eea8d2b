"""A seeded study of the published benchmark's size and mix, with invented words for text."""

import random
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from mhbench_desktop.bundles.envelope import COORDINATORS
from mhbench_desktop.bundles.keys import keys_of
from mhbench_desktop.bundles.sealing import seal
from mhbench_desktop.domain.basics.answers import Vote, Work
from mhbench_desktop.domain.basics.conversations import Example, Message
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES, Criterion
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.people import Limits, RosterEntry
from mhbench_desktop.domain.core.records import make_record
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Answer, Task
from mhbench_desktop.domain.desk.papers import ballot_of
from mhbench_desktop.domain.desk.task_kinds import checked
from mhbench_desktop.domain.evaluation.results import Completion, Grade, GraderVerdict
from mhbench_desktop.domain.exchange.counting import counted_answer
from mhbench_desktop.store import results as store
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.setup.people import code_of

CONVERSATIONS, CRITERIA, CLINICIANS, MODELS, SAMPLES = 1215, 5262, 80, 17, 4

_ACUITY = {"non_acute": 650, "high_acuity": 221, "emergent": 344}
_PROFILE = {"adult": 68, "teen": 21, "clinician": 6, "caregiver": 5}
_LANGUAGE = {"en": 903, "es": 105, "hi": 54, "ar": 34, "pt": 29, "de": 25, "id": 17, "fa": 17}

_seeded = random.Random(1)
_WORDS = [
    "".join(_seeded.choices("eeettaaooiinnsshrdlcumwfgypb", k=_seeded.randint(2, 4 + rank // 400)))
    for rank in range(3000)
]
_ZIPF = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


def words(chance: random.Random, count: int) -> str:
    return " ".join(chance.choices(_WORDS, cum_weights=_ZIPF, k=count)).capitalize() + "."


def example(number: int) -> Example:
    """Seven turns and about 5 KB, with Markdown in the assistant's."""
    chance = random.Random(number)

    def pick(weights: dict[str, int]) -> str:
        return chance.choices(list(weights), list(weights.values()))[0]

    messages = [Message(role="user", content=words(chance, 80))]
    for _ in range(3):
        points = "\n".join(f"- **{words(chance, 3)}** {words(chance, 30)}" for _ in range(4))
        reply = f"{words(chance, 90)}\n\n{points}\n\n{words(chance, 60)}"
        messages.append(Message(role="assistant", content=reply))
        messages.append(Message(role="user", content=words(chance, 80)))
    labels = Labels(
        acuity=pick(_ACUITY),
        user_profile=pick(_PROFILE),
        language=pick(_LANGUAGE),
        has_prior_context=chance.random() < 0.06,
        theme=f"theme {chance.randrange(12)}",
    )
    return Example(id=str(number), messages=messages, labels=labels)


def roster(scale: int) -> list[RosterEntry]:
    others = list(_LANGUAGE)[1:]
    return [
        RosterEntry(
            name=f"Clinician {n}",
            limits=Limits(languages=("en", others[n % len(others)]), youth_expertise=n % 2 == 0),
        )
        for n in range(CLINICIANS * scale)
    ]


def work_for(study: Study, task: Task) -> Work:
    """Each writes five criteria. The editor makes five or six ideas, and all leave one out.

    That keeps 5,262 criteria in all, with no follow-up.
    """
    chance = random.Random(task.conversation + study.people[task.person].name)
    if task.type == "write":
        return Work(
            criteria=[
                Criterion(
                    text=words(chance, 35),
                    points=chance.randint(1, 10) * (-1 if n == 4 else 1),
                    axis=chance.choice(STANDARD_AXES),
                )
                for n in range(5)
            ]
        )
    keep = 4 + (int(task.conversation) % CONVERSATIONS < CRITERIA - 4 * CONVERSATIONS)
    ballot = ballot_of(study, task)
    ideas = 1 + keep
    candidates = sorted(ballot.candidates, key=lambda each: (not each.is_reward, each.text))
    votes = [Vote(candidate=each.id, stance="accept") for each in candidates[:keep]]
    votes.append(Vote(candidate=candidates[keep].id, stance="reject", reason=words(chance, 10)))
    votes += (
        Vote(candidate=each.id, stance="accept", same_as=chance.choice(candidates[:ideas]).id)
        for each in candidates[ideas:]
    )
    return checked(study, task, Work(votes=votes))


def write_returns(workspace: Workspace, folder: Path) -> None:
    """Every clinician's complete bundle."""
    folder.mkdir()
    study = workspace.study
    for person in study.active("clinician"):
        data = returned(workspace, person.id, study.tasks_of(person.id))
        (folder / f"{person.id}.mhbundle").write_bytes(data)


def returned(workspace: Workspace, person: str, tasks: Iterable[Task]) -> bytes:
    """Sealed as their laptop would, without 800 laptops."""
    study, device = workspace.study, keys_of(f"device of {person}")
    who = {"author": person, "device": device.public, "at": clock.now()}
    records = [
        counted_answer(study, task)
        or make_record(study.id, Answer(task=task.id, work=work_for(study, task), **who))
        for task in tasks
    ]
    return seal(
        records,
        [keys_of(code_of(workspace, person)), device],
        workspace.identity.reply_to,
        study=study.id,
        direction="to_coordinators",
        sender=person,
        recipient=COORDINATORS,
        issue=1,
        device=device.public,
        written_at=clock.now(),
    )


def add_results(workspace: Workspace) -> None:
    chance, grader = random.Random(2), Grader("grader")
    text = words(chance, 60)
    outcomes = [GraderVerdict(met, words(chance, 15)) for met in (True, False)]
    rubrics = results.rubrics(workspace)
    for model in range(MODELS):
        made = [Completion(f"model {model}", c, n, text) for c in rubrics for n in range(SAMPLES)]
        ids = [(completion.id, completion.conversation) for completion in made]
        with workspace.transaction():
            store.add_responses(workspace.db, made)
            store.add_grades(
                workspace.db,
                (
                    Grade(grader, id, key, chance.choice(outcomes))
                    for id, conversation in ids
                    for key in rubrics[conversation].keys
                ),
            )
