"""Opening a study whose entry in the keyring is gone."""

import click

from mhbench_desktop.cli.call import Call, Reply, command
from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.workflows.exchange import protecting


@command(main)
@click.option("--code", required=True, help="Your own code for this study.")
@click.option(
    "--keep-in-file", is_flag=True, help="While the keyring is locked or does not answer."
)
def unlock(call: Call, code: str, keep_in_file: bool) -> Reply:
    """Open a study whose entry in the keyring is gone, and put the entry back."""
    place = protecting.unlock(call.workspace, code, keep_in_file=keep_in_file)
    if place == "memory":
        raise UserError(
            "The code is right, but this computer's keyring is locked or does not answer. Nothing "
            "was changed. Unlock the keyring and try again or, to keep the key in the data folder "
            "until then, add --keep-in-file."
        )
    return Reply({"study": call.workspace.study.id, "kept_in": place}, [protecting.PLACES[place]])
