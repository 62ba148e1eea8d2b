"""What two coordinators changed at once, in different ways."""

from typing import Any

from mhbench_desktop.domain.core.records import Record
from mhbench_desktop.domain.core.setup_records import (
    Conversation,
    ImportedRubric,
    Labelling,
    Person,
    Qualifications,
    Settings,
)
from mhbench_desktop.domain.core.study import Study, remembered
from mhbench_desktop.domain.core.task_records import Counted


def conflicts(study: Study) -> list[list[Record[Any]]]:
    """Concurrent edits that say different things. Saving either version again settles one."""
    return [list(records) for records in _conflicts(study)]


@remembered
def _conflicts(study: Study) -> list[list[Record[Any]]]:
    ledger = study.ledger
    kinds = (Settings, Conversation, Labelling, ImportedRubric, Person, Qualifications, Counted)
    rivals = (ledger.current(kind, slot) for kind in kinds for slot in ledger.slots(kind))
    return [records for records in rivals if differ(records)]


def differ(records: list[Record[Any]]) -> bool:
    return any(other.body != records[0].body for other in records[1:])
