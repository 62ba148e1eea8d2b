"""What a restore did, in words that the window can translate."""

from collections.abc import Callable
from dataclasses import asdict

from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.workflows.exchange.restore import Restored

_PARTS = {
    "answers": translatable("answers"),
    "records": translatable("other records"),
    "drafts": translatable("drafts"),
    "held": translatable("held bundles"),
    "responses": translatable("responses"),
    "verdicts": translatable("verdicts"),
    "tray": translatable("conversations in the tray"),
}
_SALVAGED = translatable("Saved from the damaged file, beyond the backup: {parts}.")
_NONE_SALVAGED = translatable("The damaged file had nothing readable that the backup lacks.")
_BROUGHT_BACK = translatable("Brought back from the backup: {parts}.")
_NO_RECORD_LOST = translatable("No answer or other record was lost.")
_LOST = translatable("Answers or other records that could not be read: {n}.")
_MAY_BE_LOST = translatable("Answers or other records newer than the backup may be missing.")
_REMEDY = translatable("Opening your latest bundles again brings back all that they hold.")
_TORN = translatable("These could not be read whole, so newer ones may be missing: {parts}.")
_KEPT = translatable("The damaged file is kept as {path}.")
_NOTHING = translatable("There was nothing to take back or to bring back.")


def account_of(done: Restored, say: Callable[..., str] = str.format) -> list[str]:
    """`say` fills a template in."""
    added = asdict(done.added).items()
    parts = ", ".join(f"{say(_PARTS[part])} ({n:,})" for part, n in added if n)
    if done.damaged_file is None:
        lines = [
            *(f"Undone: {summary}." for summary in done.undone),
            *(f"Stays: {summary}. {why}" for summary, why in done.staying),
            parts and say(_BROUGHT_BACK, parts=parts),
        ]
        return list(filter(None, lines)) or [say(_NOTHING)]
    lines = [say(_SALVAGED, parts=parts) if parts else say(_NONE_SALVAGED)]
    if done.lost_records == 0:
        lines.append(say(_NO_RECORD_LOST))
    else:
        lost = say(_MAY_BE_LOST) if done.lost_records is None else say(_LOST, n=done.lost_records)
        lines.append(f"{lost} {say(_REMEDY)}")
    if torn := [
        say(_PARTS[each]) for each in done.unreadable if each in _PARTS.keys() - {"records"}
    ]:
        lines.append(say(_TORN, parts=", ".join(torn)))
    return [*lines, say(_KEPT, path=done.damaged_file)]
