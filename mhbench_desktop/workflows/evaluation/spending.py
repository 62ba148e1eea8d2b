"""The tokens that each grader has used, so that graders can be compared on cost too."""

from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.checks.findings import Tokens
from mhbench_desktop.llm.runner import Tally
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.workflows.core.workspace import Workspace

_SPENT = Setting("tokens", Tokens, is_shown=False)


def tokens_of(workspace: Workspace, grader: Grader) -> Tokens:
    return workspace.recall(_SPENT.of(grader.id)) or Tokens()


def note_tokens(workspace: Workspace, grader: Grader, before: Tokens, tally: Tally) -> None:
    """`tally` is that of the whole run so far."""
    calls, used = tally.saved + tally.failures.total(), tally.usage
    if used.input_tokens or used.output_tokens:
        now = Tokens(
            before.calls + calls,
            before.input + used.input_tokens,
            before.output + used.output_tokens,
        )
        workspace.remember(_SPENT.of(grader.id), now)
