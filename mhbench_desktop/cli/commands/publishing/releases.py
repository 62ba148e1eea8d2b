"""Freezing a release, listing them, and verifying one."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from mhbench_desktop.cli.call import Call, Reply, command, tell
from mhbench_desktop.cli.main import PATH, main
from mhbench_desktop.domain.basics.tables import Column, Table, moment
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.publishing.releases import releases
from mhbench_desktop.reports.publishing.card import changes_in_words
from mhbench_desktop.reports.publishing.methods import release_method
from mhbench_desktop.workflows.publishing import releasing
from mhbench_desktop.workflows.publishing.releasing import Choices, Written
from mhbench_desktop.workflows.publishing.verifying import verify


@command(main)
@click.argument("version")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--licence", "--license", metavar="ID", help="An SPDX id, such as CC-BY-4.0.")
@click.option(
    "--hold-out",
    "share",
    type=click.FloatRange(0, 0.9),
    metavar="SHARE",
    help="As in 0.2. The last release's if unset.",
)
@click.option("--seed", default=1, metavar="S", help="For drawing those held out.")
@click.option(
    "--with-third-party",
    "third_party",
    is_flag=True,
    help="Also publish other benchmarks' conversations.",
)
@click.option(
    "--dry-run", is_flag=True, help="Show what a careful lead would check, and stop there."
)
@click.option("--again", is_flag=True, help="Write a frozen version's package once more.")
def release(
    call: Call,
    version: str,
    folder: Path,
    licence: str | None,
    dry_run: bool,
    again: bool,
    **chosen: Any,
) -> Reply:
    """Freeze the final rubrics as a version, and write its package."""
    if again and not dry_run:
        return _written(releasing.write_again(call.workspace, version, folder), {})
    if not (licence or dry_run):
        raise click.UsageError("Name the licence, as in --licence CC-BY-4.0.")
    plan = releasing.plan_release(call.workspace, Choices(**chosen))
    changes = changes_in_words(plan.changes) if plan.changes is not None else []
    data = {
        "warnings": plan.remarks,
        "changes": None if plan.changes is None else asdict(plan.changes),
    }
    if dry_run:
        sizes = {"conversations": len(plan.published), "held_out": len(plan.held_out)}
        said = f"It would publish {len(plan.published):,}, and hold out {len(plan.held_out):,}."
        return Reply(sizes | data, [said, *plan.remarks, *changes])
    done = releasing.release(call.workspace, version, folder, licence or "", Choices(**chosen))
    for remark in (*plan.remarks, *changes):
        tell(remark)
    return _written(done, data)


def _written(done: Written, more: Mapping[str, object]) -> Reply:
    frozen = done.release
    if not done.is_as_frozen:
        tell(releasing.NOT_AS_FROZEN)
    said = [release_method(frozen), f"Its data is {done.data}.", f"Digest: {frozen.digest}"]
    return Reply({"data": done.data, **_table([frozen]).objects()[0], **more}, said)


def _table(frozen: Sequence[Release]) -> Table:
    columns: list[Column[Release]] = [
        Column("version", "Version"),
        Column("frozen_at", "Frozen", lambda each: each.at.isoformat(timespec="seconds"), moment),
        Column("licence", "Licence"),
        Column("conversations", "Conversations", lambda each: len(each.published)),
        Column("held_out", "Held out", lambda each: len(each.held_out)),
        Column("digest", "Digest"),
    ]
    return Table.of("Releases", columns, frozen)


@command(main, "releases")
def releases_(call: Call) -> Reply:
    """List the frozen versions."""
    table = _table(releases(call.workspace.as_coordinator()))
    return Reply({"releases": table.objects()}, [table if table.rows else "There are none yet."])


@command(main, "verify")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--key", metavar="HEX", help="The key that its authors gave you by another way.")
def verify_(call: Call, folder: Path, key: str | None) -> Reply:
    """Check a release's files and signature, and recompute its rubrics. Needs no study."""
    found = verify(folder, key)
    data = {
        "ok": not found.problems,
        **vars(found),
        "statement": found.statement and found.statement.model_dump(),
    }
    return Reply(data, [] if found.problems else found.in_words, "\n".join(found.problems))
