"""The ids that tie a verdict to what was judged.

- Each is made once from content: a conversation's text id from its turns, and a criterion's key
  from that id and its wording.
- When an erasure or a correction changes the content and not its meaning, the changed record
  stores the id. So an undo, a conflict or a release that brings a version back brings its id too.
- A text that is asked about again is another text, with a new id and new keys.
"""

import json
from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

from mhbench_desktop.domain.core.records import Record, read_record
from mhbench_desktop.domain.core.setup_records import Conversation, ImportedRubric
from mhbench_desktop.domain.core.study import Study, remembered
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.core.trust_records import Erasure, GradedAs
from mhbench_desktop.domain.evaluation.results import conversation_digest, criterion_keys
from mhbench_desktop.domain.rubrics.standing import decisions, kept_rubric, standing


def text_id(study: Study, conversation: str) -> str:
    return _text_id_of(study, study.ledger.current(Conversation, conversation)[0])


@remembered
def keys_of_rubric(study: Study, conversation: str) -> tuple[str, ...]:
    """Return the key of each criterion of a final rubric."""
    text, rubric = text_id(study, conversation), standing(study, conversation).rubric
    made = criterion_keys(text, rubric)
    if not rubric:
        return made
    if kept_rubric(study, conversation):
        records: list[Record[Any]] = study.ledger.current(ImportedRubric, conversation)[:1]
        places = list(map(str, range(len(rubric))))
    else:
        records = list(study.ledger.versions(Ballot, conversation))
        places = [d.candidate.id for d in decisions(study, conversation) if d.fate == "kept"]
    stored = _stored_keys(study, records, text)
    return tuple(stored.get(f"{text}/{at}", key) for at, key in zip(places, made, strict=True))


def with_ids_stored(study: Study, erasure: Erasure) -> Erasure:
    """Return the erasure with the ids that its target has in `study` written into its copy."""
    if erasure.target not in study.ledger:
        return erasure
    record, copy = study.ledger[erasure.target], read_record(erasure.redacted.encode())
    ids: dict[str, object] = {}
    if isinstance(record.body, Conversation):
        ids = {"text_id": _text_id_of(study, record)}
    elif isinstance(record.body, ImportedRubric | Ballot):
        # A candidate that was sent back is on several ballots, and has one key.
        is_ballot = isinstance(record.body, Ballot)
        holders = study.ledger.every_version(Ballot, record.slot) if is_ballot else [record]
        # A release may have frozen a text that has since been corrected or undone.
        versions = study.ledger.every_version(Conversation, record.slot)
        changed: dict[str, str] = {}
        for text in sorted({_text_id_of(study, each) for each in versions}):
            before = _made_keys(record.body, text) | _stored_keys(study, holders, text)
            after = _made_keys(copy.body, text)
            changed |= {at: before[at] for at, key in after.items() if before[at] != key}
        if changed:
            ids = {"keys": changed | copy.body.keys}
    if all(getattr(copy.body, name) == value for name, value in ids.items()):
        return erasure
    return Erasure(target=record.id, redacted=to_json(json.loads(erasure.redacted) | ids).decode())


def with_keys_kept(study: Study, rubric: ImportedRubric) -> ImportedRubric:
    """Return a corrected rubric in which each wording that stays has the key that it had."""
    text = text_id(study, rubric.conversation)
    kept = stored_by_made_key(study, rubric.conversation)
    keys = {at: kept[key] for at, key in _made_keys(rubric, text).items() if key in kept}
    return rubric.model_copy(update={"keys": keys})


def stored_by_made_key(study: Study, conversation: str) -> dict[str, str]:
    """Return a final rubric's stored keys, by the keys that their present wordings would give."""
    made = criterion_keys(text_id(study, conversation), standing(study, conversation).rubric)
    pairs = zip(made, keys_of_rubric(study, conversation), strict=True)
    return {new: old for new, old in pairs if new != old}


def _made_keys(body: ImportedRubric | Ballot, text: str) -> dict[str, str]:
    if isinstance(body, Ballot):
        return {f"{text}/{each.id}": criterion_keys(text, [each])[0] for each in body.candidates}
    return {f"{text}/{at}": key for at, key in enumerate(criterion_keys(text, body.criteria))}


def _stored_keys(study: Study, records: Iterable[Record[Any]], text: str) -> dict[str, str]:
    """Return the keys that these rubrics or ballots store."""
    keys: dict[str, str] = {}
    for record in records:
        keys |= record.body.keys
        for pin in _pins(study, record.slot):
            if pin.digest == text:
                places = ((at.removeprefix(f"{record.id}/"), key) for at, key in pin.keys.items())
                keys |= {f"{text}/{at}": key for at, key in places}
    return keys


def _text_id_of(study: Study, version: Record[Conversation]) -> str:
    ledger, body = study.ledger, version.body
    pinned = (
        pin.digest
        for pin in _pins(study, body.id)
        if pin.version in ledger and ledger[pin.version].body.messages == body.messages
    )
    return body.text_id or next(pinned, None) or conversation_digest(body.messages)


def _pins(study: Study, conversation: str) -> list[GradedAs]:
    """Return what format 2 stored beside the records."""
    return [record.body for record in study.ledger.current(GradedAs, conversation)]
