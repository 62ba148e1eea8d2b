"""Freezing a named version, and writing its package."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mhbench_desktop.bundles.keys import keys_of
from mhbench_desktop.bundles.statement import read_statement
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.graders import SAMPLE_PROMPT
from mhbench_desktop.domain.basics.wording import count, some_of
from mhbench_desktop.domain.core.release_records import Release
from mhbench_desktop.domain.oversight.coverage import in_use
from mhbench_desktop.domain.oversight.progress import open_concerns
from mhbench_desktop.domain.publishing.doubts import doubts_about
from mhbench_desktop.domain.publishing.releases import (
    Changes,
    as_frozen,
    changes_since,
    is_third_party,
    records_now,
    release_called,
    releases,
    to_hold_out,
)
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.domain.setup.curated import kept_apart
from mhbench_desktop.domain.setup.holds import may_be_real
from mhbench_desktop.formats.files import make_folder, read_file, write_file
from mhbench_desktop.reports.agreement_summary import summary
from mhbench_desktop.reports.ballot_agreement import ballots_section
from mhbench_desktop.reports.publishing.card import dataset_card
from mhbench_desktop.reports.publishing.licences import licence_id
from mhbench_desktop.reports.score_sections import SAMPLE_WARNING
from mhbench_desktop.reports.sections import Section
from mhbench_desktop.workflows.checks.measuring import measure
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.actions import acting
from mhbench_desktop.workflows.core.frozen import as_released
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.evaluation.grading import edition_in
from mhbench_desktop.workflows.publishing.package import (
    DATA,
    STATEMENT,
    SUMS,
    data_lines,
    package,
    sha256,
)
from mhbench_desktop.workflows.publishing.verifying import files_under

NOT_AS_FROZEN = (
    "An erasure or a newer app has changed a file, so this package's digest is not the frozen one. "
    "If the first was published, make this a new version."
)
_VERSION = re.compile(r"\w[\w.+-]{0,39}")


@dataclass(frozen=True)
class Choices:
    third_party: bool = False
    share: float | None = None
    """To hold out. Unless it is given, as in the last release."""
    seed: int = 1


@dataclass(frozen=True)
class Plan:
    published: Sequence[str]
    held_out: Sequence[str]
    share: float
    third_party: Sequence[str]
    """Whether or not they are chosen."""
    left_out: Mapping[str, Sequence[str]]
    doubts: Mapping[str, Sequence[str]]
    previous: Release | None
    changes: Changes | None

    @property
    def remarks(self) -> list[str]:
        found = {f"Left out, {why}": ids for why, ids in self.left_out.items()} | dict(self.doubts)
        return [f"{what} ({len(ids):,}): {some_of(ids)}." for what, ids in found.items()]


@dataclass(frozen=True)
class Written:
    release: Release
    data: Path
    is_as_frozen: bool
    """False if an erasure, or a newer app, has changed a file and so the digest."""


def plan_release(workspace: Workspace, choices: Choices) -> Plan:
    study = workspace.as_coordinator()
    previous, final = next(reversed(releases(study)), None), rubrics(study)
    own = [id for id in final if id not in kept_apart(study)]
    others = [id for id in own if is_third_party(study, id)]
    unwanted = set(() if choices.third_party else others)
    chosen = [id for id in own if id not in unwanted]
    share = choices.share if choices.share is not None else previous.share if previous else 0
    held = to_hold_out(study, chosen, share, choices.seed)
    published = [id for id in chosen if id not in held]
    left_out = {
        "without a final rubric": [id for id in in_use(study) if id not in final],
        "kept apart": [id for id in final if id in kept_apart(study)],
        "as a third party's, under its own licence": [id for id in others if id in unwanted],
    }
    flagged = {each.conversation for each in open_concerns(study) if each.kind == "flag"}
    return Plan(
        published,
        [id for id in chosen if id in held],
        share,
        others,
        {why: ids for why, ids in left_out.items() if ids},
        doubts_about(study, published, flagged),
        previous,
        changes_since(study, previous, published) if previous else None,
    )


def release(
    workspace: Workspace, version: str, folder: Path, licence: str, choices: Choices
) -> Written:
    """Freeze a version and write its package. One that exists must come out the same."""
    version, licence = version.strip(), licence_id(licence)
    if not _VERSION.fullmatch(version):
        raise UserError("Name the version in letters, digits, dots and dashes, such as 1.0.")
    study, plan = workspace.as_coordinator(), plan_release(workspace, choices)
    known = study.ledger.one(Release, version)
    terms = Release(
        version=version,
        number=known.number if known else 1 + (plan.previous.number if plan.previous else 0),
        at=known.at if known else clock.now(),
        licence=licence,
        records=records_now(study),
        published=tuple(plan.published),
        held_out=tuple(plan.held_out),
        share=plan.share,
        seed=choices.seed,
        edition=edition_in(workspace),
    )
    if known:
        _refuse_to_differ(workspace, known, terms)
        return write_again(workspace, version, folder)
    if not plan.published:
        remedy = ["To publish those, say --with-third-party."] if plan.third_party else []
        why = " ".join([*plan.remarks, *remedy])
        raise UserError("There is no final rubric to publish. {why}", why=why)
    frozen, files = _freeze(workspace, terms)
    _make_room(folder, files, None)
    size = count(len(plan.published), "conversation")
    with acting(workspace, f"Froze version {version}, with {size}"):
        workspace.add(frozen)
    return _write(folder, files, frozen)


def _freeze(workspace: Workspace, terms: Release) -> tuple[Release, dict[str, bytes]]:
    """Return the release with its card and digest, and its package, from the study as it is."""
    study, secret = workspace.study, workspace.study_secret()
    card = dataset_card(study, terms, keys_of(secret).public, _agreement(workspace))
    files = package(study, terms.model_copy(update={"text": card}), secret)
    return terms.model_copy(update={"text": card, "digest": sha256(files[SUMS])}), files


def _refuse_to_differ(workspace: Workspace, known: Release, terms: Release) -> None:
    """Raise unless freezing the version now would give all that freezing it then gave.

    Both are made afresh, since a newer app may word the same package differently.
    """

    def whole(at: Workspace, release: Release) -> dict[str, object]:
        frozen, files = _freeze(at, release)
        said = frozen.model_dump(exclude={"records", "text", "digest"})
        return said | files | {"what is held out": data_lines(at.study, frozen.held_out)}

    with as_released(workspace, known.version) as then:
        before, now = whole(then, known), whole(workspace, terms)
    if before != now:
        parts = [name for name in now if now[name] != before[name] and name != SUMS]
        raise UserError(
            "Version {version} is frozen, and this would differ from it in {parts}. Nothing was "
            "changed. Name a new version, or write that one again as it was (--again).",
            version=known.version,
            parts=some_of(parts),
        )


def write_again(workspace: Workspace, version: str, folder: Path) -> Written:
    study = workspace.as_coordinator()
    frozen = release_called(study, version)
    files = package(as_frozen(study, frozen), frozen, workspace.study_secret())
    _make_room(folder, files, frozen.version)
    return _write(folder, files, frozen)


def export_frozen(workspace: Workspace, version: str, path: Path, held_out: bool) -> int:
    study = workspace.as_coordinator()
    frozen = release_called(study, version)
    ids = [
        id
        for id in (frozen.held_out if held_out else frozen.published)
        if not may_be_real(study, id)
    ]
    write_file(path, data_lines(as_frozen(study, frozen), ids).encode())
    return len(ids)


def _agreement(workspace: Workspace) -> list[Section]:
    found = measure(workspace)
    graders = summary(found) or ["No clinician's check of a grader was back when this was frozen."]
    if any(grader.prompt == SAMPLE_PROMPT for grader in found.labels):
        graders.insert(0, SAMPLE_WARNING)
    ballots = [ballots_section(found.ballots)] if found.ballots.stances_raw.n else []
    return [*ballots, Section("", graders)]


def _make_room(folder: Path, files: Mapping[str, bytes], version: str | None) -> None:
    """Make the folder. Raises if it holds anything but this version's own files."""
    make_folder(folder)
    there = set(files_under(folder))
    is_ours = version is not None and there <= files.keys()
    if is_ours and STATEMENT in there:
        with suppress(ValueError):
            is_ours = read_statement(read_file(folder / STATEMENT))[0].version == version
    if there and not is_ours:
        raise UserError(
            "{folder} has other files in it. Nothing was changed. Choose an empty folder.",
            folder=folder,
        )


def _write(folder: Path, files: Mapping[str, bytes], frozen: Release) -> Written:
    for name, data in files.items():
        make_folder((folder / name).parent)
        # Kept outside, since a package with one more file does not verify.
        write_file(folder / name, data, keep_in=folder.resolve().parent)
    return Written(frozen, (folder / DATA).absolute(), sha256(files[SUMS]) == frozen.digest)
