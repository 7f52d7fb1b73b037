"""Import a Synchro file, run it in plain `sumo`, and check the coordinated phases in SUMO's log against the file.

    python benchmarks/utdf.py FILE [--end SECONDS]

The file's `Start` times hold when every phase takes its whole split, so they are checked in a run with no traffic and
a constant call on every phase. Its `Yield` times are checked under its own traffic.
"""

import argparse
import os
import statistics
import tempfile
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

from tsc.scenarios.importers.utdf.options import UtdfImport
from tsc.scenarios.importers.utdf.records import UtdfFile
from tsc.scenarios.importers.utdf.scenario import from_utdf
from tsc.sumo.network import read_network
from tsc.sumo.plan_programs import phase_lights
from tsc.sumo.tools import run_tool
from tsc.sumo.xml import elements

SETTLED_CYCLES = 2
CLOSE_S = 1.5  # a split is rounded to the nearest second, and a clearance up to the next


def cpu_s():
    return sum(os.times()[:4])


def lights(folder, end_s, *arguments):
    """Each signal's changes."""
    event, log = folder / "log.add.xml", folder / "log.xml"
    event.write_text(f'<additional><timedEvent type="SaveTLSSwitchStates" dest="{log.name}"/></additional>')
    run_tool("sumo", [*arguments, "-a", event, "--end", end_s, "--time-to-teleport", -1])
    changes = defaultdict(list)
    for change in elements(log):
        changes[change.get("id")].append((float(change.get("time")), change.get("state")))
    return changes


def with_constant_calls(net):
    tree = ElementTree.parse(net)
    for recall in tree.iterfind("tlLogic/param[@key='maxRecall']"):
        recall.set("value", "1,2,3,4,5,6,7,8")
    for phase in tree.iterfind("tlLogic[@type='actuated']/phase[@minDur]"):
        if "latestEnd" not in phase.attrib:
            phase.set("minDur", phase.get("duration"))
    tree.write(called := net.with_name("called.net.xml"))
    return called


def errors_s(changes, letter, link, cycle_s, due_s):
    """How late the link turns to that letter, in each cycle."""
    times_s = (at_s for (_, old), (at_s, new) in pairwise(changes) if new[link] == letter != old[link])
    return [(at_s - due_s + cycle_s / 2) % cycle_s - cycle_s / 2 for at_s in times_s if at_s > SETTLED_CYCLES * cycle_s]


def check(file, network, timings, changes, record, letter):
    worst_s, usual_s, unseen = {}, {}, []
    for signal, timing in timings.items():
        states, found_s = phase_lights(network, signal, timing), []
        cycle_s = file.records("Timeplans", signal).number("Cycle Length", "DATA", 1, 3600)
        for name in timing.coordinated:
            due_s = file.records("Phases", signal).number(record, f"D{name}", 0, 3600)
            others = [state for other, state in states.items() if other != name]
            for way in network.signalled[signal]:
                is_own = states[name][way.link] == "G" and all(state[way.link] in "rs" for state in others)
                if is_own and network.lanes[way.source].function == "normal":
                    found_s += errors_s(changes[signal], letter, way.link, cycle_s, due_s)
        if found_s:
            worst_s[signal], usual_s[signal] = max(found_s, key=abs), statistics.median_low(found_s)
        else:
            unseen.append(signal)
    for when, late_s in (("every cycle", worst_s), ("the median cycle", usual_s)):
        off = {signal: round(error_s, 1) for signal, error_s in late_s.items() if abs(error_s) > CLOSE_S}
        print(f"{record}: {len(late_s) - len(off)} of {len(timings)} signals are within {CLOSE_S} s in {when}.")
        print(f"  Seconds late at the others: {off}")
    print(f"  Never changed: {unseen}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--end", type=int, default=4200, help="of the run with traffic")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, started_s = Path(scratch), cpu_s()
        timings = from_utdf(given.file, UtdfImport(check="never"), config := folder / "a.sumocfg").timings
        network = read_network(net := config.with_suffix(".net.xml"))
        kinds = Counter(program.kind for program in network.programs)
        print(f"Imported in {cpu_s() - started_s:.1f} CPU seconds. SUMO's logics: {dict(kinds)}")
        file = UtdfFile(given.file)
        timings = {signal: timing for signal, timing in timings.items() if timing.control == "coordinated"}
        end_s = (SETTLED_CYCLES + 4) * max(timing.cycle_s for timing in timings.values())
        check(file, network, timings, lights(folder, end_s, "-n", with_constant_calls(net)), "Start", "G")
        started_s = cpu_s()
        check(file, network, timings, lights(folder, given.end, "-c", config), "Yield", "y")
        print(f"{given.end} s with traffic took {cpu_s() - started_s:.0f} CPU seconds.")


if __name__ == "__main__":
    main()
