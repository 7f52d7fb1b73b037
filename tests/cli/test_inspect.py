import re

import pytest
from click.testing import CliRunner
from matplotlib.image import imread

from tests.derived import derived, program
from tests.helpers import scenario_path
from tsc.cli import cli
from tsc.controllers.registry import BUILT_IN
from tsc.core.errors import TscError


def tsc(*arguments):
    """The output, with runs of spaces as one."""
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return re.sub(" +", " ", result.output)


def test_greens_approaches_and_the_timing_that_will_apply_are_listed():
    text = tsc("inspect", scenario_path("long-minimum"), "--yellow", 4, "--phase-order", "cyclic")
    assert "0 GGgrrrGGgrrr SB lTR, NB lTR 60 45 4 6" in text
    assert "1 rrrGGgrrrGGg WB lTR, EB lTR 24 10 4 6" in text
    assert "maximum red 120 s, cyclic order" in text
    assert re.search(r"N_C southbound - 1 50 \d+", text)
    assert "No problems found" in text


@pytest.mark.parametrize(
    ("name", "flags", "words"),
    [
        ("rail-crossing", "", "RS: rail signal"),
        ("ramp-meter", "", "fewer than two greens"),
        ("gridlock", "--signals A", "B: not chosen"),
        ("gridlock", "--demand-scale 2", "about 1,200 vehicles (7,200 an hour)"),
        ("gzip-accents", "", "Signal Église"),
        ("no-signals", "", "no signal to control"),
        ("no-vehicles", "", "Nobody is due"),
        ("no-yellows", "", "no yellow on links 0, 1, 2"),
        ("unsorted-departures", "", "not sorted"),
        ("additional-program", "", "keep the greens of 'peak'"),
        ("additional-program", "--min-green 45", "add up to 135 s of red"),
        ("long-minimum", "--max-green 30", "45 s outranks"),
    ],
)
def test_what_is_left_alone_or_amiss_is_said(name, flags, words):
    assert words in tsc("inspect", scenario_path(name), *flags.split())


def test_a_link_that_is_never_green_is_named(tmp_path):
    shut = program("30 GGrrrrGGgrrr", "2 yyrrrryyyrrr", "30 rrrGGgrrrGGg", "3 rrryyyrrryyy")
    text = tsc("inspect", derived("no-vehicles", tmp_path, additional=shut))
    assert "never green on link 2." in text
    assert "under 3 s on links 0, 1, 6, 7, 8." in text


def test_a_yellow_trap_in_the_program_is_named(tmp_path):
    lagging = program(
        "30 GGgrrrGGgrrr", "3 yyyrrrGGgrrr", "8 rrrrrrGGGrrr", "3 rrrrrryyyrrr", "30 rrrGGgrrrGGg", "3 rrryyyrrryyy"
    )
    assert "yellow trap on link 2:" in tsc("inspect", derived("no-vehicles", tmp_path, additional=lagging))


def test_a_bad_route_shows_before_any_run():
    with pytest.raises(TscError, match="no_such_edge"):
        tsc("inspect", scenario_path("unknown-edge-mid-run"))


def test_the_drawing_shows_greens_and_is_not_overwritten_unasked(tmp_path):
    arguments = "inspect", scenario_path("pedestrian-crossings"), "--draw", tmp_path / "phases.png"
    tsc(*arguments)
    red, green, blue, _ = imread(tmp_path / "phases.png").T
    assert ((green > red + 0.3) & (green > blue + 0.2)).sum() > 1000
    with pytest.raises(TscError, match="--overwrite"):
        tsc(*arguments)
    assert [path.name for path in tmp_path.iterdir()] == ["phases.png"]


@pytest.mark.parametrize("name", ["mine.png", "mine.svg", "mine.pdf"])
def test_only_a_drawing_of_its_own_is_replaced(tmp_path, name):
    arguments = "inspect", scenario_path("five-arm"), "--overwrite", "--draw", tmp_path / name
    tsc(*arguments)
    assert "Drawing:" in tsc(*arguments)
    (tmp_path / name).write_bytes(b"a photograph")
    with pytest.raises(TscError, match="not drawn by tsc"):
        tsc(*arguments)
    assert (tmp_path / name).read_bytes() == b"a photograph"


def test_controllers_and_their_options_are_listed():
    listed = tsc("controllers")
    assert all(f"\n {name} " in listed for name in BUILT_IN)
    assert "Teacher: lookahead." in " ".join(listed.split())
    assert "epsilon 0.04 1 Share of" in (dqn := tsc("controllers", "dqn"))
    assert "variant=paper: form DQN, a network for each signal teacher none" in " ".join(dqn.split())
    with pytest.raises(TscError, match="Did you mean 'webster'"):
        tsc("controllers", "webstr")
