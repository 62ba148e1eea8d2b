"""What is declared once: each text's sort, each kind's rules, and a laptop's settings."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from mhbench_desktop.domain.basics.texts import Holds, Prose, Unclassified, fields_of
from mhbench_desktop.domain.basics.values import Value
from mhbench_desktop.domain.core.body import KINDS, Body
from mhbench_desktop.store.plain_tables import ROWS
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.workflows.core.changes import Data, changed_since, versions

# Records and drafts are erased by their own shapes, and the others hold no text of the study's.
NOT_ROWS = {"records", "held", "drafts", "local", "deliveries", "activity", "_sqlite_migrations"}


@pytest.mark.parametrize("kind", KINDS)
def test_every_text_field_of_a_record_says_what_it_holds(kind):
    assert fields_of(KINDS[kind]).keys() == KINDS[kind].model_fields.keys()


def test_a_bare_text_field_is_refused_however_deep_it_lies():
    class Inner(Value):
        said: dict[str, tuple[str, ...]] | None = None

    class Outer(Value):
        note: Prose
        parts: tuple[Inner, ...]

    with pytest.raises(Unclassified, match=r"Inner\.said"):
        fields_of(Outer)


def test_every_text_column_says_what_it_holds(study):
    columns = study.workspace.db.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.type = 'TEXT'"
    )
    found = [(table, column) for table, column in columns if table not in NOT_ROWS]

    assert found and [each for each in found if each[1] not in ROWS.get(each[0], ())] == []
    assert ROWS["grading_failures"]["reason"] is Holds.PROSE


def test_a_kind_of_record_must_declare_rules_of_its_own():
    with pytest.raises(TypeError, match="declare its rules"):

        class Later(KINDS["settings"]):
            kind = "later"

    assert "later" not in KINDS and not hasattr(Body, "rules")


@pytest.mark.parametrize(
    ("kind", "value", "stored"),
    [
        (str, "", ""),
        (Path, Path("shared"), "shared"),
        (datetime, datetime(2026, 3, 4, tzinfo=UTC), "2026-03-04T00:00:00+00:00"),
        (list[str], ["c1"], '["c1"]'),
    ],
)
def test_a_setting_keeps_its_type_and_reads_what_earlier_releases_stored(
    study, kind, value, stored
):
    setting, workspace = Setting("tried", kind, is_shown=False), study.workspace
    workspace.remember(setting.of("one"), value)

    assert workspace.recall(setting.of("one")) == value == setting.parse(stored)
    assert workspace.recall(setting.of("other")) is None
    workspace.remember(setting.of("one"), None)
    assert workspace.recall(setting.of("one")) is None


def test_screens_are_read_again_only_when_a_shown_setting_changes(study):
    workspace, shown = study.workspace, Setting("shown", int, is_shown=True)
    workspace.remember(shown, 1)
    before = versions(workspace)

    workspace.remember(shown, 1)
    workspace.remember(Setting("hidden", int, is_shown=False), 2)
    assert changed_since(workspace, before) == Data(0)
    workspace.remember(shown, 2)
    assert changed_since(workspace, before) == Data.LAPTOP
