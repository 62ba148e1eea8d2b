"""Names, cells and series that all the tables and charts of scores share."""

from collections.abc import Iterable, Mapping, Sequence

from mhbench_desktop.domain.basics.criteria import STANDARD_AXES
from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.domain.basics.labels import ACUITIES, LABEL_NAMES, PROFILES, UNKNOWN
from mhbench_desktop.domain.basics.languages import language_name
from mhbench_desktop.domain.basics.tables import Cell
from mhbench_desktop.domain.evaluation.estimates import Estimate
from mhbench_desktop.domain.evaluation.leaderboard import ALL, Leaderboard, ModelScore
from mhbench_desktop.domain.evaluation.scoring import Method
from mhbench_desktop.reports.charts import Series

DIMENSION_NAMES = {
    "acuity": translatable("Acuity"),
    "user_profile": translatable("Profile"),
    "language": translatable("Language"),
    "has_prior_context": translatable("Prior context"),
    "theme": translatable("Theme"),
}
ESTIMATE_COLUMNS = ("SE", "95% low", "95% high", "n")
_USUAL_ORDER = (*ACUITIES, *PROFILES, "yes", "no", *STANDARD_AXES)


def group_name(dimension: str, group: str) -> str:
    if dimension == "language" and group != UNKNOWN:
        return language_name(group)
    if dimension in ("acuity", "user_profile") and group != UNKNOWN:
        return LABEL_NAMES.get(group, group)
    words = group.replace("_", " ")
    return words[:1].upper() + words[1:]


def series_of(name: str, estimates: Sequence[Estimate | None]) -> Series:
    return Series(
        name,
        [each.value if each else None for each in estimates],
        [each.interval if each else None for each in estimates],
    )


def score_series(name: str, estimates: Sequence[Estimate | None]) -> Series:
    """A tiny group's interval ends where scores do, or it would squeeze all the others."""
    series = series_of(name, estimates)
    drawn = [each and (max(each[0], 0), min(each[1], 1)) for each in series.intervals]
    return Series(name, series.values, drawn)


def estimate_cells(estimate: Estimate | None) -> tuple[Cell, ...]:
    return estimate or (None, None, None, None, 0)


def with_size(name: str, sizes: Sequence[int]) -> str:
    least, most = min(sizes), max(sizes)
    return f"{name} (n = {most:,})" if least == most else f"{name} (n = {least:,} to {most:,})"


def usual_place(name: str) -> int:
    return _USUAL_ORDER.index(name) if name in _USUAL_ORDER else len(_USUAL_ORDER)


METHOD_NAMES: dict[Method, str] = {
    "mentalhealthbench": "MentalHealthBench",
    "healthbench": "HealthBench",
}


def method_name(of: ModelScore | Leaderboard) -> str:
    return f"{METHOD_NAMES[of.method]} method{', length-adjusted' * of.length_adjusted}"


def scope_name(where: Mapping[str, str]) -> str:
    return ", ".join(
        f"{DIMENSION_NAMES[by]}: {group_name(by, group)}" for by, group in where.items()
    )


def acuity_name(group: str) -> str:
    return "All" if group == ALL else group_name("acuity", group)


def by_acuity(groups: Iterable[str]) -> list[str]:
    return sorted(groups, key=lambda group: (group != ALL, usual_place(group)))
