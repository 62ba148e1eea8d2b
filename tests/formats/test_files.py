import errno
import os

import pytest

from mhbench_desktop.domain.basics.errors import BadInput, UserError
from mhbench_desktop.formats.files import Writer, read_file, write_file, writing_as


@pytest.mark.parametrize(
    ("fault", "words"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "drive is connected")],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, fault, words):
    def fail(handle):
        raise OSError(fault, os.strerror(fault))

    path = tmp_path / "rubrics.jsonl"
    write_file(path, b"old")
    monkeypatch.setattr(os, "fsync", fail)

    with pytest.raises(UserError, match=words):
        write_file(path, b"new")

    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


def test_writing_to_a_stick_that_is_gone_says_so(tmp_path):
    with pytest.raises(UserError, match="folder exists"):
        write_file(tmp_path / "stick" / "file", b"")


def test_a_missing_an_oversized_and_a_folder_are_each_named(tmp_path):
    (tmp_path / "big").write_bytes(b"12345")

    for name, words in [("gone", "no such file"), ("big", "over the limit"), ("", "a folder")]:
        with pytest.raises(BadInput, match=words):
            read_file(tmp_path / name, limit=4)


def held(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@pytest.fixture(params=["disk", "stick without links"])
def write(request, tmp_path, monkeypatch):
    def refuse(*paths, **options):
        raise PermissionError

    def write(data, command="export", study="s"):
        with writing_as(writer := Writer(tmp_path / "home", command, study)):
            write_file(tmp_path / "f.csv", data)
        return [each.path.name for each in writer.kept]

    if request.param != "disk":
        monkeypatch.setattr(os, "link", refuse)
    return write


def test_only_a_commands_own_unchanged_output_is_replaced(write, tmp_path):
    assert write(b"1") == write(b"2") == write(b"2", "report") == []
    assert write(b"3") == ["f.kept-1.csv"]
    assert write(b"4", study="other") == ["f.kept-2.csv"]
    for _ in range(2):
        (tmp_path / "f.csv").write_bytes(b"edited")
        assert write(b"5", study="other") == ["f.kept-3.csv"]

    assert sorted(held(tmp_path).values()) == [b"2", b"3", b"5", b"edited"]


@pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege there")
def test_a_link_is_kept_and_not_written_through(write, tmp_path):
    (tmp_path / "source").write_bytes(b"mine")
    (tmp_path / "f.csv").symlink_to("source")
    write(b"new")
    assert held(tmp_path) == {"source": b"mine", "f.kept-1.csv": b"mine", "f.csv": b"new"}


def test_a_file_that_cannot_be_replaced_stays_as_it_was(write, tmp_path, monkeypatch):
    def refuse(*paths):
        raise PermissionError(errno.EACCES, "open in Excel")

    (tmp_path / "f.csv").write_bytes(b"mine")
    monkeypatch.setattr(type(tmp_path), "replace", refuse)
    with pytest.raises(UserError, match="open in another program"):
        write(b"new")
    assert held(tmp_path) == {"f.csv": b"mine"}


@pytest.mark.parametrize("name", ["s.sqlite", "s.SQLite", "s.sqlite-journal"])
def test_a_studys_own_file_is_never_written(tmp_path, name):
    with pytest.raises(UserError, match="study's own file"):
        write_file(tmp_path / name, b"")


def test_what_a_killed_write_left_is_cleared_once_it_is_old(tmp_path):
    for name in (".mhbench-old.tmp", ".mhbench-busy.tmp"):
        (tmp_path / name).touch()
    os.utime(tmp_path / ".mhbench-old.tmp", (0, 0))
    write_file(tmp_path / "f", b"")
    assert held(tmp_path).keys() == {".mhbench-busy.tmp", "f"}


def test_a_command_says_what_it_kept(study, mhbench, tmp_path):
    def export(what):
        return mhbench(study.coordinator.home.folder, "export", what, tmp_path / "f.xlsx")

    assert "kept_files" not in export("spreadsheet") | export("spreadsheet")
    assert export("roster-template")["kept_files"] == [str(tmp_path / "f.kept-1.xlsx")]
