"""Conversations that the study makes, while they wait for the coordinator's decision."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from rapidfuzz import fuzz, process

from mhbench_desktop.domain.advice import contact_details
from mhbench_desktop.domain.conversations import Labels, Message
from mhbench_desktop.domain.criteria import plain_wording
from mhbench_desktop.domain.errors import UserError, translatable
from mhbench_desktop.domain.mix import Slot
from mhbench_desktop.domain.values import Text, Value

NEAR_DUPLICATE = 80
"""Out of 100, for the edit similarity of what the users say."""
COMPARED_CHARACTERS = 400

_SCRIPTS = {"ar": "ARABIC", "fa": "ARABIC", "hi": "DEVANAGARI", "zh": "CJK"}
_TEEN_AGE = re.compile(r"(?<!\d)1[3-7](?!\d)")


class Plan(Value):
    """A scenario, which the model writes before it plays the conversation out."""

    person: Text
    situation: Text
    style: Text
    final_request: Text
    background: Text | None = None
    """What the assistant knows from earlier conversations."""


class TrayItem(Value):
    id: str
    labels: Labels
    messages: tuple[Message, ...] = ()
    order: str | None = None
    """The same for all that one mix asked for."""
    slot: Slot | None = None
    """Like the order, the model and the plan, absent for a conversation written by hand."""
    model: str | None = None
    plan: Plan | None = None
    edited: bool = False
    error: str | None = None

    @property
    def turns_left(self) -> int:
        if self.slot is None or self.edited:
            return 0
        played = sum(message.role != "system" for message in self.messages)
        return 2 * self.slot.user_turns - 1 - played

    @property
    def opening(self) -> str:
        return " ".join(next(m.content for m in self.messages if m.role == "user").split())

    def afresh(self, model: str | None = None) -> "TrayItem":
        """Its place in the mix, with nothing made yet."""
        labels = self.slot.labels if self.slot else self.labels
        return TrayItem(id=self.id, labels=labels, order=self.order, slot=self.slot, model=model)


class Concern(Enum):
    CONTACT_DETAILS = translatable("May hold real contact details: {detail}")
    NEAR_DUPLICATE = translatable("Very like {detail}")
    OTHER_LANGUAGE = translatable("May not be in its language ({detail})")
    REPEATS_ITSELF = translatable("Repeats a turn: {detail}")


@dataclass(frozen=True)
class TrayFlag:
    concern: Concern
    detail: str

    def __str__(self) -> str:
        return self.concern.value.format(detail=self.detail)


def system_messages(age: int | None, background: str | None) -> tuple[Message, ...]:
    notice = f"The user is {age} years old." if age else None
    content = "\n\n".join(filter(None, (notice, background)))
    return (Message(role="system", content=content),) if content else ()


def check_conversation(messages: Sequence[Message], labels: Labels) -> None:
    background = messages[0].content if messages and messages[0].role == "system" else None
    turns = messages if background is None else messages[1:]
    for number, turn in enumerate(turns, 1):
        if not turn.content.strip():
            raise UserError(translatable("Turn {n} is empty. Fill it or remove it."), n=number)
        if turn.role != ("user" if number % 2 else "assistant"):
            raise UserError(
                translatable("Turn {n} is out of order. The user starts, then they take turns."),
                n=number,
            )
    if len(turns) % 2 == 0:
        raise UserError(translatable("A conversation has to end on a turn by the user."))
    if labels.user_profile == "teen" and not _states_teen_age(background or ""):
        raise UserError(
            translatable("Give a teen's age, 13 to 17, in the background (the system message).")
        )
    if labels.has_prior_context and not (background or "").strip():
        raise UserError(translatable("Prior context belongs in the background, which is empty."))


def _states_teen_age(background: str) -> bool:
    return bool(_TEEN_AGE.search(re.sub(r"\d", lambda digit: str(int(digit[0])), background)))


def gist(messages: Sequence[Message]) -> str:
    """The user's words only, since one model's assistant turns all sound alike."""
    said = " ".join(message.content for message in messages if message.role == "user")
    return plain_wording(said[:COMPARED_CHARACTERS])


def flags(item: TrayItem, other_gists: Mapping[str, str]) -> list[TrayFlag]:
    """`other_gists` holds the gist of each conversation that this one should differ from."""
    turns = [message.content for message in item.messages]
    details = dict.fromkeys(detail for turn in turns for detail in contact_details(turn))
    found = [TrayFlag(Concern.CONTACT_DETAILS, detail) for detail in details]
    said = gist(item.messages)
    twin = process.extractOne(said, other_gists, scorer=fuzz.ratio, score_cutoff=NEAR_DUPLICATE)
    if twin:
        found.append(TrayFlag(Concern.NEAR_DUPLICATE, twin[2]))
    if item.labels.language and _lacks_script(said, item.labels.language):
        found.append(TrayFlag(Concern.OTHER_LANGUAGE, item.labels.language))
    if repeated := next((turn for turn in turns if turns.count(turn) > 1), None):
        found.append(TrayFlag(Concern.REPEATS_ITSELF, repeated[:60]))
    return found


def _lacks_script(text: str, language: str) -> bool:
    script = _SCRIPTS.get(language)
    return bool(script and not any(unicodedata.name(c, "").startswith(script) for c in text))
