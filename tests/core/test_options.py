import pytest

from tsc.core.errors import OptionError
from tsc.core.options import convert, find_config, parse_assignments, read_toml
from tsc.sumo.conditions import Conditions


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"max_gren": 30}, "Did you mean 'max_green'"),
        ({"signal": {"A": {"yelow": 4}}}, "Did you mean 'yellow'"),
        ({"phase_order": "cylic"}, "Did you mean 'cyclic'"),
        ({"yellow": "soon"}, "yellow = 'soon'"),
        ({"yellow": "nan"}, "yellow"),
        ({"end": "inf"}, "end"),
        ({"demand_scale": 0}, "demand_scale"),
        ({"min_green": 20, "max_green": 10}, "shorter than min_green"),
    ],
)
def test_bad_values_are_named(values, message):
    with pytest.raises(OptionError, match=message):
        convert(values, Conditions)


def test_values_may_come_as_people_type_them():
    conditions = convert({"max-red": "90", "signals": "A, B"}, Conditions)
    assert (conditions.max_red, conditions.signals) == (90, ("A", "B"))
    assert convert({"signals": [209, "B"]}, Conditions).signals == ("209", "B")


def test_a_signals_own_rule_beats_the_runs_which_beats_the_preset():
    conditions = convert({"timing": "resco", "yellow": 4, "signal": {"A": {"yellow": 5}}}, Conditions)
    assert [conditions.rules(signal).yellow for signal in "AB"] == [5, 4]
    assert conditions.rules("A").all_red == 0


def test_set_needs_an_equals_sign():
    assert parse_assignments(["a = 1", "b=x=y"]) == {"a": "1", "b": "x=y"}
    with pytest.raises(OptionError, match="OPTION=VALUE"):
        parse_assignments(["a"])


@pytest.mark.parametrize("name", ["", ".", "nothing", "nothing.toml", "some/where"])
def test_a_missing_config_is_an_error_of_ours(name):
    with pytest.raises(OptionError, match=r"(?i)config"):
        find_config(name)


def test_toml_from_windows_is_read_and_broken_toml_is_placed(tmp_path):
    path = tmp_path / "a.toml"
    path.write_bytes(b"\xef\xbb\xbfseed = 3\r\n")
    assert read_toml(path) == {"seed": 3}
    path.write_text("seed = 3\nend = 1,5\n")
    with pytest.raises(OptionError, match="line 2"):
        read_toml(path)
