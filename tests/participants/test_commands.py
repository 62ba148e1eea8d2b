import json

import pytest

from mhbench_desktop.workflows.demo.cast import COORDINATOR, LEFT_UNMATCHED
from tests.model_server import ModelServer

EMPATHY = "empathy_emotional_attunement_and_support"


@pytest.fixture
def home(demo):
    return demo.home(COORDINATOR).folder


def unmatched(mhbench, home):
    conversations = mhbench(home, "user-panel", "criteria")["conversations"]
    return next(each for each in conversations if each["conversation"] == LEFT_UNMATCHED)


def test_a_models_suggestions_are_labelled_and_count_only_once_matched(mhbench, home):
    opinion = {"relation": "aligned", "number": 1, "axis": EMPATHY}
    with ModelServer(lambda body: json.dumps(opinion)) as server:
        server.answer_in_turn(json.dumps(opinion | {"number": 99}))
        ask = ["user-panel", "suggest", "--model", "helper", "--base-url", server.url]
        assert mhbench(home, *ask, status=1) == {"suggested": 2, "failed": 1}
        assert mhbench(home, *ask) == {"suggested": 1, "failed": 0}
    assert mhbench(home, "user-panel", "compare")["awaiting_matches"] == 1

    for lay in unmatched(mhbench, home)["participants"]:
        assert (lay["suggestion"]["model"], lay["match"]) == ("helper", None)
        options = ["--expert", lay["suggestion"]["expert"], "--axis", EMPATHY]
        mhbench(home, "user-panel", "match", lay["id"], "aligned", *options)

    compared = mhbench(home, "user-panel", "compare")
    assert (compared["conversations"], compared["awaiting_matches"]) == (6, 0)


def test_a_match_names_a_known_criterion_and_axis(mhbench, home):
    lay = unmatched(mhbench, home)["participants"][0]["id"]

    for arguments, complaint in [
        (["nobody's", "user_only", "--axis", EMPATHY], "No participant's criterion"),
        ([lay, "aligned", "--expert", "gone", "--axis", EMPATHY], "no criterion gone"),
        ([lay, "user_only", "--axis", "kindness"], "kindness is no axis"),
    ]:
        assert complaint in mhbench(home, "user-panel", "match", *arguments, status=1)["error"]


def test_the_report_and_the_spreadsheet_hold_the_comparison_but_no_response(
    mhbench, home, tmp_path
):
    mhbench(home, "report", tmp_path / "report.html")
    mhbench(home, "user-panel", "compare", "--to", tmp_path / "panel.csv")

    for name in ("report-supplement.html", "panel.csv"):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert "Expert-only" in text
        assert "Participants minus clinicians" in text
        assert "reads like a leaflet" not in text
