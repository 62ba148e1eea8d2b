"""Freezing a release, listing them, and verifying one."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from mhbench_desktop.cli.call import Call, Reply, command, tell
from mhbench_desktop.cli.main import PATH, main
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.tables import Column, Table, moment
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.publishing.doubts import code_of
from mhbench_desktop.domain.publishing.releases import name_of, release_called, releases
from mhbench_desktop.reports.publishing.card import changes_in_words
from mhbench_desktop.reports.publishing.licences import licence_id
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
    help="As in 0.2. As before if unset. 0 publishes what was held out.",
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
@click.option("--looked", default="", metavar="CODE", help="Publish the details that were listed.")
@click.option("--again", is_flag=True, help="Write a frozen version's package once more.")
def release(
    call: Call,
    version: str,
    folder: Path,
    licence: str | None,
    dry_run: bool,
    looked: str,
    again: bool,
    **chosen: Any,
) -> Reply:
    """Freeze the final rubrics as a version, and write its package."""
    licence = licence and licence_id(licence)
    if again and not dry_run:
        if licence not in (None, release_called(call.workspace.as_coordinator(), version).licence):
            raise UserError("A frozen version keeps its licence. Name a new version to change it.")
        return _written(releasing.write_again(call.workspace, version, folder), {})
    if not (licence or dry_run):
        raise click.UsageError("Name the licence, as in --licence CC-BY-4.0.")
    plan = releasing.plan_release(call.workspace, Choices(**chosen))
    changes = changes_in_words(plan.changes) if plan.changes is not None else []
    data = {
        "warnings": plan.remarks,
        "left_out": plan.left_out,
        "changes": None if plan.changes is None else asdict(plan.changes),
    }
    if dry_run:
        sizes = {"conversations": len(plan.published), "held_out": len(plan.held_out)}
        looks = {
            "details": list(map(asdict, plan.details)),
            "looked": code_of(plan.details) if plan.details else None,
        }
        said = f"It would publish {len(plan.published):,}, and hold out {len(plan.held_out):,}."
        return Reply(sizes | data | looks, [said, *plan.remarks, *changes, *plan.details_in_words])
    done = releasing.release(
        call.workspace, version, folder, licence or "", Choices(**chosen), looked
    )
    for remark in (*plan.remarks, *changes):
        tell(remark)
    return _written(done, data)


def _written(done: Written, more: Mapping[str, object]) -> Reply:
    frozen = done.release
    if done.difference:
        tell(done.difference)
    written = {
        "data": done.data,
        "conversations": len(frozen.published) - len(done.left_out),
        "flagged_since": list(done.left_out),
        "digest": done.digest,
        "frozen_digest": frozen.digest,
    }
    said = [done.method, f"Its data is {done.data}.", f"Digest: {done.digest}"]
    return Reply({**_table([frozen]).objects()[0], **written, **more}, said)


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
    study = call.workspace.as_coordinator()
    table = _table(releases(study))
    names = [name_of(study, each) for each in releases(study)]
    rows = [row | {"name": name} for row, name in zip(table.objects(), names, strict=True)]
    said: list[Table | str] = [table if rows else "There are none yet."]
    if shared := [name for name in names if "@" in name]:
        said.append(f"Some share a version. Name them as {', '.join(shared)}.")
    return Reply({"releases": rows}, said)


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
