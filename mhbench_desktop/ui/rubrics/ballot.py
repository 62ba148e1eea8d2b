"""Voting on a ballot's ideas, a key at a time."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from mhbench_desktop.domain.basics.answers import Stance
from mhbench_desktop.domain.desk.opened_task import OpenedTask
from mhbench_desktop.ui.answering.keys import KeyMap
from mhbench_desktop.ui.answering.undo import History
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.rubrics.idea_card import IdeaCard
from mhbench_desktop.ui.rubrics.idea_controls import Command
from mhbench_desktop.ui.rubrics.idea_list import IdeaList
from mhbench_desktop.ui.theme import Tone
from mhbench_desktop.ui.widgets.layout import column


class Ballot(QWidget):
    changed = Signal()
    advised = Signal(str, str)
    """With what the keys do here, or why one did nothing, and its tone."""
    finished = Signal()
    """The voter moved on from the last idea that needed them."""

    def __init__(self, task: OpenedTask, follower: QWidget) -> None:
        super().__init__()
        self._history = History(Voting.resume(task, {}))
        self._picker: QWidget | None = None
        commands = self._commands(task)
        self._list = IdeaList(self.voting, commands, follower)
        self._list.card_made.connect(self._connect)
        self._list.moved.connect(self._arrive)
        self.setLayout(column(self._list))
        self._keys = KeyMap(self)
        for command in commands.values():
            self._keys.add(*command)
        self._keys.add("X", tr("Change the axis"), self._choose_axis)
        self._keys.add("Return", tr("Next idea"), self._move_on)
        self._keys.add("Up", tr("Previous candidate"), partial(self._step, -1), repeats=True)
        self._keys.add("Down", tr("Next candidate"), partial(self._step, 1), repeats=True)

    def _commands(self, task: OpenedTask) -> dict[str, Command]:
        commands = {
            "accept": Command("A", tr("Accept"), partial(self._vote, "accept")),
            "neutral": Command("N", tr("Neutral"), partial(self._vote, "neutral")),
            "reject": Command("R", tr("Reject"), partial(self._vote, "reject")),
            "same": Command("S", tr("Same idea"), self._same_idea),
            "split": Command("D", tr("A different idea"), self._split_off),
            "pull": Command("P", tr("Pull in…"), self._offer_twins),
            "refuse": Command("Shift+R", tr("Refuse this wording"), self._refuse),
        }
        if task.may_reword:
            commands["reword"] = Command("W", tr("Reword"), self._toggle_rewording)
        return commands

    def _connect(self, card: IdeaCard) -> None:
        card.weighed.connect(self._weigh)
        card.submitted.connect(self._move_on)
        card.picked.connect(lambda: self._list.row.setFocus())
        for id, row in card.rows.items():
            row.unticked.connect(partial(self._split_off, id))
            row.reworded.connect(partial(self._type, Voting.reword, id))
            row.reasoned.connect(partial(self._type, Voting.give_reason, id))
            row.submitted.connect(self._move_on)

    @property
    def voting(self) -> Voting:
        return self._history.state

    @property
    def _idea(self) -> Idea:
        return self.voting.idea_of(self._list.place)

    @property
    def _wording(self) -> str:
        """An earlier ballot's candidate can be stood on, but takes no vote."""
        return self._list.place if self._list.place in self.voting.marks else self._idea.best.id

    def show_voting(self, voting: Voting) -> None:
        self._close_picker()
        self._history = History(voting)
        self._list.show_voting(voting)
        self._advise()

    def change(self, voting: Voting, place: str | None = None, run: Hashable = None) -> None:
        self._close_picker()
        before = self.voting
        self._history.record(voting, run)
        self._list.show_voting(self.voting, place)
        self._advise()
        if voting != before:
            self.changed.emit()

    def undo(self) -> None:
        self._travel(self._history.undo)

    def redo(self) -> None:
        self._travel(self._history.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        before = self.voting
        step()
        if changed := [idea for idea in self.voting.ideas if idea not in before.ideas]:
            self._go_to(changed[0].best.id)
        if self.voting != before:
            self.changed.emit()

    def focus_next_step(self) -> None:
        """On the first idea that lacks something, or else where the voter was."""
        unfinished = next((idea for idea in self.voting.ideas if idea.lacks()), None)
        self._go_into(unfinished) if unfinished else self._go_to(self._list.place)

    def _go_to(self, id: str) -> None:
        self.change(self.voting, id)

    def _go_into(self, idea: Idea) -> None:
        self._go_to(idea.ids[0])
        if idea.lacks() == "reason":
            lacking = [each.id for each in idea.wordings if each.mark.lacks()]
            is_shared = idea.stance == "reject" and lacking[-1] not in self.voting.refused
            self._ask_why(idea.voted_on[-1].id if is_shared else lacking[-1])

    def _ask_why(self, id: str) -> None:
        self._list.card.rows[id].editors[1].setFocus()

    def _move_on(self) -> None:
        idea, ideas = self._idea, list(self.voting.ideas)
        at = ideas.index(idea)
        following = next((each for each in ideas[at:] + ideas[:at] if each.lacks()), None)
        if following is None:
            self._go_to(self._list.place)
            self.finished.emit()
        elif following != idea or idea.lacks() == "reason":
            self._go_into(following)
        else:
            self._go_to(self._list.place)
            self._advise("warning")

    def _step(self, step: int) -> None:
        ids = [id for idea in self.voting.ideas for id in idea.ids]
        if 0 <= (at := ids.index(self._list.place) + step) < len(ids):
            self._go_to(ids[at])

    def _takes_votes(self) -> bool:
        if self._idea.is_suggested:
            self.advised.emit(
                tr("First say whether these are one idea: S if so, D if not."), "warning"
            )
        return not self._idea.is_suggested

    def _vote(self, stance: Stance) -> None:
        if self._takes_votes():
            self.change(self.voting.vote(self._wording, stance), self._list.place)
            if stance == "reject":
                self._ask_why(self._idea.voted_on[-1].id)

    def _refuse(self) -> None:
        if self._takes_votes():
            id = self._wording
            self.change(self.voting.refuse(id), id)
            if self.voting.marks[id].stance == "reject":
                self._ask_why(id)

    def _weigh(self, points: int | None, axis: str | None) -> None:
        self.change(self.voting.weigh(self._wording, points, axis), run=("weight", self._wording))

    def _choose_axis(self) -> None:
        if self._takes_votes():
            self._list.card.vote.axis.setFocus()

    def _type(self, edit: Callable[[Voting, str, str], Voting], id: str, text: str) -> None:
        self.change(edit(self.voting, id, text), run=(edit, id))

    def _toggle_rewording(self) -> None:
        """Wording that was typed is never dropped by a key: it has to be deleted first."""
        id = self._wording
        typed, text = self.voting.marks[id].reword, self.voting.candidates[id].text
        is_unused = typed is not None and typed.strip() in ("", text)
        self.change(self.voting.reword(id, None if is_unused else typed or text), id)
        if not is_unused:
            self._list.row.editors[0].setFocus()

    def _same_idea(self) -> None:
        if self._idea.is_group:
            self.change(self.voting.same_idea(self._wording), self._list.place)
        else:
            self._offer_twins(moves=True)

    def _split_off(self, id: str | None = None) -> None:
        """The keyboard goes to the upper of the two cards, so that neither is passed over."""
        id = id or self._list.place
        self.change(self.voting.split_off(id), self.voting.idea_of(id).ids[0])

    def _offer_twins(self, *, moves: bool = False) -> None:
        """If this wording `moves`, it is marked the same as the one chosen, and not the reverse."""
        from mhbench_desktop.ui.rubrics.twin_picker import TwinPicker

        if not self.voting.joinable(self._wording):
            self.advised.emit(tr("No other candidate has this sign."), "warning")
            return
        self._go_to(self._wording)
        picker = TwinPicker(self.voting, self._wording)
        picker.finished.connect(partial(self._take_twins, moves))
        self._list.card.offer(picker)
        picker.setFocus()
        self._picker = picker

    def _take_twins(self, moves: bool, chosen: list[str]) -> None:
        id = self._wording
        into = next((each for each in chosen if moves and each in self.voting.marks), id)
        others = [each for each in (id, *chosen) if each != into]
        self.change(self.voting.pull_in(into, others) if chosen else self.voting, id)

    def _close_picker(self) -> None:
        picker, self._picker = self._picker, None
        if picker:
            if picker.hasFocus():
                self._list.row.setFocus()
            picker.hide()
            picker.deleteLater()

    def _arrive(self) -> None:
        self._close_picker()
        self._advise()

    def _advise(self, tone: Tone = "neutral") -> None:
        keys = tr("A accept · N neutral · R reject · 1–9, 0 points · Enter next")
        if self._idea.is_suggested:
            keys = tr("↑↓ best wording · S same idea · D this one is different · P pull in another")
        elif self._idea.is_group:
            keys = tr("{keys} · S best wording · Shift+R refuse one", keys=keys)
        else:
            keys = tr("{keys} · S same as · X axis", keys=keys)
            keys = tr("{keys} · W reword", keys=keys) if self.voting.task.may_reword else keys
        self.advised.emit(keys, tone)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_on_a_wording = self._list.row.hasFocus()
        if is_on_a_wording and event.text().isdecimal() and not event.modifiers() & _CHORD:
            if self._takes_votes():
                self._list.card.vote.points.take_key(event.text())
        elif not (is_on_a_wording and self._keys.take(event)):
            event.ignore()


_CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
