import pytest

from mhbench_desktop.domain.basics import languages
from mhbench_desktop.domain.basics.labels import LANGUAGE
from mhbench_desktop.ui import names


@pytest.mark.parametrize(
    ("code", "name"),
    [("tl", "Tagalog"), ("pt-BR", "Portuguese"), ("bn", "Bengali"), ("{klingon}", "{klingon}")],
)
def test_the_window_and_the_report_name_a_language_alike(qapp, code, name):
    assert names.group_name(LANGUAGE, code) == languages.language_name(code) == name
