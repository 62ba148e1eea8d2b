"""The wording that an editor has in hand, with the ideas that it may belong to."""

from PySide6.QtCore import Signal

from mhbench_desktop.domain.rubrics.voting import Voting
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.rubrics.picker import Picker
from mhbench_desktop.ui.rubrics.wording_line import WordingLine
from mhbench_desktop.ui.theme import set_look
from mhbench_desktop.ui.widgets.layout import add
from mhbench_desktop.ui.widgets.surfaces import Card


class Sorter(Card):
    sorted = Signal(str, object)
    """With the wording, and the idea that it goes under or None."""

    def __init__(self) -> None:
        super().__init__(gap=6, margin=9)
        self.wording, self.picker = WordingLine(role="strong"), Picker(tr("A new idea"), "Return")
        self.picker.picked.connect(lambda idea: self.sorted.emit(self.wording.drags, idea))
        add(self.body, self.wording, self.picker)
        self.setFocusProxy(self.picker)
        set_look(self, current=True)

    def show_next(self, voting: Voting) -> None:
        wording = voting.unsorted[0]
        self.wording.drags = wording.id
        self.wording.show_wording(wording.text, wording.points)
        self.wording.note.say(tr("Yours") if wording.look in voting.ballot.own else "")
        prompt = tr("Is it one of these ideas? A penalty belongs with the reward that it mirrors.")
        self.picker.offer(prompt, wording, voting.likeliest(wording.id))
