"""Run a scenario under a controller, and audit what SUMO itself recorded: lights, positions and routes."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, fields
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

from tests.audit.plan import GREEN, Roads, parse
from tests.audit.rules import FIELD, Rules, SignalAudit, Wait, releases
from tests.derived import config_options, write_config
from tests.helpers import episode_of
from tsc.sumo.conditions import SignalRules
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.tools import run_tool

_AT_THE_SIGNAL_M = 100.0
_STANDING_M_S = 0.1
_AS_BEFORE = "as before"


@dataclass
class Audited:
    summary: dict
    notes: list
    faults: list  # (signal, Fault)
    logs: dict  # signal -> [(time, state)], for those that tsc ran
    waits: dict  # signal -> [Wait]
    releases: set  # (signal, time) of each green that began across a vehicle left inside, whoever ran the lights

    @property
    def longest_wait_s(self):
        return max((wait.until_s - wait.since_s for waits in self.waits.values() for wait in waits), default=0)


def audit(config, controller, folder, seed=1, options=None, rules=None, sample_s=2, details=False, **conditions):
    """`rules` are those to hold the lights to. They default to the ones that `conditions` ask for.

    Who is inside a junction is checked only if `sample_s` is one step.
    """
    folder.mkdir(parents=True, exist_ok=True)
    own = config_options(config)
    own.pop("output-prefix", None)
    files = [Path(file) for name in ("net-file", "additional-files") for file in own.get(name, "").split(",") if file]
    roots = [parse(file) for file in files]
    roads, step_s = Roads(roots[0]), float(own.get("step-length", 1))
    (folder / "log.add.xml").write_text(
        '<additional><timedEvent type="SaveTLSSwitchStates" dest="lights.xml"/></additional>'
    )
    own["additional-files"] = ",".join(map(str, [*files[1:], folder / "log.add.xml"]))
    recording = {
        "fcd-output": "fcd.xml",
        "fcd-output.attributes": "lane,edge,pos,speed",
        "device.fcd.period": step_s if roads.crossings else sample_s,
        "stop-output": "stops.xml",
        "stop-output.write-unfinished": "true",
        "vehroute-output": "routes.xml",
        "vehroute-output.write-unfinished": "true",
    }
    watched = write_config(folder / "watched.sumocfg", own | recording)
    typed = conditions | {"signal": {name: SignalRules(**own) for name, own in conditions.get("signal", {}).items()}}
    sees_inside = recording["device.fcd.period"] <= step_s
    outputs = EpisodeOptions(details=details, sumo_outputs=folder / "run")
    episode = episode_of(watched, controller, seed, outputs, options, **typed)

    logs, all_logs = defaultdict(list), defaultdict(list)
    for change in parse(folder / "run/lights.xml") if (folder / "run/lights.xml").exists() else ():
        for log in (logs, all_logs) if change.get("programID") == "online" else (all_logs,):
            log[change.get("id")].append((float(change.get("time")), change.get("state")))
    end_s = episode.summary["end_s"]
    waiting = _Waiting(roads, logs, end_s, step_s)
    waiting.read(folder / "run")

    logics = {(logic.get("id"), logic.get("programID")): logic for root in roots for logic in root.iter("tlLogic")}
    running = _running_programs(own, folder, max(log[0][0] for log in logs.values()) + step_s) if logs else {}
    faults = []
    for signal, log in logs.items():
        asked = (
            (FIELD if conditions.get("timing") == "field" else {})
            | conditions
            | conditions.get("signal", {}).get(signal, {})
        )
        held_to = rules or Rules(**{field.name: asked[field.name] for field in fields(Rules) if field.name in asked})
        check = SignalAudit(roads.plan(logics[signal, running[signal]]), held_to, log, end_s, step_s)
        found = check.faults(
            waiting.waits[signal],
            lambda link, time_s, of=signal: (of, link, time_s) in waiting.occupied,
            waiting.inside[signal] if sees_inside else None,
        )
        faults += [(signal, fault) for fault in found]
    released = {
        (signal, log[at][0])
        for signal, log in all_logs.items()
        for at, *_ in releases(roads.foes[signal], log, waiting.inside[signal])
    }
    return Audited(episode.summary, episode.notes, faults, dict(logs), dict(waiting.waits), released)


def _running_programs(options, folder, end_s):
    """Plain SUMO tells which program each signal starts with."""
    inputs = {
        name: options[name] for name in ("net-file", "additional-files", "begin", "step-length") if name in options
    }
    prefix = "../" * 32 + f"{folder.resolve().relative_to('/')}/plain-"
    run_tool("sumo", ["-c", write_config(folder / "plain.sumocfg", inputs), "--end", end_s, "--output-prefix", prefix])
    changes = reversed(parse(folder / "plain-lights.xml"))
    return {change.get("id"): change.get("programID") for change in changes if change.get("programID") != "off"}


class _Waiting:
    """Who stood at which red, and who was on which crossing, from the floating-car data."""

    def __init__(self, roads, logs, end_s, step_s):
        self._roads, self._logs, self._end_s, self._step_s = roads, logs, end_s, step_s
        self._times_s = {signal: [time_s for time_s, _ in log] for signal, log in logs.items()}
        self._lines = {way for ways in roads.ways.values() for way in ways}
        self._open = {}  # by who waits
        self.waits = defaultdict(list)
        self.occupied = set()  # (signal, link, time)
        self.inside = defaultdict(dict)  # signal -> (link, time) -> the seconds that vehicles there need to leave
        self._served = {}  # vehicle that has had its green -> the place of its wait, and its links

    def read(self, folder):
        routes = {
            vehicle.get("id"): [*vehicle.iter("route")][-1].get("edges").split()
            for vehicle in parse(folder / "routes.xml").iter("vehicle")
        }
        walks, dwells = defaultdict(list), defaultdict(list)  # a scheduled stop is no wait
        for stop in parse(folder / "stops.xml").iter("stopinfo"):
            ended_s = float(stop.get("ended"))
            dwells[stop.get("id")].append((float(stop.get("started")), self._end_s if ended_s < 0 else ended_s))
        for _, moment in ElementTree.iterparse(folder / "fcd.xml"):
            if moment.tag != "timestep":
                continue
            time_s = round(float(moment.get("time")) + self._step_s, 6)  # a record is the state after its step
            for one in moment:
                stands = float(one.get("speed")) < _STANDING_M_S
                if one.tag == "person":
                    walks[one.get("id")].append((time_s, one.get("edge"), stands))
                    continue
                name = one.get("id")
                if any(started_s <= time_s <= ended_s + self._step_s for started_s, ended_s in dwells.get(name, ())):
                    if name in self._open:
                        self._close(name)
                    continue
                if one.get("lane") in self._roads.inside:
                    signal, link, length_m = self._roads.inside[one.get("lane")]
                    leaving_s = (length_m - float(one.get("pos"))) / max(0.01, float(one.get("speed")))
                    self.inside[signal][link, time_s] = max(leaving_s, self.inside[signal].get((link, time_s), 0))
                if stands or name in self._open or name in self._served:
                    self._see(name, time_s, stands, self._links_ahead(one, routes[name]))
                    if stands and name in self._open and self._is_at_line(one, self._open[name]["links"]):
                        self._open[name].setdefault("called_s", time_s)
            moment.clear()
        for name, walk in walks.items():
            self._follow(f"walker {name}", walk)
        for name in list(self._open):
            self._close(name)

    def _is_at_line(self, vehicle, links):
        lane = vehicle.get("lane")
        return (links[0], min(links[1]), lane) in self._lines and self._roads.length_m(lane) - float(
            vehicle.get("pos")
        ) < 2

    def _links_ahead(self, vehicle, route):
        """The links by which a vehicle can pass the signal just ahead of it."""
        lane = vehicle.get("lane")
        edge = lane.rpartition("_")[0] if lane else None
        if (line := self._roads.second_lines.get(lane)) and line[0] in self._logs:
            return line[0], frozenset(line[1:])
        if edge not in route:  # inside a junction
            return _AS_BEFORE
        ahead_m = self._roads.length_m(lane) - float(vehicle.get("pos"))
        for edges in pairwise(route[route.index(edge) :]):
            if ahead_m > _AT_THE_SIGNAL_M:
                break
            if ways := [way for way in self._roads.ways.get(edges, ()) if way[0] in self._logs]:
                return ways[0][0], frozenset(way[1] for way in [way for way in ways if way[2] == lane] or ways)
            ahead_m += self._roads.length_m(f"{edges[1]}_0")
        return None

    def _follow(self, name, walk):
        crossings, heading_for = self._roads.crossings, None
        wanted = []
        for time_s, edge, _ in reversed(walk):
            self.occupied.update((*link, time_s) for link in crossings.get(edge, ()))
            heading_for = {edge} if edge in crossings else heading_for if edge in self._roads.curbs else set()
            at_curb = self._roads.curbs.get(edge, set())
            options = at_curb if heading_for is None else at_curb & heading_for  # None: the run ended first
            links = [link for crossing in options for link in crossings.get(crossing, ()) if link[0] in self._logs]
            wanted.append((links[0][0], frozenset(link for _, link in links)) if links else None)
        for (time_s, _, stands), links in zip(walk, reversed(wanted), strict=True):
            self._see(name, time_s, stands, links)
            if name in self._open and len(self._open[name]["links"][1]) == 1:
                self._open[name].setdefault("called_s", time_s)

    def _see(self, name, time_s, stands, links):
        wait = self._open.get(name)
        if wait and (time_s >= wait["green_s"] or links not in (_AS_BEFORE, wait["links"])):
            self._close(name)
        elif wait:
            wait["seen_s"] = time_s
        if served := self._served.pop(name, None):
            at, before = served
            if links == before:
                self.waits[links[0]][at] = self.waits[links[0]][at]._replace(crossed_s=time_s)
                self._served[name] = served
        if name not in self._open and stands and links not in (_AS_BEFORE, None):
            green_s = self._next_green_s(*links, time_s)
            if green_s > time_s:
                self._open[name] = {"links": links, "since_s": time_s, "seen_s": time_s, "green_s": green_s}

    def _close(self, name):
        wait = self._open.pop(name)
        signal, links = wait["links"]
        until_s = wait["green_s"] if wait["green_s"] <= wait["seen_s"] + self._step_s else wait["seen_s"]
        self._served[name] = len(self.waits[signal]), wait["links"]
        self.waits[signal].append(
            Wait(name, wait["since_s"], until_s, links, called_s=wait.get("called_s", float("inf")))
        )

    def _next_green_s(self, signal, links, time_s):
        """A stop-then-go light lets vehicles pass too."""
        log = self._logs[signal]
        for at in range(bisect_right(self._times_s[signal], time_s) - 1, len(log)):
            if any(log[at][1][link] in GREEN + "s" for link in links):
                return log[at][0]
        return self._end_s
