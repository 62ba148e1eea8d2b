import os
import random

import pytest

from tests import kills


@pytest.mark.skipif(os.name == "nt", reason="needs fork")
def test_a_killed_process_leaves_each_action_whole_or_absent(tmp_path):
    with kills.model_server() as server:
        world = kills.World(tmp_path, server.url)
        for action in kills.ACTIONS:
            kills.kill_repeatedly(action, world, 2, random.Random(1))
