"""Which parts of a study have changed, so that nothing is worked out twice from the same data.

The answer is read from the file. So no write can forget to say what it changed, and a command
that runs beside the window is noticed too.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from enum import Flag, auto
from typing import TypeVar, cast

from mhbench_desktop.domain.core.study import Study, remembered
from mhbench_desktop.store import local
from mhbench_desktop.store.faults import in_plain_words
from mhbench_desktop.store.settings import EPOCH, revision
from mhbench_desktop.workflows.core.workspace import Workspace


class Data(Flag):
    WORK = auto()
    """All the records that a rubric can depend on."""
    PEOPLE = auto()
    """Names, limits, codes, laptops, minutes, flags, consents, history and outcomes."""
    RESULTS = auto()
    """Responses and graders' verdicts."""
    TRAY = auto()
    """With a model's suggested matches."""
    LAPTOP = auto()
    """What this laptop has sent, heard and held, its exchange folder and its recovery file."""

    RECORDS = WORK | PEOPLE
    SCORES = WORK | RESULTS
    ALL = RECORDS | RESULTS | TRAY | LAPTOP


T = TypeVar("T")
Versions = Mapping[Data, object]


def versions(workspace: Workspace, parts: Data = Data.ALL) -> Versions:
    """Return values that stay equal for as long as these parts stay as they are."""
    with in_plain_words(workspace.path):
        return {part: _version(workspace, part) for part in parts}


def changed_since(workspace: Workspace, before: Versions) -> Data:
    changed = Data(0)
    for part, version in versions(workspace).items():
        if version != before[part]:
            changed |= part
    return changed


def remembered_until(parts: Data, workspace: Workspace, query: Callable[[Workspace], T]) -> T:
    """Return the query's result, worked out again only once these parts or the records change."""
    memory, now = workspace.study.memory, versions(workspace, parts)
    if query not in memory or memory[query][0] != now:
        memory[query] = now, query(workspace)
    return cast(T, memory[query][1])


def _version(workspace: Workspace, part: Data) -> object:
    db = workspace.db
    match part:
        case Data.RESULTS:
            return revision(db, "results")
        case Data.TRAY:
            return revision(db, "tray")
        case Data.LAPTOP:
            return local.shown_state(db)
    # Records are only ever added, until a removal starts a new epoch.
    return EPOCH.get(db), _record_counts(workspace.study)[part is Data.PEOPLE]


@remembered
def _record_counts(study: Study) -> tuple[int, int]:
    """Count the records that a rubric can depend on, and the others."""
    kinds = study.ledger.kinds()
    about_people = {kind.kind for kind in kinds if kind.rules.affects in ("people", "nothing")}
    counts = Counter(record.kind in about_people for record in study.ledger)
    return counts[False], counts[True]
