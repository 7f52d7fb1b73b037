"""Feed a reader damaged copies of sample files. It must read each one or refuse it with a message, and never hang.

    python benchmarks/fuzz.py timing --minutes 10

To add a reader, give `TARGETS` its samples and a function that reads a path.
"""

import argparse
import faulthandler
import os
import random
import re
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tsc.controllers.classical.max_pressure import MaxPressure
from tsc.core.errors import TscError
from tsc.experiments.episode import run_episode
from tsc.scenarios.importers.cityflow.options import CityFlowImport
from tsc.scenarios.importers.cityflow.scenario import from_cityflow
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.peak import peak_notes
from tsc.scenarios.importers.counts.routing import route_counts
from tsc.scenarios.importers.counts.table import read_table
from tsc.scenarios.importers.counts.volumes import place_counts
from tsc.scenarios.importers.utdf.options import UtdfImport
from tsc.scenarios.importers.utdf.retimed import retimed_file
from tsc.scenarios.importers.utdf.scenario import from_utdf
from tsc.scenarios.importers.utdf.timing import read_timings
from tsc.scenarios.planned import under_plan
from tsc.scenarios.roads import map_roads
from tsc.signals.timing_file import read_timing, timing_text
from tsc.sumo.conditions import Conditions
from tsc.sumo.network import read_network
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area

DATA = Path(__file__).parents[1] / "tests" / "data"
HANG_S = 60
_WORD = re.compile(rb'"[^"\n]*"|[\w.:+-]+')
_NUMBER = re.compile(rb"\d+(?:\.\d+)?")
_NUMBERS = b"0 1 2 3 7 -1 0.04 0.0001 0.5 99 1e6 1e9 1e400 nan inf 99999999999999999999".split()
_ODD = [*_NUMBERS, *b'"" [] {} true [[1]] " | , ; 07:00:00 1979-05-27 "|" \0 \xff \xc2\xb2'.split(), b"", b"\n"]


class Target(NamedTuple):
    samples: list[Path]
    read: Callable[[Path], object]  # it gets a file with the name of its sample


def _timing(path: Path) -> None:
    scenario = _scenario("pedestrian-crossings" if "stages" in path.name else "nema")
    read_study_area(under_plan(scenario, str(path), Conditions()), Conditions())
    timing_text(read_timing(path))


def _utdf_timing(path: Path) -> None:
    timings = read_timings(path)
    retimed_file(path, {signal: replace(timing, offset=timing.offset + 1) for signal, timing in timings.items()})


def _utdf(path: Path) -> None:
    from_utdf(path, UtdfImport(check="never"), path.with_suffix(".sumocfg"))


def _cityflow(path: Path) -> None:
    roadnet, flow = (path if path.name == sample.name else sample for sample in _CITYFLOW)
    from_cityflow(roadnet, flow, CityFlowImport(), config := path.with_suffix(".sumocfg"))
    try:
        conditions = Conditions(timing="cityflow", end=45)
        run_episode(read_study_area(load_scenario(config), conditions), MaxPressure(), conditions, seed=1)
    except TscError as error:
        raise AssertionError("It was ported, but does not run") from error


def _counts(path: Path) -> None:
    road_map = _road_map(DATA / "cases" / "counts-one-junction" / "net.net.xml")
    movements = place_counts(read_table(path).cells, road_map, CountImport(junction=("2=J1",))).movements
    list(peak_notes(movements))
    route_counts(road_map, movements, random.Random(1))


_road_map = cache(lambda net: map_roads(read_network(net)))
_MILL_ROAD = [DATA.parent / "scenarios" / "importers" / "data" / "mill-road.csv"]
_CITYFLOW = [_MILL_ROAD[0].with_name("cityflow") / name for name in ("roadnet.json", "flow.json")]
_scenario = cache(lambda name: load_scenario(DATA / "awkward" / name))
TARGETS = {
    "utdf": Target(_MILL_ROAD, _utdf),
    "utdf-timing": Target(_MILL_ROAD, _utdf_timing),  # far quicker, since it builds no network
    "cityflow": Target(_CITYFLOW, _cityflow),
    "counts": Target(sorted(DATA.glob("cases/counts-*/*.csv")), _counts),
    "timing": Target(sorted(DATA.glob("plans/*.toml")), _timing),
}


def damaged(content: bytes, others: list[bytes], rng: random.Random) -> bytes:
    """Mostly whole words and lines change, since a stray byte seldom gets past the parser."""
    kind, lines, at = rng.random(), content.splitlines(True) or [b""], rng.randrange(len(content) + 1)
    pattern = _NUMBER if kind < 0.35 else _WORD
    if kind < 0.7 and (words := list(pattern.finditer(content))):
        own = pattern.findall(rng.choice(others))
        word, new = rng.choice(words), rng.choice(rng.choice([own, own, _NUMBERS if kind < 0.35 else _ODD]))
        return content[: word.start()] + new + content[word.end() :]
    if kind < 0.92:
        line = rng.randrange(len(lines))
        lines[line : line + rng.choice([0, 1, 1, 5])] = rng.sample(
            rng.choice(others).splitlines(True), rng.randrange(2)
        )
        return b"".join(lines)
    return content[:at] if kind < 0.94 else content[:at] + rng.randbytes(rng.randrange(3)) + content[at + 1 :]


def cpu_minutes() -> float:
    """With those of the programs that a reader runs. A busy machine then tries as many cases as an idle one."""
    return sum(os.times()[:4]) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    target, rng, folder = TARGETS[given.target], random.Random(given.seed), Path(tempfile.mkdtemp(prefix="fuzz-"))
    samples = [sample.read_bytes() for sample in target.samples]
    outcomes, places = Counter[str](), set()
    print(f"Cases are written to {folder}", flush=True)
    while cpu_minutes() < given.minutes:
        sample = rng.randrange(len(samples))
        path, content = folder / target.samples[sample].name, samples[sample]
        for _ in range(rng.choice([1, 1, 2, 3, 6])):
            content = damaged(content, samples, rng)
        path.write_bytes(content)
        faulthandler.dump_traceback_later(HANG_S, exit=True)
        try:
            target.read(path)
            outcomes["read"] += 1
        except TscError:
            outcomes["refused"] += 1
        except Exception as error:
            outcomes["crashed"] += 1
            if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in places:
                places.add(place)
                kept = path.rename(path.with_name(f"{len(places)}-{path.name}"))
                print(f"{kept}\n{traceback.format_exc(-2)}", flush=True)
    faulthandler.cancel_dump_traceback_later()
    print(f"{outcomes.total():,} cases in {cpu_minutes():.1f} CPU minutes: {dict(outcomes)}")
    sys.exit(bool(places))


if __name__ == "__main__":
    main()
