"""Kills the process 500 times while it saves, merges, grades, migrates and sends.

Run it from the checkout: python -m benchmarks.soak
"""

import random
import tempfile
from pathlib import Path

from tests import kills

KILLS = 500


def main():
    each = KILLS // len(kills.ACTIONS)
    with tempfile.TemporaryDirectory() as folder, kills.model_server() as server:
        world = kills.World(Path(folder), server.url)
        for action in kills.ACTIONS:
            kills.kill_repeatedly(action, world, each, random.Random(1))
            print(f"{type(action).__name__}: {each} kills, and every check held", flush=True)


if __name__ == "__main__":
    main()
