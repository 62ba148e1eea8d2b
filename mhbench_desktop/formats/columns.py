"""Which column of a table holds what, told by its heading or else by its contents."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mhbench_desktop.domain.basics.errors import BadInput, Place
from mhbench_desktop.domain.basics.labels import SHEET_LABELS
from mhbench_desktop.domain.basics.wording import some_of
from mhbench_desktop.formats.fields import quote, squash
from mhbench_desktop.formats.reading import ROLES, Ambiguous, Findings, Reading
from mhbench_desktop.formats.turns import (
    SIDES,
    SPEAKER_KEYS,
    TEXT_KEYS,
    key_among,
    looks_like_transcript,
)

Cells = Mapping[str, Any]
_SIDE = {
    side: [name for name, its in SIDES.items() if its == side and name != "speaker"]
    for side in ("user", "assistant")
}
HEADINGS: dict[str, Sequence[str]] = {
    "id": (
        *("conversationid", "convid", "dialogueid", "dialogid", "transcriptid", "sessionid"),
        *("chatid", "threadid", "caseid", "questionid", "promptid", "qid", "id", "session", "case"),
    ),
    "speaker": (*SPEAKER_KEYS, "speakerrole", "speakername"),
    "text": (*TEXT_KEYS, "messagetext", "turntext", "dialogue", "line"),
    "order": ("turn", "turnid", "turnnumber", "turnindex", "utteranceid", "utteranceidx", "order"),
    "question": (
        *("questiontext", "question", "usermessage", "userinput", "input", "prompt", "query"),
        *_SIDE["user"],
        *("context", "instruction", "post", "pregunta", "pergunta"),
    ),
    "answer": (
        *("answertext", "answer", "response", "reply", "output", "completion", "respuesta"),
        *(name for name in _SIDE["assistant"] if name not in ("model", "clinician", "provider")),
    ),
    "transcript": ("transcript", "conversation", "dialogue", "dialog", "chat", "messages"),
    "criterion": ("criteriontext", "criterion", "criteria", "rubricitem"),
    "points": ("points", "weight"),
    "axis": ("behavioraxis", "behaviouraxis", "axis"),
    **{label.field: label.headings for label in SHEET_LABELS},
}
_SHAPES = (("speaker", "text", "order"), ("transcript",), ("question", "answer", "order"))
_TURN_ROLES = {role for shape in _SHAPES for role in shape}
_SAMPLE = 50


def is_heading(cell: str) -> bool:
    return any(squash(cell) in names for names in HEADINGS.values())


def columns_of(
    headings: Sequence[str], rows: Sequence[Cells], place: Place, reading: Reading
) -> dict[str, str]:
    """Return the heading that has each role. The table may hold criteria and no turns."""
    chosen = {}
    for role, heading in reading.columns.items():
        if role not in ROLES:
            raise BadInput(
                place, f"A column can't be {quote(role)}. Choose from {', '.join(ROLES)}."
            )
        chosen[role] = key_among(headings, [squash(heading)]) if heading else None
    free = [each for each in headings if each not in chosen.values()]
    named = {role: key_among(free, names) for role, names in HEADINGS.items()} | chosen
    known = {role: heading for role, heading in named.items() if heading}
    cells = {each: [str(r[each]) for r in rows[:_SAMPLE] if r.get(each)] for each in free}
    by_contents = {role: h for role, h in _by_contents(cells, known).items() if role not in chosen}
    known |= by_contents
    if "transcript" in known and "transcript" not in chosen.keys() | by_contents.keys():
        # A column called “conversation” may only number them.
        heading = known.pop("transcript")
        is_short = max(map(len, cells[heading]), default=0) < 20 and "id" not in chosen
        known.setdefault("id" if is_short else "question", heading)
    shapes = sorted(_SHAPES, key=lambda shape: not any(chosen.get(role) for role in shape[:2]))
    shape = next((s for s in shapes if s[0] in known and ("text" not in s or "text" in known)), ())
    if not shape and "text" in known and "criterion" not in known:
        known["question"], shape = known["text"], _SHAPES[-1]
    return {r: heading for r, heading in known.items() if r in shape or r not in _TURN_ROLES}


def _by_contents(cells: Mapping[str, Sequence[str]], known: Mapping[str, str]) -> dict[str, str]:
    def most(texts: Sequence[str], fits: Callable[[str], bool]) -> bool:
        return 2 * sum(map(fits, texts)) > len(texts)

    found = {}
    spare = {h: texts for h, texts in cells.items() if h not in known.values()}
    for heading, texts in spare.items() if "speaker" not in known else ():
        if most(texts, lambda text: squash(text) in SIDES) and len(set(map(squash, texts))) > 1:
            found["speaker"] = heading
    if "speaker" in found or "speaker" in known:
        prose = [h for h, texts in spare.items() if most(texts, lambda text: " " in text.strip())]
        if "text" not in known and len(prose) == 1:
            found["text"] = prose[0]
        if "text" in found or "text" in known:
            return found
    transcripts = [h for h, texts in cells.items() if most(texts, looks_like_transcript)]
    return {"transcript": transcripts[0]} if transcripts else {}


def no_turns_found(headings: Sequence[str], place: Place, found: Findings) -> BadInput:
    if key_among(headings, ["name"]) and any(
        squash(each).startswith(("language", "email", "capacity")) for each in headings
    ):
        return BadInput(place, "This seems to be a list of people. Import it as that.")
    among = some_of(map(quote, headings), 8)
    return Ambiguous(
        place,
        f"It is not clear which column holds the conversation, among {among}.",
        "--column question=HEADING, --column transcript=HEADING, or --column speaker=HEADING "
        "--column text=HEADING",
        found,
    )
