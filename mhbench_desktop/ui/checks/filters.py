"""Narrowing by axis, acuity and language."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from mhbench_desktop.domain.basics.labels import ACUITIES, Acuity
from mhbench_desktop.ui.answering.axis_box import axis_label
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.names import acuity_name, language_name
from mhbench_desktop.ui.widgets import Choice
from mhbench_desktop.workflows.checks.selection import Filter


class FilterChoices(QObject):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.axis = Choice[str | None](tr("Axis"))
        self.language = Choice[str | None](tr("Language"))
        self.acuity = Choice[Acuity | None](
            tr("Acuity"), [(None, tr("Any acuity")), *((a, acuity_name(a)) for a in ACUITIES)]
        )
        self.offer((), ())
        for choice in (self.axis, self.acuity, self.language):
            choice.chosen.connect(self.chosen)

    def offer(self, axes: Iterable[str | None], languages: Iterable[str | None]) -> None:
        named_axes = [(axis, axis_label(axis)) for axis in set(axes) if axis]
        named_languages = [(code, language_name(code)) for code in set(languages) if code]
        for choice, anything, options in (
            (self.axis, tr("Any axis"), named_axes),
            (self.language, tr("Any language"), named_languages),
        ):
            choice.set_options([(None, anything), *sorted(options, key=lambda option: option[1])])

    def value(self) -> Filter:
        return Filter(self.acuity.value(), self.language.value(), self.axis.value())
