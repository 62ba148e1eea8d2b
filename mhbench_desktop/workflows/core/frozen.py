"""A workspace in which the study is as a release froze it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from mhbench_desktop.domain.publishing.releases import as_frozen, release_called
from mhbench_desktop.store.trial import TrialDatabase
from mhbench_desktop.workflows.core.workspace import Workspace


@contextmanager
def as_released(workspace: Workspace, version: str | None) -> Iterator[Workspace]:
    """With today's responses and verdicts. Without a version, it is the workspace itself."""
    if not version:
        yield workspace
        return
    study = workspace.as_coordinator()
    then = as_frozen(study, release_called(study, version))
    with closing(TrialDatabase(workspace.path, then.ledger)) as database:
        yield Workspace(database, workspace.keys)
