"""One conversation, beside its consensus and its panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from mhbench_desktop.domain.basics.criteria import Criterion
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.core.setup_records import WorkedExample
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.exchange.counting import counted_answer, counted_work
from mhbench_desktop.domain.oversight.progress import Concern, concerns
from mhbench_desktop.domain.rubrics.ballots import Decision
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.standing import (
    STAGE_REASONS,
    Standing,
    decisions,
    kept_rubric,
    set_aside,
    standing,
)
from mhbench_desktop.domain.setup.curated import APART, answers_on_earlier_text, kept_apart
from mhbench_desktop.reports.study_tables import REASON_NAMES, STAGE_NAMES
from mhbench_desktop.ui.coordinating.browsing import Browser, Page
from mhbench_desktop.ui.coordinating.words import STAGE_TONES, counted
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.rubrics import panel_actions
from mhbench_desktop.ui.rubrics.consensus_view import (
    CardList,
    criterion_card,
    decision_card,
    duplicates_card,
)
from mhbench_desktop.ui.rubrics.tasks_view import TaskList, TasksView, list_tasks
from mhbench_desktop.ui.screen import Screen
from mhbench_desktop.ui.setup import curating
from mhbench_desktop.ui.setup.editing import edit_conversation
from mhbench_desktop.ui.text.conversation import ConversationView
from mhbench_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Chip,
    Grow,
    Label,
    Notice,
    add_entry,
    menu_button,
    paragraph,
    split,
)
from mhbench_desktop.ui.widgets.layout import Item, row
from mhbench_desktop.workflows.core.workspace import Workspace


@dataclass(frozen=True)
class _Facts:
    study: Study
    standing: Standing
    decisions: Sequence[Decision]
    duplicates: list[list[Decision]]
    concerns: list[Concern]
    tasks: TaskList
    has_follow_up: bool
    written: list[tuple[str, Criterion]]
    """By whom, for the present writing or for practice."""


def _read(workspace: Workspace, conversation: str) -> _Facts:
    study = workspace.study
    decided = decisions(study, conversation)
    by_id = {each.candidate.id: each for each in decided}
    return _Facts(
        study,
        standing(study, conversation),
        decided,
        [[by_id[c.id] for c in group] for group in leftover_duplicates(study, conversation)],
        [each for each in concerns(study) if each.conversation == conversation],
        list_tasks(study, study.tasks_about(conversation), by_person=True),
        len(sitting(study, conversation).voting) > 1,
        _written(study, conversation),
    )


def _written(study: Study, conversation: str) -> list[tuple[str, Criterion]]:
    practice = [task for task in study.tasks_about(conversation) if task.purpose == "practice"]
    works = {
        study.people[task.person].name: counted_work(study, task)
        for task in practice or sitting(study, conversation).writing.seats
    }
    return [(name, each) for name, work in sorted(works.items()) if work for each in work.criteria]


class ConversationPage(Page):
    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._facts: _Facts | None = None
        self._stage = Chip()
        self._conversation = ConversationView()
        self._rubric, self._dropped, self._written, self._concerns = (CardList() for _ in range(4))
        self._tasks = TasksView(self)
        self._tabs = QTabWidget()
        for tab in (self._rubric, self._dropped, self._written, self._tasks, self._concerns):
            self._tabs.addTab(tab, "")
        self._panel_menu, self._change_menu = (
            menu_button(tr("Panel"), []),
            menu_button(tr("Change"), []),
        )
        self.arrange(
            tr("Conversations"),
            [self._stage, STRETCH, self._panel_menu, self._change_menu],
            Grow(split(self._conversation, self._tabs)),
        )
        self.setFocusProxy(self._conversation)
        self._tasks.table.activated.connect(
            lambda task: self.context.go("people", self._tasks.listed.tasks[task].person)
        )

    def refresh(self) -> None:
        self.read_subject(_read, self._show)

    def _show(self, facts: _Facts) -> None:
        study, conversation, stage = facts.study, facts.standing.conversation, facts.standing.stage
        if self._facts and (self._facts.study, self._facts.standing) == (study, facts.standing):
            return
        was = self._facts.standing if self._facts else None
        if was is None or (was.conversation, was.stage) != (conversation, stage):
            self._tabs.setCurrentWidget(self._tasks if stage == "writing" else self._rubric)
        self._facts = facts
        self.title.setText(conversation)
        self._stage.say(STAGE_NAMES[stage], STAGE_TONES[stage])
        self._conversation.show_conversation(
            study.messages(conversation), study.labels(conversation)
        )
        standing_ones = [each for each in facts.decisions if each.fate in ("kept", "pending")]
        dropped = [each for each in facts.decisions if each.fate not in ("kept", "pending")]
        self._rubric.show_cards(self._rubric_cards(facts, standing_ones))
        self._dropped.show_cards(self._decision_cards(facts, dropped))
        self._written.show_cards(criterion_card(each, aside=name) for name, each in facts.written)
        self._concerns.show_cards(_concern_card(self, study, each) for each in facts.concerns)
        self._tasks.show_tasks(facts.tasks)
        self._name_tabs(facts, len(standing_ones) or len(facts.standing.rubric), len(dropped))
        self._fill_panel_menu(self._panel_menu.menu(), facts)
        self._fill_change_menu(self._change_menu.menu(), study, conversation)

    def _name_tabs(self, facts: _Facts, standing_ones: int, dropped: int) -> None:
        is_open = any(each.fate == "pending" for each in facts.decisions)
        tabs = [
            (tr("Ballot") if is_open else tr("Rubric"), standing_ones, True),
            (tr("Dropped"), dropped, bool(dropped)),
            (tr("As written"), 0, bool(facts.written)),
            (tr("Tasks"), len(facts.tasks.tasks), True),
            (tr("Concerns"), len(facts.concerns), bool(facts.concerns)),
        ]
        for number, (name, size, is_shown) in enumerate(tabs):
            self._tabs.setTabText(number, counted(name, size))
            self._tabs.setTabVisible(number, is_shown)

    def _rubric_cards(self, facts: _Facts, shown: Sequence[Decision]) -> Iterator[QWidget]:
        study, conversation = facts.study, facts.standing.conversation
        if facts.standing.stage != "final":
            yield self._where_it_stands(facts)
        if conversation in kept_apart(study):
            yield Notice(APART, "neutral")
        earlier = answers_on_earlier_text(study, conversation)
        answers = (counted_answer(study, task) for task in study.tasks_about(conversation))
        if standing_ones := sum(answer.id in earlier for answer in answers if answer):
            said = f"Its text was corrected after {count(standing_ones, 'answer')}, which stand."
            yield Notice(said, "warning")
        if facts.standing.stage == "practice":
            example = study.ledger.one(WorkedExample, conversation)
            yield from map(criterion_card, example.criteria if example else ())
        elif imported := kept_rubric(study, conversation):
            yield paragraph(
                tr("Imported as it is. For a panel to vote on it, import its file again."), "muted"
            )
            yield from map(criterion_card, imported.criteria)
        send_back = partial(panel_actions.send_back, self, conversation)
        yield from (duplicates_card(group, send_back) for group in facts.duplicates)
        yield from self._decision_cards(facts, shown)

    def _decision_cards(self, facts: _Facts, shown: Sequence[Decision]) -> Iterator[QWidget]:
        send_back = partial(panel_actions.send_back, self, facts.standing.conversation)
        return (decision_card(facts.study, each, facts.decisions, send_back) for each in shown)

    def _where_it_stands(self, facts: _Facts) -> QWidget:
        study, now = facts.study, facts.standing
        text, buttons = tr(STAGE_REASONS[now.stage]), []
        if awaited := sorted(study.people[person].name for person in now.awaited):
            text += " " + tr("Waiting for {names}.", names=", ".join(awaited))
        if now.stage == "no_positive" and study.panel(now.conversation):
            reopen = partial(panel_actions.reopen, self, now.conversation)
            buttons.append(Button(tr("Reopen writing…"), reopen, "primary"))
        if now.stage == "practice":
            text += " " + tr("Clinicians see your worked example once they have answered.")
            edit = partial(curating.edit_worked_example, self, study, now.conversation)
            buttons.append(Button(tr("Worked example…"), edit, "primary"))
        return Notice(text, "neutral", *buttons)

    def _fill_panel_menu(self, menu: QMenu, facts: _Facts) -> None:
        study, conversation = facts.study, facts.standing.conversation
        choose = partial(panel_actions.choose_panel, self, conversation)
        allow = partial(panel_actions.allow_rewording, self, conversation)
        reopen = partial(panel_actions.reopen, self, conversation)
        menu.clear()
        add_entry(menu, tr("Choose the panel by hand…"), choose)
        add_entry(menu, tr("Allow further rewording"), allow).setEnabled(facts.has_follow_up)
        add_entry(menu, tr("Reopen writing…"), reopen).setEnabled(bool(study.panel(conversation)))
        self._panel_menu.setEnabled(
            not (set_aside(study, conversation) or kept_rubric(study, conversation))
        )

    def _fill_change_menu(self, menu: QMenu, study: Study, conversation: str) -> None:
        now = study.labelling(conversation)
        practice = tr("Stop using for practice…") if now.practice else tr("Use for practice…")
        menu.clear()
        add_entry(menu, tr("Edit…"), partial(edit_conversation, self, study, conversation))
        add_entry(menu, tr("Correct the labels…"), partial(curating.relabel, self, [conversation]))
        add_entry(menu, practice, partial(curating.switch_practice, self, now))
        retire = tr("Bring back") if now.retired else tr("Retire…")
        add_entry(menu, retire, partial(curating.retire, self, [conversation], not now.retired))


def _concern_card(screen: Screen, study: Study, concern: Concern) -> Card:
    name = study.people[concern.person].name
    flagged, declined = tr("Flagged by {name}", name=name), tr("Declined by {name}", name=name)
    return Card(
        Label(REASON_NAMES[concern.reason], "strong"),
        paragraph(concern.note) if concern.note else None,
        Label(flagged if concern.kind == "flag" else declined, "caption"),
        _resolution(screen, concern),
        gap=4,
    )


def _resolution(screen: Screen, concern: Concern) -> Item:
    if concern.resolution is not None:
        return paragraph(tr("Resolved. {note}", note=concern.resolution), "muted")
    resolve = Button(tr("Resolve…"), partial(curating.resolve_flag, screen, concern))
    return row(resolve, STRETCH) if concern.kind == "flag" else None
