import importlib

import pytest

from tsc.core.options import describe
from tsc.sumo.conditions import Conditions


@pytest.mark.parametrize("name", ["simulate", "train", "compare", "tune"])
def test_every_described_condition_is_one_flag(name):
    flags = [flag.name for flag in importlib.import_module(f"tsc.cli.commands.{name}").command.params]
    assert {flags.count(option.name) for option in describe(Conditions) if option.description} == {1}
