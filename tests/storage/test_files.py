from tests.helpers import read_rows
from tsc.storage.tables import unescape, write_csv


def test_text_stays_text_in_a_spreadsheet_and_comes_back_unchanged(tmp_path):
    names = ["=1+1", "-23#0", "'quoted", "Église", "a,b\nc"]
    write_csv(tmp_path / "t.csv", ["id", "delay_s"], [{"id": name, "delay_s": float("nan")} for name in names])
    rows = read_rows(tmp_path / "t.csv")
    assert not any(row["id"].startswith(("=", "-")) or row["delay_s"] for row in rows)
    assert [unescape(row["id"]) for row in rows] == names
