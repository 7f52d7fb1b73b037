"""On scenarios drawn from SUMO's features, `existing` equals plain `sumo` in who was due and in delay.

Set TSC_DRAWS to try more of them.
"""

import os
from random import Random
from xml.etree import ElementTree

import pytest

from tests.derived import write_config
from tests.helpers import DATA, episode_of
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.tools import run_tool

NET = DATA / "cases/no-end-riders-wait/net.net.xml"
WAYS = [("WC", "CE"), ("NC", "CS")]
NO_RECORD = ['<param key="has.tripinfo.device" value="false"/>', '<param key="device.tripinfo.probability" value="0"/>']


def draw_demand(random, begin, end):
    """Departure times, each with its XML. The ids of cars that no driver ever starts begin with `idle`."""
    for number in range(random.randint(4, 9)):
        start, goal = random.choice(WAYS)
        way, kind = f'from="{start}" to="{goal}"', f'type="{random.choice(["car", "truck", "mix"])}"'
        at = random.choice([begin, end, end - 0.4, end + 20, *[round(random.uniform(begin, end), 1)] * 6])
        stop = f'<stop lane="{start}_0" startPos="60" endPos="90" duration="{random.randint(5, 40)}"'
        who, trigger, carried = random.choice(
            [("person", "triggered", "ride"), ("container", "containerTriggered", "transport")]
        )
        rate = random.choice(['period="7"', 'period="1"', 'period="exp(0.1)"', 'probability="0.1"', 'perHour="400"'])
        until = random.choice([f'end="{at + 80}"', 'number="6"' if at < end else f'end="{at + 9}"'])
        feature = random.choice(["trip", "flow", "flow", "stop", "line", "own car", "idle", "stranded", "late"])
        if feature == "trip":
            yield at, f'<trip id="trip{number}" depart="{at}" {way} {kind}/>'
        elif feature == "flow":
            yield at, f'<flow id="flow{number}" begin="{at}" {until} {rate} {way} {kind}/>'
        elif feature == "stop":
            parks = random.choice(["true", "false"])
            yield at, f'<trip id="stop{number}" depart="{at}" {way}>{stop} parking="{parks}"/></trip>'
        elif feature == "late":
            yield end + 700, f'<flow id="late{number}" begin="{end + 700}" end="{end + 712}" period="4" {way}/>'
        elif feature == "idle":
            yield begin, f'<vehicle id="idle{number}" depart="{trigger}"><route edges="{start} {goal}"/></vehicle>'
        else:
            place = "0" if feature == "own car" else "75"
            ride = f'<{carried} {way} lines="v{number}"/>'
            rider = f'<{who} id="rider{number}" depart="{at}" departPos="{place}">{ride}</{who}>'
            if feature == "own car":
                car = (
                    f'<vehicle id="v{number}" type="truck" depart="{trigger}"><route edges="{start} {goal}"/></vehicle>'
                )
                rider = car + rider
            yield at, rider
            if feature == "line":
                bus = f'id="bus{number}" line="v{number}" type="truck" begin="{at + 30}" end="{at + 90}" period="40"'
                yield at + 30, f"<flow {bus} {way}>{stop}/></flow>"


def draw_scenario(seed, folder):
    """The scenario, its twin in which SUMO records every vehicle, and its end if it has one."""
    random = Random(seed)
    begin = random.choice([0, 0, 45, 25200])
    end = begin + random.choice([90, 150, 200])
    demand = "\n".join(text for _, text in sorted(draw_demand(random, begin, end), key=lambda entry: entry[0]))
    options = {"net-file": NET, "begin": begin, "step-length": random.choice([1, 1, 0.5])}
    options |= {"end": end} if random.random() < 0.7 else {}
    has_state = random.random() < 0.3
    configs = []
    for name, parameter in (("twin", ""), ("drawn", random.choice(["", *NO_RECORD]))):
        (folder / f"{name}.rou.xml").write_text(
            f'<routes><vType id="car">{parameter}</vType>'
            '<vType id="truck" vClass="truck" personCapacity="9" containerCapacity="9"/>'
            '<vTypeDistribution id="mix" vTypes="car truck"/>'
            f'<flow id="base" begin="{begin}" end="{begin + 60}" period="12" from="NC" to="CS" type="car"/>'
            f"{demand}</routes>"
        )
        own = options | {"route-files": f"{name}.rou.xml"}
        configs.append(write_config(folder / f"{name}.sumocfg", own))
        if has_state:
            saving = ["--save-state.times", begin + 40, "--save-state.files", folder / f"{name}.state.xml"]
            run_tool("sumo", ["-c", configs[-1], *saving, "--save-state.transportables"])
            write_config(configs[-1], own | {"load-state": f"{name}.state.xml", "xml-validation": "never"})
    return configs[1], configs[0], options.get("end")


def plain_delays(config, seed, end):
    trips, riders = config.with_name("trips.xml"), config.with_name("twin.rou.xml")
    complete = ["--tripinfo-output.write-undeparted", "--time-to-teleport", -1, "--collision.action", "warn"]
    run_tool("sumo", ["-c", config, "--seed", seed, "--tripinfo-output", trips, *complete])
    drivers_due = {
        rider[0].get("lines"): float(rider.get("depart"))
        for rider in ElementTree.parse(riders).iterfind("*[@departPos]")
    }
    delays = {}
    for trip in ElementTree.parse(trips).findall("tripinfo"):
        name, waited = trip.get("id"), float(trip.get("departDelay"))
        # A rider who comes during the last step has started no car yet.
        never_due = name.startswith("idle") or waited <= 0 or (end and drivers_due.get(name, 0) > end - 0.5)
        if float(trip.get("depart")) >= 0 or not (never_due or name in delays):  # after a state, SUMO parks a car anew
            delays[name] = float(trip.get("timeLoss")) + waited
    return delays


@pytest.mark.parametrize("seed", range(int(os.environ.get("TSC_DRAWS", 20))))
def test_existing_equals_plain_sumo(tmp_path, seed):
    config, twin, end = draw_scenario(seed, tmp_path)
    trips = episode_of(config, "existing", seed, EpisodeOptions(details=True)).tables["trips"]
    ours = {trip["id"]: trip["delay_s"] for trip in trips if trip["kind"] == "vehicle"}
    assert ours == pytest.approx(plain_delays(twin, seed, end), abs=0.011)
