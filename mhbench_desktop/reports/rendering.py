"""Draws a chart as SVG or PNG. matplotlib loads on the first call."""

import io
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from mhbench_desktop.paths import resource
from mhbench_desktop.reports.charts import Chart, Heatmap, height_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PIXELS_PER_INCH = 96
PAGE_WIDTH = 880
PRINT_SCALE = 300 / PIXELS_PER_INCH

_SVG_METADATA = ("Date", "Creator", "Format", "Type")
_WIDE_FONT = "DejaVu Sans"
"""An SVG is laid out in this one, so that no font that a viewer puts in its place is cut off."""

# matplotlib's settings and font cache are shared by all threads.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Inks:
    background: str = "#ffffff"
    text: str = "#26241f"
    muted: str = "#625d54"
    line: str = "#e0dcd4"
    series: Sequence[str] = ("#1d6670", "#c9682b", "#6b5ca5", "#9a9488", "#3f8fd2", "#a5366b")


PAPER = Inks()
DARK_SERIES = ("#7cc7cf", "#f0a36b", "#b3a6e8", "#9a9488", "#6fb1ea", "#e88bb6")


@dataclass(frozen=True)
class Picture:
    png: bytes
    row_edges: Sequence[float] = ()
    """Where rows begin and end, as shares of the height from the top."""
    column_edges: Sequence[float] = ()
    """The same for a heatmap's columns, from the left."""


def svg(chart: Chart) -> str:
    """Draw a chart as SVG. Its text stays text, so that it can be searched and edited."""
    with _figure(chart, PAPER, PAGE_WIDTH, _WIDE_FONT) as figure:
        drawn = io.StringIO()
        figure.savefig(drawn, format="svg", metadata=dict.fromkeys(_SVG_METADATA))
    return drawn.getvalue()


def picture(
    chart: Chart, inks: Inks = PAPER, width: int = PAGE_WIDTH, scale: float = PRINT_SCALE
) -> Picture:
    with _figure(chart, inks, width) as figure:
        drawn = io.BytesIO()
        figure.savefig(drawn, format="png", dpi=PIXELS_PER_INCH * scale)
        plot = figure.axes[0].get_position()
    columns = len(chart.series) if isinstance(chart, Heatmap) else 0
    return Picture(
        drawn.getvalue(),
        _edges(1 - plot.y1, plot.height, len(chart.rows)),
        _edges(plot.x0, plot.width, columns),
    )


def _edges(start: float, length: float, parts: int) -> list[float]:
    return [start + length * part / parts for part in range(parts + 1)] if parts else []


@contextmanager
def _figure(chart: Chart, inks: Inks, width: int, *first_fonts: str) -> Iterator["Figure"]:
    with _ONE_AT_A_TIME, warnings.catch_warnings():
        import matplotlib
        from matplotlib.figure import Figure

        from mhbench_desktop.reports.plots import plot

        # A script that no shipped font has is left to the browser, which shows the SVG's text.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        with matplotlib.rc_context(_style(inks, [*first_fonts, *_shipped_fonts(), "sans-serif"])):
            inches = (width / PIXELS_PER_INCH, height_of(chart) / PIXELS_PER_INCH)
            figure = Figure(inches, layout="constrained")
            plot(figure, chart, inks.series)
            yield figure


def _style(inks: Inks, fonts: Sequence[str]) -> dict[Any, Any]:
    return {
        "font.family": fonts,
        "font.size": 10,
        "text.parse_math": False,
        "text.color": inks.text,
        "figure.facecolor": inks.background,
        "figure.constrained_layout.h_pad": 0.08,
        "figure.constrained_layout.w_pad": 0.1,
        "axes.facecolor": inks.background,
        "axes.labelcolor": inks.muted,
        "axes.axisbelow": True,
        **{f"axes.spines.{side}": False for side in ("top", "right", "bottom", "left")},
        "grid.color": inks.line,
        "xtick.labelcolor": inks.muted,
        "ytick.labelcolor": inks.text,
        "xtick.major.size": 0,
        "ytick.major.size": 0,
        "lines.color": inks.muted,
        "legend.frameon": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "mhbench",
    }


@cache
def _shipped_fonts() -> list[str]:
    """Register the app's fonts but the emoji one, and return their families, Latin first."""
    from matplotlib import font_manager

    families = set()
    for path in resource("fonts").glob("NotoSans*.[ot]tf"):
        font_manager.fontManager.addfont(path)
        families.add(font_manager.get_font(path).family_name)
    return sorted(families, key=lambda family: (len(family), family))
