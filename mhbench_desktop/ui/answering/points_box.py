"""A criterion's points: a reward or a penalty, by word, sign and colour."""

from PySide6.QtGui import QFocusEvent

from mhbench_desktop.domain.basics.criteria import MAX_POINTS
from mhbench_desktop.ui.answering.keyed_choice import KeyedChoice
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.text.direction import END_ISOLATE, ISOLATE
from mhbench_desktop.ui.theme import Tone, set_look

REWARDS = range(MAX_POINTS, 0, -1)
PENALTIES = range(-1, -MAX_POINTS - 1, -1)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def points_label(points: int, reward: str = "", penalty: str = "") -> str:
    word = (reward or tr("Reward")) if points > 0 else (penalty or tr("Penalty"))
    number = signed(points)
    # Without isolates, a right-to-left word would move the sign behind the number.
    return f"{word} {number}" if word.isascii() else f"{word} {ISOLATE}{number}{END_ISOLATE}"


def points_tone(points: int | None) -> Tone:
    """Only a penalty has a colour: green means that something was accepted."""
    return "bad" if points and points < 0 else "neutral"


class PointsBox(KeyedChoice[int]):
    """Type the number. 0 stands for 10, so that typing "10" works too."""

    def __init__(self, allowed: list[int], reward: str = "", penalty: str = "") -> None:
        options = [(points, points_label(points, reward, penalty)) for points in allowed]
        super().__init__(tr("Points"), options)
        self._allowed = allowed
        self._sign_typed = 0
        self.currentIndexChanged.connect(self._tint)

    def take_key(self, typed: str) -> bool:
        present = self.choice() or 0
        if typed in ("+", "=", "-", "−"):
            self._sign_typed = 1 if typed in "+=" else -1
            size = abs(present)
        elif typed.isdecimal():
            size = int(typed) or MAX_POINTS
        else:
            return False
        sign = self._sign_typed or (1 if (present or self._allowed[0]) > 0 else -1)
        for points in (sign * size, -sign * size):
            if points in self._allowed:
                self.choose(points)
                self._sign_typed = 0
                break
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._sign_typed = 0
        super().focusOutEvent(event)

    def _tint(self) -> None:
        set_look(self, tone=points_tone(self.choice()))
