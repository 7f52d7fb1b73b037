import re

import pytest

from tests.helpers import ROOT
from tsc.scenarios.planned import load_planned
from tsc.signals.cabinet import PhaseTiming, SignalTiming
from tsc.sumo.conditions import Conditions

PAGE = (ROOT / "docs" / "reference" / "timing-file.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", PAGE, re.S), ids=["rings", "stages"])
def test_each_example_fits_the_bundled_junction(tmp_path, example):
    (tmp_path / "timing.toml").write_text(example)
    assert load_planned("junction", Conditions(plan=str(tmp_path))).planned[0].get("id") == "J1"


def test_every_key_is_described():
    keys = {*SignalTiming.__struct_fields__, *PhaseTiming.__struct_fields__}
    assert {key for key in keys if not re.search(rf"[`.]{key}\b", PAGE)} == set()
