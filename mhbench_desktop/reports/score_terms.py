"""Names, rows and series that all the tables and charts of scores share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mhbench_desktop.domain.basics.intervals import Figure
from mhbench_desktop.domain.basics.labels import LABELS, LANGUAGE, Label
from mhbench_desktop.domain.basics.tables import Column
from mhbench_desktop.domain.evaluation.estimates import Estimate
from mhbench_desktop.domain.evaluation.leaderboard import ModelScore
from mhbench_desktop.domain.evaluation.scoring import Method
from mhbench_desktop.reports.charts import Series


class GroupRow(NamedTuple):
    """A table's row about one model on one group of conversations, or on one axis."""

    score: ModelScore
    group: str

    @property
    def model(self) -> str:
        return self.score.model


def group_name(label: Label, group: str) -> str:
    """Return a group's name. A free text such as "poor_sleep" becomes "Poor sleep"."""
    if label is LANGUAGE:
        return label.name_of(group)
    words = label.name_of(group).replace("_", " ")
    return words[:1].upper() + words[1:]


def group_column(label: Label) -> Column[GroupRow]:
    return Column(
        label.field, label.title, lambda row: group_name(label, row.group), meaning=label.meaning
    )


def series_of(name: str, estimates: Sequence[Estimate | Figure | None]) -> Series:
    return Series(
        name,
        [each.value if each else None for each in estimates],
        [each.interval if each else None for each in estimates],
    )


def with_size(name: str, sizes: Sequence[int]) -> str:
    least, most = min(sizes), max(sizes)
    return f"{name} (n = {most:,})" if least == most else f"{name} (n = {least:,} to {most:,})"


METHOD_NAMES: dict[Method, str] = {
    "mentalhealthbench": "MentalHealthBench",
    "healthbench": "HealthBench",
}


def scope_name(where: Mapping[str, str]) -> str:
    return ", ".join(
        f"{LABELS[by].title}: {group_name(LABELS[by], group)}" for by, group in where.items()
    )
