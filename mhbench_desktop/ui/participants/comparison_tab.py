"""The user panel beside the experts, as the report has it."""

from collections.abc import Sequence
from functools import partial

from mhbench_desktop.domain.participants.comparison import PanelComparison, RatedResponse
from mhbench_desktop.domain.participants.contributions import comparison
from mhbench_desktop.reports.participants import SHARE_NAMES, ratings_section, rubrics_section
from mhbench_desktop.ui import dialogs
from mhbench_desktop.ui.coordinating.section_view import chart_view, table_view, titled
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.screen import Context, Screen
from mhbench_desktop.ui.text.conversation import ConversationView
from mhbench_desktop.ui.widgets import (
    STRETCH,
    EmptyState,
    Grow,
    Label,
    Stat,
    column,
    paragraph,
    replace,
    row,
    scrolling,
)
from mhbench_desktop.ui.widgets.layout import Item


class ComparisonTab(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown: PanelComparison | None = None
        self._content = column(gap=10)
        self.setLayout(column(8, Grow(scrolling(self._content))))

    def refresh(self) -> None:
        self.read(lambda: comparison(self.context.workspace.study), self._show)

    def _show(self, compared: PanelComparison) -> None:
        if compared == self._shown:
            return
        self._shown = compared
        items = [*self._rubrics(compared), *self._ratings(compared)]
        empty = EmptyState(
            tr("Nothing to compare yet"),
            tr(
                "Match all the participants' criteria of a conversation, or have both participants "
                "and clinicians rate the same responses."
            ),
        )
        replace(self._content, *([*items, STRETCH] if items else [Grow(empty)]))

    def _rubrics(self, compared: PanelComparison) -> list[Item]:
        if not compared.compared:
            return []
        section = rubrics_section(compared)
        stats = [
            Grow(Stat(SHARE_NAMES[share], f"{figure.value:.0%}"))
            for share, figure in compared.shares.items()
        ]
        return [
            Label(section.heading, "heading"),
            row(*stats),
            paragraph(
                tr(
                    "One participant alone is {share:.0%} aligned, on average. {how_many}",
                    share=compared.shares_per_participant["aligned"].value,
                    how_many=section.tables[-1].note,
                )
            ),
            paragraph(section.paragraphs[0], "caption"),
            *(chart_view(self.context, chart) for chart in section.charts),
            *(item for table in section.tables for item in titled(table)),
            12,
        ]

    def _ratings(self, compared: PanelComparison) -> list[Item]:
        if not compared.rated_by_both:
            return []
        section = ratings_section(compared)
        relation, divided = section.tables
        responses = table_view(divided)
        responses.activated.connect(partial(self._read, compared.divided))
        return [
            Label(section.heading, "heading"),
            paragraph(section.paragraphs[0], "caption"),
            table_view(relation),
            4,
            Label(divided.title, "strong"),
            responses,
            Label(tr("Open a row to read the response and the comments on it."), "caption"),
        ]

    def _read(self, responses: Sequence[RatedResponse], number: int) -> None:
        study, response = self.context.workspace.study, responses[number]
        view = ConversationView()
        view.setMinimumHeight(400)
        view.show_conversation(
            study.messages(response.conversation),
            study.labels(response.conversation),
            response.text,
        )
        comments = [paragraph(tr("A participant: “{text}”", text=c)) for c in response.comments]
        said = scrolling(column(*comments, STRETCH)) if comments else None
        dialogs.ask(dialogs.Dialog(self, response.model, Grow(view, 4), said, width=720))
