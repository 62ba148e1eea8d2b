"""A ballot's cards, kept in step with the vote."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from mhbench_desktop.ui.answering.keyboard import tab_before
from mhbench_desktop.ui.rubrics.idea_card import IdeaCard
from mhbench_desktop.ui.rubrics.idea_controls import Commands
from mhbench_desktop.ui.rubrics.wording_row import WordingRow
from mhbench_desktop.ui.widgets.layout import column


class IdeaList(QWidget):
    card_made = Signal(object)
    moved = Signal()
    """The keyboard went to another wording, or left a list that was open."""

    def __init__(self, voting: Voting, commands: Commands, follower: QWidget) -> None:
        """`follower` is where Tab goes from the ballot."""
        super().__init__()
        self._voting, self._commands, self._follower = voting, commands, follower
        self._cards: dict[tuple[str, ...], IdeaCard] = {}
        self._wanted = 0
        self.place = next(iter(voting.numbers), "")
        """The wording that keys and buttons act on."""
        self._layout = column(gap=6)
        self.setLayout(self._layout)
        self._more = QTimer(self, singleShot=True, interval=0)
        self._more.timeout.connect(self._build_more)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    @property
    def card(self) -> IdeaCard:
        return self._cards[self._voting.idea_of(self.place).ids]

    @property
    def row(self) -> WordingRow:
        return self.card.rows[self.place]

    def show_voting(self, voting: Voting, place: str | None = None) -> None:
        """With a `place`, the keyboard goes there."""
        self._voting, ideas = voting, voting.ideas
        self.place = place or self.place
        if not any(self.place in idea.ids for idea in ideas):
            self.place = ideas[0].ids[0]
        self._wanted = max(self._wanted, ideas.index(voting.idea_of(self.place)) + 1)
        old, self._cards = self._cards, {}
        for at, idea in enumerate(ideas[: self._wanted]):
            if card := old.pop(idea.ids, None):
                card.show_idea(idea)
            else:
                card = IdeaCard(self, voting, idea, self._commands)
                self.card_made.emit(card)
            self._cards[idea.ids] = card
            if self._layout.indexOf(card) != at:
                self._layout.insertWidget(at, card)
                card.show()
        if place:
            self.row.setFocus()
        for card in old.values():
            self._layout.removeWidget(card)
            card.hide()
            card.deleteLater()
        self._show_place()
        if self._wanted < len(ideas):
            self._more.start()
        else:
            self._wanted = len(voting.marks)

    def _build_more(self) -> None:
        """One at a time, so that the window answers keys while a long ballot is being built."""
        self._wanted += 1
        self.show_voting(self._voting)

    def _show_place(self) -> None:
        current = self.card
        for card in self._cards.values():
            if card is current:
                card.show_place(self.place, self._voting.numbers[self.place])
            elif card.property("current"):
                card.show_place(None)
        tab_before(self._follower, *current.tab_stops(self.place))

    def _follow_focus(self, _old: QWidget | None, focus: QWidget | None) -> None:
        for card in self._cards.values() if focus and self.isAncestorOf(focus) else ():
            for id, row in card.rows.items():
                if focus and row.isAncestorOf(focus):
                    self.place = id
                    self.moved.emit()
                    self._show_place()
                    return
