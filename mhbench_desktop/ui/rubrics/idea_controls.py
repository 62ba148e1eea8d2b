"""The buttons of the one card that the voter is on. Each has a key, so Tab passes them by."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from mhbench_desktop.ui.answering.axis_box import AxisBox
from mhbench_desktop.ui.answering.criterion_row import CHOICE_WIDTH
from mhbench_desktop.ui.answering.keyboard import key_name
from mhbench_desktop.ui.answering.points_box import PENALTIES, REWARDS, PointsBox
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.rubrics.wording_row import STANCE_TONES
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets.controls import Action, Button, Kind, menu_button
from mhbench_desktop.ui.widgets.wrapping import SPRING, WrappingRow


class Command(NamedTuple):
    keys: str
    title: str
    act: Action


Commands = Mapping[str, Command]
"""By name. Each acts on the wording that the voter is on."""


class QuestionControls(QWidget):
    """For a suggested group."""

    def __init__(self, card: QWidget, commands: Commands) -> None:
        super().__init__(card)
        self._split = _button(commands["split"])
        same = _button(commands["same"], kind="primary")
        self.setLayout(
            WrappingRow(same, self._split, _button(commands["pull"], kind="quiet"), gap=4)
        )

    def show_idea(self, idea: Idea, number: int) -> None:
        is_pair = len(idea.ids) == 2
        self._split.setText(tr("Different ideas") if is_pair else tr("{n} is different", n=number))


class VoteControls(QWidget):
    weighed = Signal(object, object)
    """With the points and the axis."""
    submitted = Signal()
    picked = Signal()
    """From an open list, after which the letter keys should vote again."""

    def __init__(self, card: QWidget, commands: Commands, idea: Idea, axes: Sequence[str]) -> None:
        super().__init__(card)
        self._stances = {stance: _button(commands[stance]) for stance in STANCE_TONES}
        for stance, button in self._stances.items():
            button.setCheckable(True)
            set_look(button, tone=STANCE_TONES[stance])
        self.points = PointsBox(list(REWARDS if idea.best.candidate.is_reward else PENALTIES))
        self.axis = AxisBox(axes)
        self.axis.setFixedWidth(CHOICE_WIDTH)
        for box in (self.points, self.axis):
            box.chosen.connect(lambda: self.weighed.emit(self.points.choice(), self.axis.choice()))
            box.activated.connect(self.picked)
            box.submitted.connect(self.submitted)
        others = self._for_a_group(commands) if idea.is_group else self._for_one(commands)
        boxes = self.points, self.axis
        self.setLayout(WrappingRow(*self._stances.values(), *boxes, SPRING, *others, gap=4))

    def _for_one(self, commands: Commands) -> list[Button]:
        wanted = commands["same"]._replace(title=tr("Same as…")), commands.get("reword")
        return [_button(each, kind="quiet") for each in wanted if each]

    def _for_a_group(self, commands: Commands) -> list[Button]:
        wanted = (
            commands["same"]._replace(title=tr("Best wording")),
            *map(commands.get, ("refuse", "reword", "split")),
        )
        entries = [(f"{each.title}\t{key_name(each.keys)}", each.act) for each in wanted if each]
        self._more = menu_button("", entries, "quiet")
        self._more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        set_look(self._more, compact=True)
        return [_button(commands["pull"], kind="quiet"), self._more]

    def show_idea(self, idea: Idea, number: int) -> None:
        for stance, button in self._stances.items():
            button.setChecked(stance == idea.stance)
        self.points.show_choice(idea.points)
        self.axis.show_choice(idea.axis)
        self.points.setAccessibleName(tr("Points of candidate {n}", n=number))
        self.axis.setAccessibleName(tr("Axis of candidate {n}", n=number))
        if idea.is_group:
            self._more.setText(tr("Wording {n}", n=number))


def _button(command: Command, kind: Kind = "normal") -> Button:
    button = Button(
        command.title, command.act, kind, tip=tr("Press {key}", key=key_name(command.keys))
    )
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    set_look(button, compact=True)
    return button
