from collections import Counter
from xml.etree import ElementTree

import pytest

from tests.helpers import episode_of, scenario_path
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.tools import run_tool


def test_each_crossings_count_and_longest_wait_agree_with_plain_sumos_positions(tmp_path):
    config, positions = scenario_path("pedestrian-crossings"), tmp_path / "fcd.xml"
    run_tool("sumo", ["-c", config, "--seed", 1, "--end", 300, "--fcd-output", positions])
    stood_s, waits_s = Counter(), {}
    for person in ElementTree.parse(positions).iter("person"):
        name, edge = person.get("id"), person.get("edge")
        if edge.startswith(":C_c"):
            waits_s.setdefault(edge, {}).setdefault(name, stood_s.pop(name, 0))
        elif edge.startswith(":C_w"):
            stood_s[name] += float(person.get("speed")) < 0.1

    rows = episode_of(config, "existing", 1, EpisodeOptions(details=True), end=300).tables["crossings"]
    assert sum(map(len, waits_s.values())) > 10
    still_waiting = sum(row["walkers"] - len(waits_s.get(row["crossing"], ())) for row in rows)
    assert still_waiting == pytest.approx(sum(map(bool, stood_s.values())), abs=1)
    for row in (row for row in rows if row["crossing"] in waits_s):
        assert row["walkers"] >= len(waits_s[row["crossing"]])
        assert row["max_wait_s"] == pytest.approx(max(waits_s[row["crossing"]].values()), abs=2)
