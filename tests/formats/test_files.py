import errno
import os

import pytest

from mhbench_desktop.domain.basics.errors import BadInput, UserError
from mhbench_desktop.formats.files import read_file, write_file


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
