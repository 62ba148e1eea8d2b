"""Where the program starts."""

import sys
from contextlib import closing


def launch() -> None:
    """A double click gives no arguments, and so need not wait for the command line to load."""
    if sys.argv[1:]:
        from mhbench_desktop.cli.main import main

        main(prog_name="mhbench")
    else:
        from mhbench_desktop.ui.app import open_window
        from mhbench_desktop.workflows.home import Home

        with closing(Home()) as home:
            sys.exit(open_window(home, study=None, bundle=None, demo=False))
