"""A ballot's cards, kept in step with the vote."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from mhbench_desktop.domain.rubrics.voting import Voting
from mhbench_desktop.ui.rubrics.ballot_words import share_of
from mhbench_desktop.ui.rubrics.idea_card import IdeaCard
from mhbench_desktop.ui.widgets.layout import column


class IdeaList(QWidget):
    card_made = Signal(object)

    def __init__(self, voting: Voting) -> None:
        super().__init__()
        self._voting, self._wanted = voting, 0
        self.cards: dict[str, IdeaCard] = {}
        self._layout = column(gap=6)
        self.setLayout(self._layout)
        self._more = QTimer(self, singleShot=True, interval=0)
        self._more.timeout.connect(self._build_more)

    def show_voting(self, voting: Voting, needed: str | None = None) -> None:
        """The cards down to the `needed` one are made at once, and the rest follow."""
        self._voting, ideas = voting, list(voting.ideas.values())
        self._wanted = max(self._wanted, voting.ideas[needed].number if needed else 0)
        rubric = voting.rubric() if voting.ballot.step == "draft" and not voting.unsorted else []
        old, self.cards = self.cards, {}
        for at, idea in enumerate(ideas[: self._wanted]):
            if idea.id in old and old[idea.id].idea.members == idea.members:
                card = old.pop(idea.id)
            else:
                card = IdeaCard(self, voting, idea)
                self.card_made.emit(card)
            is_counted = rubric and idea.act in (None, "accept")
            card.show_idea(idea, share_of(idea.points, rubric) if is_counted else "")
            self.cards[idea.id] = card
            if self._layout.indexOf(card) != at:
                self._layout.insertWidget(at, card)
                card.show()
        for card in old.values():
            self._layout.removeWidget(card)
            card.clearFocus()
            card.hide()
            card.deleteLater()
        if self._wanted < len(ideas):
            self._more.start()
        else:
            self._wanted = len(voting.ballot.candidates)

    def _build_more(self) -> None:
        """One at a time, so that the window answers keys while a long ballot is being built."""
        self._wanted += 1
        self.show_voting(self._voting)
