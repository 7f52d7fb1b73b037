import json

import pytest

from tests.storage.contents import contents, put
from tsc.core.errors import TscError
from tsc.storage.listing import LIST_FILE
from tsc.storage.output import OutputFolder

FIRST = {"run.json": b"first", "replay.csv": b"first", "sumo/queues.xml": b"first"}
SECOND = {"run.json": b"second", "sumo/stops.xml": b"second"}


def write(folder, files, overwrite=True, command="simulate", inputs=()):
    with OutputFolder(folder, command, inputs).replacing(overwrite) as draft:
        put(draft, files)


def visible(folder):
    return contents(folder, "**/[!.]*")


def test_a_failure_leaves_nothing_not_even_the_folders_above(tmp_path):
    with pytest.raises(TypeError):
        write(tmp_path / "a" / "b" / "out", FIRST | {"half": None})
    assert list(tmp_path.iterdir()) == []


def test_a_result_and_its_report_are_replaced_when_asked_and_nothing_else(tmp_path):
    write(tmp_path, FIRST)
    write(tmp_path, {"report.html": b"page", "exports/tables/a.md": b"table"}, command="report")
    put(tmp_path, mine := {"notes.txt": b"mine", "sumo/my.sumocfg": b"mine", "exports/paper.tex": b"mine"})
    with pytest.raises(TscError, match="--overwrite"):
        write(tmp_path, SECOND, overwrite=False)
    with pytest.raises(TscError, match="holds a result of `tsc simulate`"):
        write(tmp_path, SECOND, command="retime")
    write(tmp_path, SECOND)
    assert visible(tmp_path) == SECOND | mine
    assert {path.name for path in tmp_path.glob(".*")} == {LIST_FILE}
    assert not (tmp_path / "exports" / "tables").exists()


@pytest.mark.parametrize(
    "theirs",
    [
        {"thesis.tex": b""},
        {"run.json": b'{"command": "simulate", "format_version": 1}', "summary.csv": b"mine"},
        {"run.json": b"[]"},
        {"scenario.toml": b"seed = 3"},
    ],
)
@pytest.mark.parametrize("command", ["simulate", "scenario"])
def test_someone_elses_folder_is_never_overwritten(tmp_path, theirs, command):
    put(tmp_path, theirs)
    with pytest.raises(TscError, match="did not write"):
        write(tmp_path, FIRST, command=command)
    assert contents(tmp_path) == theirs


def test_a_users_file_in_the_way_and_an_input_are_refused(tmp_path):
    write(tmp_path, FIRST)
    put(tmp_path, {"sumo/stops.xml": b"mine"})
    before = contents(tmp_path)
    with pytest.raises(TscError, match=r"stops\.xml' was not written by tsc"):
        write(tmp_path, SECOND)
    with pytest.raises(TscError, match=r"queues\.xml' is an input"):
        write(tmp_path, FIRST, inputs=[tmp_path / "sumo" / ".." / "sumo" / "queues.xml"])
    assert contents(tmp_path) == before


def test_an_edited_file_is_set_aside(tmp_path, caplog):
    write(tmp_path, FIRST)
    put(tmp_path, {"replay.csv": b"edited"})
    write(tmp_path, SECOND)
    assert visible(tmp_path) == SECOND | {"earlier/1/replay.csv": b"edited"}
    assert str(tmp_path / "earlier" / "1") in caplog.text


def test_hidden_leftovers_do_not_block_a_folder(tmp_path):
    write(tmp_path, {"run.json": b"first"})
    (tmp_path / "run.json").unlink()
    (tmp_path / ".result.1.partial").mkdir()
    write(tmp_path, SECOND, overwrite=False, command="retime")
    assert visible(tmp_path) == SECOND


def test_a_list_cannot_name_files_outside_its_folder(tmp_path):
    outside = tmp_path / "thesis.tex"
    outside.touch()
    listed = {"simulate": {"../thesis.tex": "any", str(outside): "any"}}
    put(tmp_path / "out", {LIST_FILE: json.dumps(listed).encode()})
    write(tmp_path / "out", FIRST)
    assert outside.exists()


def test_a_scenario_with_no_list_is_overwritten_and_none_of_its_files_lost(tmp_path):
    old = {"scenario.toml": b"seed = 1", "a.sumocfg": b"old", "a.net.xml": b"edited", "a.rou.xml": b"old"}
    put(tmp_path, old | {"b.net.xml": b"mine"})
    write(tmp_path, new := dict.fromkeys(old, b"new"), command="scenario")
    assert visible(tmp_path) == new | {"b.net.xml": b"mine"} | {f"earlier/1/{name}": old[name] for name in old}
