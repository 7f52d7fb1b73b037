from pathlib import Path

import pytest

from tests.helpers import read_rows
from tsc.core.errors import TscError
from tsc.storage.tables import unescape, write_csv


def test_text_stays_text_in_a_spreadsheet_and_comes_back_unchanged(tmp_path):
    names = ["=1+1", "-23#0", "'quoted", "Église", "a,b\nc"]
    write_csv(tmp_path / "t.csv", ["id", "delay_s"], [{"id": name, "delay_s": float("nan")} for name in names])
    rows = read_rows(tmp_path / "t.csv")
    assert not any(row["id"].startswith(("=", "-")) or row["delay_s"] for row in rows)
    assert [unescape(row["id"]) for row in rows] == names


def in_use(times, monkeypatch):
    """Refuse to rename as Windows does while a program has the file open."""
    refusals, replace = iter(range(times)), Path.replace

    def refusing(source, target):
        if next(refusals, None) is None:
            return replace(source, target)
        error = PermissionError()
        error.winerror = 32
        raise error

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr("tsc.storage.files._MOVE_PAUSE_S", 0)


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, monkeypatch):
    in_use(3, monkeypatch)
    write_csv(tmp_path / "t.csv", ["id"], [{"id": "new"}])
    assert read_rows(tmp_path / "t.csv") == [{"id": "new"}]


def test_a_file_that_stays_open_is_named_and_left_whole(tmp_path, monkeypatch):
    write_csv(tmp_path / "t.csv", ["id"], [{"id": "old"}])
    in_use(1000, monkeypatch)
    with pytest.raises(TscError, match=r"t\.csv' is open in another program"):
        write_csv(tmp_path / "t.csv", ["id"], [{"id": "new"}])
    assert [read_rows(path) for path in tmp_path.iterdir()] == [[{"id": "old"}]]
