"""Freezing a study, and seeing it again as it was frozen.

A release stores the ids of its records, so that its figures can be worked out again. An erasure
still reaches it, and nothing else does.
"""

import hashlib
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mhbench_desktop.domain.basics.criteria import essence, look_of
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.labels import LABELS
from mhbench_desktop.domain.basics.values import content_id
from mhbench_desktop.domain.core.ledger import Ledger
from mhbench_desktop.domain.core.release_records import ID_START, Release, Statements
from mhbench_desktop.domain.core.setup_records import Source
from mhbench_desktop.domain.core.study import Study, remembered
from mhbench_desktop.domain.rubrics.standing import rubrics


@dataclass(frozen=True)
class Changes:
    added: Sequence[str]
    removed: Sequence[str]
    rubric: Sequence[str]
    text: Sequence[str]
    labels: Sequence[str]

    def __bool__(self) -> bool:
        return any(vars(self).values())


def releases(study: Study) -> list[Release]:
    """Return the frozen versions, oldest first."""
    return sorted(study.ledger.each(Release), key=lambda each: (each.number, each.at))


def release_called(study: Study, version: str) -> Release:
    if release := study.ledger.one(Release, version.strip()):
        return release
    known = ", ".join(each.version for each in releases(study)) or "none yet"
    raise UserError(
        "There is no release {version}. Its releases: {known}.", version=version, known=known
    )


def statements_of(study: Study) -> Statements:
    return study.ledger.one(Statements, "") or Statements()


def records_now(study: Study) -> str:
    kept = (r.id[:ID_START] for r in study.ledger if r.rules.affects != "nothing")
    return " ".join(sorted(kept))


def as_frozen(study: Study, release: Release) -> Study:
    return _as_frozen(study, release.records)


@remembered
def _as_frozen(study: Study, records: str) -> Study:
    ids = set(records.split())
    then = [r for r in study.ledger if r.id[:ID_START] in ids or r.rules.affects == "releases"]
    return Study(study.id, Ledger().plus(then))


def changes_since(study: Study, release: Release, published: Sequence[str]) -> Changes:
    then, before, now = as_frozen(study, release), set(release.published), set(published)
    both = [id for id in published if id in before]
    return Changes(
        added=[id for id in published if id not in before],
        removed=[id for id in release.published if id not in now],
        rubric=[id for id in both if essence(rubrics(then)[id]) != essence(rubrics(study)[id])],
        text=[id for id in both if then.messages(id) != study.messages(id)],
        labels=[id for id in both if then.labels(id) != study.labels(id)],
    )


def own_canary(study: Study) -> str:
    """Return the study's canary, made from its id so that two coordinators make the same."""
    digest = hashlib.sha256(f"canary {study.id}".encode()).digest()
    return study.settings.canary or f"mhbench-desktop:{uuid.UUID(bytes=digest[:16], version=4)}"


def is_third_party(study: Study, conversation: str) -> bool:
    """Say whether a conversation came with another benchmark's canary, or HealthBench's tags."""
    source = study.ledger.current(Source, conversation)[0].body
    return source.canary not in (None, "", own_canary(study)) or "example_tags" in source.extra


@remembered
def kept_secret(study: Study) -> frozenset[str]:
    """Return what a release held out and none has published, with every copy of its text."""
    published = {id for each in releases(study) for id in each.published}
    held = {id for each in releases(study) for id in each.held_out} - published
    texts = {text_of(study, id) for id in held if study.has_conversation(id)}
    copies = (id for id in study.conversations if texts and text_of(study, id) in texts)
    return frozenset(held.union(copies) - published)


def text_of(study: Study, conversation: str) -> str:
    """Return a text that is equal for copies of one conversation."""
    return look_of(" ".join(each.content for each in study.messages(conversation)))


def to_hold_out(study: Study, chosen: Sequence[str], share: float, seed: int) -> set[str]:
    """Choose what to hold out, copies together. What was published never is.

    What was held out stays so, unless the share is 0.
    """
    if not share:
        return set()
    published = (id for each in releases(study) for id in each.published)
    public = {text_of(study, id) for id in published if study.has_conversation(id)}
    held = kept_secret(study).intersection(chosen)
    copies: dict[str, list[str]] = {}
    for id in chosen:
        if id not in held and (text := text_of(study, id)) not in public:
            copies.setdefault(text, []).append(id)
    free = {ids[0]: ids for ids in copies.values()}
    lacking = max(0, round(share * len(chosen)) - len(held))
    wanted = min(len(free), round(lacking * len(free) / max(sum(map(len, free.values())), 1)))
    return {
        *held,
        *(id for first in _evenly(study, list(free), wanted, seed) for id in free[first]),
    }


def _evenly(study: Study, ids: Sequence[str], wanted: int, seed: int) -> Iterator[str]:
    """Pick at equal steps from a random start, through a list shuffled within each stratum."""

    def place(id: str) -> tuple[str, ...]:
        strata = (each.value_in(study.labels(id)) for each in LABELS.values() if each.stratifies)
        return *map(str, strata), content_id(seed, id)

    ordered = sorted(ids, key=place)
    start = int(content_id(seed, "start"), 16) % len(ordered) if ordered else 0
    return (ordered[(start + n * len(ordered)) // wanted] for n in range(wanted))
