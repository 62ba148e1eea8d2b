"""Importing a spreadsheet with a row for each turn, at full size and at ten times that.

Run it from the checkout: python -m benchmarks.importing
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.speed.run import in_new_process, line
from mhbench_desktop.cli.launch import tune_interpreter
from mhbench_desktop.domain.basics.tables import Column, Table
from mhbench_desktop.formats.reading import Reading
from mhbench_desktop.formats.spreadsheets import write_tables
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.setup.importing import preview, take_in
from mhbench_desktop.workflows.setup.start import start_study

SIZES = (1215, 12150)


def seconds(path: Path) -> float:
    tune_interpreter()
    with tempfile.TemporaryDirectory() as folder, closing(Home(Path(folder))) as home:
        workspace, began = start_study(home, "Study"), time.perf_counter()
        done = take_in(workspace, preview(workspace, path, Reading()), path)
        assert done.added == int(path.stem)
        return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for suffix in ("xlsx", "csv"):
            paths = [Path(scratch, f"{size}.{suffix}") for size in SIZES]
            for size, path in zip(SIZES, paths, strict=True):
                rows = [
                    [f"c{n}", ("client", "therapist")[turn % 2], f"Night {n}, turn {turn}. " * 35]
                    for n in range(size)
                    for turn in range(7)
                ]
                write_tables(
                    path, [Table("Turns", [Column(k, k) for k in ("id", "speaker", "text")], rows)]
                )
            runs = [[in_new_process(seconds, path) for path in paths] for _ in range(3)]
            small, large = map(median, zip(*runs, strict=True))
            line(f"Ten times: {suffix}", large / small, "x", 15, f"{small:.1f} to {large:.1f} s")


if __name__ == "__main__":
    main()
