import pytest

from tsc.core.errors import OptionError
from tsc.core.options import convert
from tsc.experiments.compare.controller_list import read_controller_list
from tsc.experiments.compare.request import CompareRequest, expand_seeds


def read(text, **settings):
    return read_controller_list(convert({"controllers": text}, CompareRequest).controllers, settings)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("existing,uniform[green_s=9],dqn=some/where", ["existing", "uniform", "dqn"]),
        ("uniform,uniform[green_s=9],uniform[label=slow]", ["uniform", "uniform[green_s=9]", "slow"]),
        ("uniform,uniform", ["uniform", "uniform#2"]),
        ("dqn=/runs/a,dqn=/runs/b", ["dqn=a", "dqn=b"]),
        ("dqn=/runs/a/model.safetensors,dqn=b/model.safetensors", [f"dqn={at}/model.safetensors" for at in "ab"]),
    ],
)
def test_labels_are_the_shortest_that_differ(text, labels):
    assert [entry.label for entry in read(text)] == labels


def test_brackets_hold_several_options_and_lists():
    first, second = read("dqn[hidden=8,4,network=independent]=a=b,existing")
    assert (first.options, first.model, second.controller) == (
        {"hidden": "8,4", "network": "independent"},
        "a=b",
        "existing",
    )


def test_set_goes_to_those_that_have_the_option_unless_it_names_one():
    settings = {"green_s": 30, "c.green-s": 40, "max-pressure": {"hold_s": 2}}
    entries = read("existing,uniform[label=a],uniform[label=b,green_s=9],uniform[label=c],max-pressure", **settings)
    assert [entry.options for entry in entries] == [
        {},
        {"green_s": 30},
        {"green_s": "9"},
        {"green_s": 40},
        {"hold_s": 2},
    ]


def test_seeds_are_sorted_and_count_once():
    assert expand_seeds(("7", "1-3", 2), "--seeds") == [1, 2, 3, 7]


@pytest.mark.parametrize("seeds", ["3-1", "one", "-1", "1-1999999999", "2000000000", ""])
def test_bad_seeds_are_refused(seeds):
    with pytest.raises(OptionError, match="--seeds"):
        expand_seeds((seeds,), "--seeds")
