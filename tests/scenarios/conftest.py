from dataclasses import dataclass
from functools import partial
from xml.etree import ElementTree

import pytest

from tests.helpers import run_tsc
from tsc.sumo.tools import run_tool


@dataclass
class Run:
    trips: list
    walkers: list
    collisions: int
    log: str

    def mean_delay_s(self):
        delays = [float(trip.get("timeLoss")) + float(trip.get("departDelay")) for trip in self.trips]
        return sum(delays) / len(delays)


@pytest.fixture
def plain_sumo(tmp_path):
    """Run a scenario in SUMO itself, with its files checked against SUMO's rules."""

    def run(config, *options):
        trips, statistics, log = (tmp_path / name for name in ("trips.xml", "statistics.xml", "sumo.log"))
        outputs = ["--tripinfo-output", trips, "--statistic-output", statistics, "--error-log", log]
        run_tool("sumo", ["-c", config, *outputs, "--tripinfo-output.write-undeparted", *options])
        records = ElementTree.parse(trips)
        collisions = int(ElementTree.parse(statistics).find("safety").get("collisions"))
        return Run(records.findall("tripinfo"), records.findall("personinfo"), collisions, log.read_text())

    return run


@pytest.fixture
def tsc_scenario(tmp_path):
    """Run `tsc scenario` as a user does, in an empty folder."""
    return partial(run_tsc, "scenario", cwd=tmp_path)
