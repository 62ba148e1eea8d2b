"""The keys with which this laptop opens bundles."""

from mhbench_desktop.bundles.codes import code_for
from mhbench_desktop.bundles.opening import Keyring
from mhbench_desktop.workflows.core.workspace import Workspace


def keyring(workspace: Workspace) -> Keyring:
    me, secrets = workspace.identity, workspace.secrets()
    if secrets.study_secret is None:
        return Keyring([secrets.code], me.study)
    # One issue ahead too: another coordinator's bundle may be what brings news of it.
    issues = range(1, max(me.issue, workspace.study.code_issue(me.person)) + 2)
    codes = [code_for(secrets.study_secret, me.person, issue) for issue in issues]
    return Keyring(codes, me.study, secrets.study_secret)
