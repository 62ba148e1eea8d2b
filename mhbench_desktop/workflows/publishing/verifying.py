"""Checking a release on any laptop, with no study."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mhbench_desktop.bundles.keys import study_id
from mhbench_desktop.bundles.statement import Statement, read_statement
from mhbench_desktop.domain.publishing.votes import PublishedVotes, recount
from mhbench_desktop.formats.files import read_file
from mhbench_desktop.reports.publishing.card import PROVES
from mhbench_desktop.workflows.publishing.package import DATA, STATEMENT, SUMS, VOTES, sha256

_FOLDERS_OF_TOOLS = ("__pycache__", "logs", "__MACOSX")
_FILES_OF_SYSTEMS = ("Thumbs.db", "desktop.ini", "Icon\r")


@dataclass
class Verified:
    problems: list[str] = field(default_factory=list)
    statement: Statement | None = None
    key: str = ""
    recomputed: int = 0
    imported: int = 0
    """Rubrics that have no votes to be recomputed from."""

    @property
    def in_words(self) -> list[str]:
        if self.problems or not self.statement:
            return self.problems
        return [
            f"{self.statement.name}, version {self.statement.version}, is as it was signed.",
            f"Rubrics that follow from their votes: {self.recomputed:,}. "
            f"Imported, with no votes: {self.imported:,}.",
            f"Digest: {self.statement.digest}",
            f"Key: {self.key}",
            PROVES,
        ]


def verify(folder: Path, key: str | None = None) -> Verified:
    found = Verified()
    if not (folder / STATEMENT).is_file():
        return Verified(
            [f"{folder} has no {STATEMENT}, so it is no whole release. Check the folder."]
        )
    try:
        statement, found.key = statement_in(folder)
    except ValueError:
        return Verified([f"{STATEMENT} is not as it was signed. Get a fresh copy."])
    found.statement = statement
    if study_id(found.key) != statement.study or (key and key.strip().lower() != found.key):
        found.problems.append(f"It is signed by another key: {found.key}.")
    found.problems += _changed_files(folder, statement)
    try:
        found.problems += () if found.problems else list(_miscounted(folder, statement, found))
    except (ValueError, LookupError, TypeError):
        found.problems.append(
            f"{DATA} and {VOTES} can't be counted: they are not in the right form."
        )
    return found


def statement_in(folder: Path) -> tuple[Statement, str]:
    return read_statement(_as_written(read_file(folder / STATEMENT)))


def _as_written(data: bytes) -> bytes:
    """Undo what Git on Windows does to line ends."""
    return data.replace(b"\r\n", b"\n")


def _has_digest(path: Path, digest: str) -> bool:
    data = read_file(path)
    return sha256(data) == digest or sha256(_as_written(data)) == digest


def files_under(folder: Path) -> Iterator[str]:
    """Yield the paths of all files but hidden ones, and what systems and tools leave behind."""
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parts
        if not (
            path.is_dir()
            or any(part.startswith(".") for part in parts)
            or parts[0] in _FOLDERS_OF_TOOLS
            or parts[-1] in _FILES_OF_SYSTEMS
        ):
            yield "/".join(parts)


def _changed_files(folder: Path, statement: Statement) -> list[str]:
    there = set(files_under(folder)) - {STATEMENT}
    if (
        SUMS not in there
        or sha256(sums := _as_written(read_file(folder / SUMS))) != statement.digest
    ):
        return [f"{SUMS} is missing or was changed. Get a fresh copy."]
    listed = {line[66:]: line[:64] for line in sums.decode(errors="replace").splitlines()}
    changed = (n for n in sorted(there & listed.keys()) if not _has_digest(folder / n, listed[n]))
    return [
        *(f"{name} was changed." for name in changed),
        *(f"{name} is missing." for name in sorted({DATA, VOTES, *listed} - there)),
        *(f"{name} was added." for name in sorted(there - {SUMS, *listed})),
    ]


def _miscounted(folder: Path, statement: Statement, found: Verified) -> Iterator[str]:
    lines = map(json.loads, read_file(folder / DATA).splitlines())
    ballots = map(PublishedVotes.model_validate_json, read_file(folder / VOTES).splitlines())
    for line, votes in zip(lines, ballots, strict=True):
        said = [
            (c["criterion_text"], c["points"], c["behavior_axis"]) for c in line["rubric_items"]
        ]
        counted = [
            (c.text, c.points, c.axis) for c in recount(votes, statement.rule, statement.axes)
        ]
        if line["id"] != votes.id or (votes.ballots and said != counted):
            yield f"The rubric of {line['id']} does not follow from its votes."
        found.recomputed += bool(votes.ballots)
        found.imported += not votes.ballots
