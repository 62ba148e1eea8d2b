"""The recovery file: a coordinator's bundle to themselves, from which a study is rebuilt."""

import hashlib
import json
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from mhbench_desktop.bundles.encryption import AGE_SUFFIX
from mhbench_desktop.bundles.refusals import Damaged, ForSomeoneElse, NotABundle
from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.domain.basics.values import Progress, Value, content_id, no_progress
from mhbench_desktop.domain.core.study import Study, contents_digest, remembered
from mhbench_desktop.domain.exchange.redaction import (
    Phrase,
    affected_conversations,
    erased_phrases_in,
    erasures_digest,
    texts_in,
)
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.formats.files import read_file, write_file
from mhbench_desktop.store.plain_tables import results_size
from mhbench_desktop.store.settings import (
    Setting,
    revision,
)
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.private_files import read_private, write_private
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.exchange.finding import read_bundle
from mhbench_desktop.workflows.exchange.merge import merge_bytes
from mhbench_desktop.workflows.exchange.send import contents, seal_for


@dataclass(frozen=True)
class RecoveryState:
    path: Path | None
    """The file that is kept fresh, if there is one."""
    written_at: datetime | None
    """None if this laptop has never written one."""
    is_fresh: bool


class _Written(Value):
    path: Path
    keep_fresh: bool
    at: datetime
    sha256: str
    records: str
    results: str
    beside: frozenset[str] = frozenset()
    """The results files as this database left them."""
    encrypted: bool = False
    erasures: str = ""


_LAST_WRITTEN = Setting("recovery", _Written, is_shown=True)


def write_recovery(
    workspace: Workspace,
    path: Path,
    keep_fresh: bool = False,
    progress: Progress = no_progress,
    *,
    encrypted: bool = False,
) -> list[Path]:
    """Returns the file, then each model's results file beside it, which is plain by default."""
    return _write(workspace, path.absolute(), keep_fresh, encrypted, progress, with_results=True)


def recovery_state(workspace: Workspace) -> RecoveryState:
    last = workspace.recall(_LAST_WRITTEN)
    if last is None:
        return RecoveryState(None, None, False)
    now = contents_digest(workspace.study), _results_digest(workspace)
    is_fresh = (last.records, last.results) == now and (not last.keep_fresh or last.path.exists())
    return RecoveryState(last.path if last.keep_fresh else None, last.at, is_fresh)


def refresh_recovery(workspace: Workspace) -> bool:
    """Writes the file again if it is kept fresh and stale, or holds erased text. Says if it did."""
    last = workspace.recall(_LAST_WRITTEN)
    if last is None:
        return False
    holds_erased_text = last.erasures != erasures_digest(workspace.study) and last.path.exists()
    if not holds_erased_text and (not last.keep_fresh or recovery_state(workspace).is_fresh):
        return False
    with_results = last.results != _results_digest(workspace) or not last.path.exists()
    _write(
        workspace,
        last.path,
        last.keep_fresh,
        last.encrypted,
        no_progress,
        with_results=with_results,
    )
    return True


def erase_beside_recovery(workspace: Workspace, phrase: Phrase) -> None:
    refresh_recovery(workspace)
    if last := workspace.recall(_LAST_WRITTEN):
        _redact_others_results(workspace, last.path, (), [phrase])


def _write(
    workspace: Workspace,
    path: Path,
    keep_fresh: bool,
    encrypted: bool,
    progress: Progress,
    *,
    with_results: bool,
) -> list[Path]:
    # Imported here, as a reviewer's window asks for a refresh too and should start quickly.
    from mhbench_desktop.workflows.evaluation.result_files import export_all_results

    workspace.as_coordinator()
    last, me = workspace.recall(_LAST_WRITTEN), workspace.identity.person
    progress(0, 2)
    is_taken_in = _take_in_first(workspace, path, last)
    records, results = contents_digest(workspace.study), _results_digest(workspace)
    data = seal_for(workspace, me, contents(workspace, me))
    write_file(path, data, supersedes=is_taken_in)
    progress(1, 2)
    _keep_others_results(workspace, path, last, encrypted)
    beside = []
    if with_results:
        beside = export_all_results(workspace, path.parent, path.stem, encrypted=encrypted)
        _drop_other_forms(beside)
    erasures = erasures_digest(workspace.study)
    if erasures and (with_results or not last or last.erasures != erasures):
        _redact_others_results(workspace, path, set(map(_stamp, beside)), [])
    # A copy made once, for a drawer, leaves the file that is kept fresh as it was.
    if keep_fresh or not (last and last.keep_fresh) or last.path == path:
        written = _Written(
            path=path,
            keep_fresh=keep_fresh or bool(last and last.keep_fresh),
            at=clock.now(),
            sha256=hashlib.sha256(data).hexdigest(),
            records=records,
            results=results,
            beside=frozenset(map(_stamp, _results_files(path))),
            encrypted=encrypted,
            erasures=erasures,
        )
        workspace.remember(_LAST_WRITTEN, written)
    return [path, *beside]


def _take_in_first(workspace: Workspace, path: Path, last: _Written | None) -> bool:
    """Merge the file that is about to be overwritten: after a restore it is ahead of the study."""
    if not path.is_file():
        return False
    data = read_bundle(path)
    if last and last.sha256 == hashlib.sha256(data).hexdigest():
        return True
    try:
        with suppress(Damaged, NotABundle):
            merge_bytes(workspace, data)
            return True
    except ForSomeoneElse as error:
        raise UserError(
            translatable(
                "{path} is a bundle of another study or person, and was left as it is. "
                "Choose another name for the recovery file."
            ),
            path=path,
        ) from error
    return False


def _keep_others_results(
    workspace: Workspace, path: Path, last: _Written | None, encrypted: bool
) -> None:
    """Copy aside the results files that this database did not write: they may be the only copy."""
    for file in _results_files(path):
        if not (last and _stamp(file) in last.beside):
            name = f"{file.name}.before-{clock.now():%Y%m%d-%H%M%S}"
            if encrypted and file.suffix != AGE_SUFFIX:
                write_private(workspace, file.with_name(name + AGE_SUFFIX), read_file(file))
            else:
                write_file(file.with_name(name), read_file(file))


def _drop_other_forms(written: Iterable[Path]) -> None:
    """A plain file must not stay beside its encrypted successor, nor the reverse."""
    for file in written:
        is_encrypted = file.suffix == AGE_SUFFIX
        other = file.with_suffix("") if is_encrypted else file.with_name(file.name + AGE_SUFFIX)
        with suppress(OSError):
            other.unlink()


def _redact_others_results(
    workspace: Workspace, path: Path, fresh: Collection[str], known: Sequence[Phrase]
) -> None:
    """Erase from earlier copies, and from the files of models that this laptop does not have."""
    from mhbench_desktop.formats.runs import RESULT_LINE

    study, secret = workspace.study, workspace.study_secret()
    for file in _results_files(path, "*.results.jsonl*"):
        if _stamp(file) in fresh:
            continue
        with suppress(ValueError, UserError):
            lines = read_private(workspace, file).decode().removesuffix("\n").split("\n")
            around = (x for x in lines if json.loads(x).get("id") in affected_conversations(study))
            clues = [text for line in around for text in texts_in(line, RESULT_LINE)]
            redacted = lines
            for phrase in (*known, *erased_phrases_in(study, clues, secret)):
                redacted = [phrase.erase_in_json(line, RESULT_LINE) for line in redacted]
            if redacted != lines:
                write_private(
                    workspace,
                    file,
                    "".join(f"{line}\n" for line in redacted).encode(),
                    supersedes=True,
                )


def _results_files(path: Path, *patterns: str) -> list[Path]:
    patterns = patterns or ("*.results.jsonl", f"*.results.jsonl{AGE_SUFFIX}")
    files = (file for pattern in patterns for file in path.parent.glob(pattern))
    return [file for file in files if file.name.startswith(f"{path.stem}-")]


def _stamp(file: Path) -> str:
    return f"{file.name} {file.stat().st_size} {file.stat().st_mtime_ns}"


def _results_digest(workspace: Workspace) -> str:
    """Results files are large, so they are written again only when what they hold has changed."""
    size, study = results_size(workspace.db), workspace.study
    if not any(size):
        return ""
    return content_id(*size, revision(workspace.db, "results") or "", _rubrics_digest(study))


@remembered
def _rubrics_digest(study: Study) -> str:
    erased = (record.erasure for record in study.ledger if record.erasure)
    return content_id(
        *sorted(erased), repr([(study.labels(c), r) for c, r in rubrics(study).items()])
    )
