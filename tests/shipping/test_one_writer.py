"""Only `write_file` writes a file that leaves the data folder."""

import ast
import re
from pathlib import Path

import pytest

import mhbench_desktop

SOURCE = Path(mhbench_desktop.__file__).parent
WRITES = re.compile(
    r"\.(write_text|write_bytes|hardlink_to|symlink_to|extractall|to_csv)\("
    r"|\b(os\.(open|fdopen|replace|rename|link|truncate)|shutil\.(copy\w*|move|make_archive))\("
    r"|\b(mkstemp|NamedTemporaryFile|FileHandler|FileIO|QFile|QSaveFile|QPdfWriter|QImageWriter)\("
    r"|\b(open|ZipFile|GzipFile)\((.*, )?(mode=)?'[rbt]*[wax+][bt+]*'"
    r"|\b(save|savefig|Workbook)\((str\()?\w*(path|file|folder)\b"
    r"|\b\w*(path|file|partial|copy)\.(rename|replace)\([^,]*\)$"
)
INSIDE_THE_DATA_FOLDER = {
    "llm/model_files.py",
    "ui/shell/single_instance.py",
    "workflows/core/backups.py",
    "workflows/core/error_log.py",
    "workflows/core/home.py",
    "workflows/exchange/redacting.py",
    "workflows/exchange/restore.py",
}


def writes_in(source):
    calls = (ast.unparse(x) for x in ast.walk(ast.parse(source)) if isinstance(x, ast.Call))
    return [call for call in calls if WRITES.search(call)]


def test_no_other_code_writes_a_file():
    found = {
        name: calls
        for path in SOURCE.rglob("*.py")
        if not (name := path.relative_to(SOURCE).as_posix()).startswith("store/")
        and (calls := writes_in(path.read_text(encoding="utf-8")))
    }
    allowed = {"formats/files.py", *INSIDE_THE_DATA_FOLDER}
    assert {name: calls for name, calls in found.items() if name not in allowed} == {}


@pytest.mark.parametrize(
    "code",
    [
        "out.write_text(text)",
        'open(name, "w")',
        'out.open(mode="ab")',
        'zipfile.ZipFile(out, "w")',
        "shutil.copyfile(a, b)",
        "document.save(str(path))",
        "partial.replace(out)",
    ],
)
def test_other_ways_of_writing_are_noticed(code):
    assert writes_in(code)
