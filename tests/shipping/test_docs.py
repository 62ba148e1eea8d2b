import re
from pathlib import Path

from mhbench_desktop.domain.core.body import KINDS
from scripts.command_reference import PAGE, reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("resources/help/*.md")]


def test_the_command_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m scripts.command_reference"


def test_every_kind_of_record_is_specified():
    specification = (ROOT / "docs" / "bundles.md").read_text("utf-8")

    assert [kind for kind in KINDS if f"`{kind}`" not in specification] == []


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    links = {
        (page, (page.parent / target).resolve())
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    }

    assert [link for link in links if not link[1].exists()] == []
    assert [page for page in PAGES[1:] if (PAGES[0], page.resolve()) not in links] == []
