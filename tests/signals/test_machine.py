"""Random requests through random programs, step lengths, intervals and waiting traffic, judged by the audit."""

import os
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from tests.audit.plan import GREEN, Plan, Step, priority
from tests.audit.rules import Rules, SignalAudit, Wait
from tsc.signals.layout import Lane, Layout, Movement
from tsc.signals.machine import SignalMachine
from tsc.signals.program import Phase, find_stages
from tsc.signals.signal import round_up, time_signal
from tsc.signals.traffic import Exits, Traffic
from tsc.sumo.conditions import Conditions

CASES = int(os.environ.get("TSC_DRAWS", 120))
DURATION_S = 500


def random_greens(random, roads, crossings):
    """Each green has a link of its own, and any share of the others."""
    count = random.randint(2, min(5, roads))
    greens = []
    for own in range(count):
        shared = [random.choice("GGgsrrr") for _ in range(roads - count)] + random.choices("Grr", k=crossings)
        greens.append("".join("G" if link == own else "r" for link in range(count)) + "".join(shared))
    if count > 2 and random.random() < 0.3:
        greens.insert(2, greens[0])
    return greens


def random_change(random, before, after, roads):
    closing = [link for link in range(len(before)) if priority(after[link]) < priority(before[link])]
    dark = [
        "r" if link in closing else min(pair, key="rsgG".index)
        for link, pair in enumerate(zip(before, after, strict=True))
    ]

    def state(letters):
        return "".join(letters.get(link, letter) for link, letter in enumerate(dark))

    vehicles = [link for link in closing if link < roads]
    steps = []
    if len(vehicles) < len(closing) and random.random() < 0.7:
        steps.append(
            Step(
                "".join("r" if link in closing[len(vehicles) :] else of for link, of in enumerate(before)),
                random.choice((4, 5, 9)),
            )
        )
    yellow_s = random.choice((0, 2, 3, 3, 4, 5.5))
    if yellow_s and len(vehicles) > 1 and random.random() < 0.3:
        early, *vehicles = vehicles
        steps.append(Step(state({link: before[link] for link in vehicles} | {early: "y"}), 3))
    steps.append(Step(state(dict.fromkeys(vehicles, "y")), yellow_s))
    steps.append(Step(state({}), random.choice((0, 0, 1, 2, 2.5, 4))))
    if random.random() < 0.15:
        steps.append(Step(state({link: "u" for link in range(roads) if dark[link] == "r" and after[link] in GREEN}), 1))
    return [step for step in steps if step.duration_s]


def random_plan(random):
    roads, crossings = random.randint(2, 8), random.choice((0, 0, 1, 2))
    greens = random_greens(random, roads, crossings)
    steps = []
    for before, after in zip(greens, greens[1:] + greens[:1], strict=True):
        steps += [Step(before, 1)] * random.choice((0, 0, 2))
        steps += [Step(before, random.randint(8, 50), random.choice((0, 0, 0, 3, 12, 45)))]
        steps += random_change(random, before, after, roads)
    # A piece with no minDur beside one that has it runs for its duration.
    limited = {step.state for step in steps if step.min_s}
    steps = [step._replace(min_s=step.min_s or 1) if step.state in limited else step for step in steps]
    start = random.randrange(len(steps))
    speed_m_s = {link: random.choice((8.3, 13.89, 19.4)) for link in range(roads)}
    crossing_m = {roads + index: random.uniform(4, 25) for index in range(crossings)}
    return steps[start:] + steps[:start], speed_m_s, crossing_m


def random_rules(random):
    choices = {
        "yellow": (None, None, None, 4.5),
        "all_red": (None, None, None, 0, 3),
        "min_green": (None, None, None, 7.3),
        "max_green": (None, None, 20, 33.3),
        "max_red": (120, 120, 60, 30),
        "phase_order": ("free", "free", "cyclic", "ring", "ring"),
        "walk": (0, 0, 7),
        "max_out": (0, 0, 25),
    }
    return {name: random.choice(values) for name, values in choices.items()}


def random_foes(random, roads):
    pairs = [(link, other) for link in roads for other in roads if link < other and random.random() < 0.4]
    return {pair: pair[0] > pair[1] for link, other in pairs for pair in ((link, other), (other, link))}


def layout_of(steps, speed_m_s, crossing_m, foes, rules, interval_s, step_s):
    links = range(len(steps[0].state))
    speeds, lengths = ([of.get(link, 0.0) for link in links] for of in (speed_m_s, crossing_m))
    stages = find_stages([Phase(step.state, step.duration_s, step.min_s or None) for step in steps], links, lengths)
    conflicts = [(*pair, yields) for pair, yields in foes.items()]
    signal = time_signal("A", stages, Conditions(**rules).rules(), step_s, speeds, lengths, conflicts)
    signal = replace(signal, red_extension_s=round_up(6, step_s) * (rules["all_red"] != 0))
    lanes = [Lane(f"in{link}_0", 0, f"in{link}", 13.9, 200, link in crossing_m) for link in links]
    movements = [Movement(link, link, f"out{link}_0", "s") for link in links]
    return Layout([signal], lanes, movements, round_up(interval_s, step_s), step_s)


def wait(link, since_s, until_s):
    return Wait(f"link {link}", since_s, until_s, frozenset({link}), called_s=since_s)


def drive(layout, random):
    """Step a machine as an episode does. Returns its log, the waits at red, and when crossings were occupied."""
    step_s, links = layout.step_s, range(len(layout.movements))
    tick_s, now_s = round_up(2, step_s), 0.0
    log, waits, occupied, since_s = [], [], set(), {}
    served = [link for link in links if layout.serves[link].any()]
    arrivals_per_s, stubbornness = random.choice((0.002, 0.02, 0.5)), random.choice((0, 0.8, 0.97, 1))

    def in_the_way(signal, asked):
        found = [link for link in asked if random.random() < 0.5]
        occupied.update((link, now_s) for link in found)
        return found

    def sense():
        still, waited_s = np.zeros(len(since_s)), now_s - np.array(list(since_s.values()))
        who, nobody = np.array(list(since_s), dtype=int), np.zeros(len(links))
        return Traffic(layout, who.tolist(), who, still, still, still + 10, waited_s, nobody, Exits.clear(layout))

    machine = SignalMachine(
        layout, now_s, tick_s, SimpleNamespace(traffic=sense, calls=sense, occupied=in_the_way), guard=True
    )
    wanted, next_tick_s, next_decision_s = 0, tick_s, 0.0
    while now_s < DURATION_S:
        if now_s >= next_decision_s - 1e-6:
            allowed = machine.allowed(now_s)
            assert allowed.any()
            wanted = wanted if random.random() < stubbornness else random.randrange(layout.green_count[0])
            machine.request(now_s, np.array([wanted]), allowed)
            next_decision_s += layout.interval_s
        log += [(now_s, state) for _, state in machine.lights_due(now_s)[-1:]]
        for link in served:
            if log[-1][1][link] in GREEN + "s":
                waits += [wait(link, since_s.pop(link), now_s)] if link in since_s else []
            elif random.random() < arrivals_per_s:
                since_s.setdefault(link, now_s)
        now_s = round(min(next_decision_s, next_tick_s, machine.next_event_s), 6)
        assert now_s == pytest.approx(round(now_s / step_s) * step_s), "lights change only between steps"
        next_tick_s += tick_s * (now_s >= next_tick_s - 1e-6)
        machine.enforce(now_s)
    return log, waits + [wait(link, from_s, now_s) for link, from_s in since_s.items()], occupied, now_s


def faults_of(seed):
    random = Random(seed)
    program, rules = random_plan(random), random_rules(random)
    interval_s, step_s = random.choice((1, 2, 2, 5, 7, 10, 45)), random.choice((0.1, 0.25, 0.5, 1, 1, 1, 2))
    foes = random_foes(random, program[1])
    log, waits, occupied, end_s = drive(layout_of(*program, foes, rules, interval_s, step_s), random)
    audit = SignalAudit(Plan(*program, foes=foes), Rules(**rules), log, end_s, step_s)
    return audit.faults(waits, lambda link, time_s: (link, time_s) in occupied), len(log), len(waits)


def test_no_request_makes_the_lights_unlawful():
    faults, changes, waits = zip(*map(faults_of, range(CASES)), strict=True)
    assert {seed: found[0] for seed, found in enumerate(faults) if found} == {}
    assert sum(changes) > 20 * CASES
    assert sum(waits) > 10 * CASES
