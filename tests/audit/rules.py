"""The timing rules, checked against a log of one signal's states."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from tests.audit.plan import GREEN, YELLOW, priority
from tests.audit.sequence import Fault, sequence_checks

WALK_M_S = 1.2
REACTION_S = 2.0  # maximum red acts at fixed moments this far apart, at the least
RED_EXTENSION_S = 6.0
_REACHING_S = 2.0  # that released traffic takes to reach someone who is leaving
_SLACK_S = 1e-6


@dataclass(frozen=True)
class Rules:
    """None leaves a rule to the program."""

    yellow: float | None = None
    all_red: float | None = None
    min_green: float | None = None
    max_green: float | None = None
    max_red: float = 120
    phase_order: str = "free"
    guard: str = "on"
    sensors: str = "ideal"
    walk: float = 0
    max_out: float = 0
    least_green: float = 5  # where the program has no longer minimum


FIELD = {"phase_order": "ring", "walk": 7, "max_out": 90, "least_green": 7}


class Wait(NamedTuple):
    """Someone stood at a red from `since_s`, until green came or the run ended."""

    who: str
    since_s: float
    until_s: float
    links: frozenset = frozenset()
    crossed_s: float = 0.0  # when a vehicle that waited was last seen before the line
    called_s: float = float("inf")  # from when it stood right at the line


def releases(foes, log, inside):
    """Where in a log a link opened across a vehicle that a red had left in the junction, with those two links."""
    for at, ((_, before), (time_s, after)) in enumerate(pairwise(log), 1):
        for old, new in foes:
            opens = before[new] not in GREEN + "u" and after[new] in GREEN + "u"
            if opens and after[old] == "r" and inside.get((old, time_s), 0) > _REACHING_S:
                yield at, old, new


class SignalAudit:
    def __init__(self, plan, rules, log, end_s, step_s=1.0):
        """`log` holds (time, state) in order."""
        self.plan, self.rules, self.step_s = plan, rules, step_s
        self.log = [next(run) for _, run in groupby(log, key=lambda entry: entry[1])]
        # Crossings that wait for a call come and go within a stage.
        self._staged = sorted(plan.speed_m_s) if rules.walk else plan.links
        self.ends_s = [time_s for time_s, _ in self.log[1:]] + [end_s]

    def faults(self, waits=(), is_occupied=lambda link, time_s: False, inside=None):
        """`inside` gives, by link and time, the seconds that vehicles in the junction need to leave."""
        if any(len(state) != len(self.plan.steps[0].state) or set(state) - set("GgOoyYrus") for _, state in self.log):
            return [Fault("letters", self.log[0][0], "a state that SUMO would misread")]
        checks = (self._together(), self._links(), self._clearances(is_occupied), self._greens(), self._waits(waits))
        if inside is not None:
            checks += (self._releases(inside), self._idle_reds(inside), self._forced_greens(waits, inside))
        return [
            fault for check in (*checks, self._order(), self._traps(), *sequence_checks(self, waits)) for fault in check
        ]

    def _traps(self):
        for (_, before), (time_s, after) in pairwise(self.log):
            for turn, other in self.plan.trapped(before, after) - self.plan.own_traps:
                yield Fault("yellow trap", time_s, f"link {turn} got yellow while link {other} stayed green")

    @property
    def _extension_s(self):
        return RED_EXTENSION_S if self.rules.guard == "on" and self.rules.all_red != 0 else 0

    def _releases(self, inside):
        """Sensors that see into the junction release nobody until the all-red has been extended in full.

        Loops cannot see there, so their releases are counted, and held against those of the network's own plan.
        """
        for at, old, new in releases(self.plan.foes, self.log, inside) if self.rules.sensors == "ideal" else ():
            (since_s, before), (time_s, _) = self.log[at - 1 : at + 1]
            follows_clearance = not self._opening(self.log[max(0, at - 2)][1], before)
            if follows_clearance and time_s - since_s < self._extension_s - _SLACK_S:
                yield Fault("release", time_s, f"link {new} opened across a vehicle on link {old}")

    def _idle_reds(self, inside):
        """With nobody in the junction, all is red no longer than in the program. More is a green read as red."""
        plan = self.plan
        if self.rules.walk and plan.crossing_m:  # a stage may then be all red for want of a call
            return

        def is_dark(state):
            return not any(state[link] in GREEN + YELLOW for link in plan.links)

        runs = groupby(plan.steps * 2, key=lambda step: is_dark(step.state))
        own_s = max((sum(step.duration_s for step in run) for dark, run in runs if dark), default=0)
        longest_s = max(own_s, self.rules.all_red or 0, max(plan.crossing_m.values(), default=0) / WALK_M_S)
        longest_s += self._extension_s * (self.rules.sensors != "ideal")  # loops cannot tell that it is empty
        for (time_s, state), end_s in zip(self.log, self.ends_s, strict=True):
            empty = not any((link, round(end_s - self.step_s, 6)) in inside for link in plan.links)
            if is_dark(state) and empty and end_s - time_s > longest_s + self.step_s and not plan.has_overlaps:
                yield Fault("idle red", time_s, f"all red for {end_s - time_s:g} s, not {longest_s:g} s")

    def _forced_greens(self, waits, inside):
        """A green that maximum red forced does not end on those who forced it while their queue still flows."""
        if not self.rules.max_red or self.rules.max_green:
            return
        forced = {
            (w.links, w.until_s) for w in waits if w.until_s - w.since_s > self.rules.max_red - 2 * RED_EXTENSION_S
        }
        for wait in (wait for wait in waits if (wait.links, wait.until_s) in forced):
            ends_s = (t for t, state in self.log if t > wait.until_s and all(state[k] not in GREEN for k in wait.links))
            if (end_s := next(ends_s, None)) is None or wait.crossed_s <= end_s:
                continue
            flows = any(inside.get((link, end_s), 99) < 10 for link in wait.links)
            pressed = any(w.since_s < end_s + self._round_s() - self.rules.max_red and end_s < w.until_s for w in waits)
            if flows and not pressed:
                yield Fault("forced green", end_s, f"{wait.who} forced the green, and was left behind")

    def _together(self):
        """What is green or yellow is part of one phase of the program, with no more priority than there."""
        for time_s, state in self.log:
            lit = {link: max(priority(state[link]), state[link] in YELLOW) for link in self.plan.links}
            if not any(
                all(step.state[link] == state[link] or priority(step.state[link]) >= of for link, of in lit.items())
                for step in self.plan.steps
            ):
                yield Fault("together", time_s, state)

    def _yellow_s(self, link, green="G"):
        own_s = self.plan.own(link, "yellow_s", green) if self.plan.groups else self.plan.own_yellow_s[link]
        by_speed_s = 3 + sum(self.plan.speed_m_s[link] * 3.6 > limit_kmh + 1 for limit_kmh in (50, 60, 70))
        return self.rules.yellow or max(3, own_s or by_speed_s)

    def _group_min_s(self, link, green):
        if self.rules.walk and link in self.plan.crossing_m:
            return self.rules.walk
        if self.rules.min_green is not None:
            return self.rules.min_green
        return max(self.rules.least_green, self.plan.own(link, "min_s", green) if self.plan.groups else 0)

    def _links(self):
        """Each link's own run of colours."""
        for link in self.plan.links:
            shown = [next(run) for _, run in groupby(self.log, key=lambda entry, k=link: entry[1][k])]
            green_from_s, ended = shown[0][0], "G"
            for (since_s, before), (time_s, after) in pairwise(shown):
                old, new = before[link], after[link]
                if priority(new) > priority(old):
                    green_from_s = time_s
                elif priority(new) < priority(old):
                    ended = old
                    if link in self.plan.speed_m_s and new not in YELLOW:
                        yield Fault("yellow", time_s, f"link {link} went from {old} to {new}")
                    if time_s - green_from_s < self._group_min_s(link, old) - _SLACK_S:
                        yield Fault("min green", time_s, f"link {link} was green for {time_s - green_from_s:g} s")
                if old in YELLOW and time_s - since_s < self._yellow_s(link, ended) - _SLACK_S:
                    yield Fault("yellow", time_s, f"link {link} had {time_s - since_s:g} s")

    def _opening(self, before, after, links=None):
        return [link for link in links or self.plan.links if priority(after[link]) > priority(before[link])]

    def _clearances(self, is_occupied):
        plan, dark_from_s, walking_until_s, last_green = self.plan, {}, {}, {}
        for (_, before), (time_s, after) in pairwise(self.log):
            for link in plan.links:
                if before[link] in GREEN:
                    last_green[link] = before[link]
                if before[link] in GREEN + YELLOW and after[link] not in GREEN + YELLOW:
                    dark_from_s[link] = time_s
                    if link in plan.crossing_m and (self.rules.walk or is_occupied(link, time_s)):
                        walking_until_s[link] = time_s + plan.crossing_m[link] / WALK_M_S
            opening = self._opening(before, after)
            # A ring may move on while the other clears, and a crossing on call may clear through several stages.
            apart = {old for old in plan.links for new in opening if (old, new) in plan.clearance_s}
            in_yellow = (apart if plan.groups else self._changing()) if opening else ()
            if any(after[link] in YELLOW for link in in_yellow):
                yield Fault("all-red", time_s, f"a green began during a yellow: {after}")
            for link, until_s in walking_until_s.items() if set(opening) & plan.speed_m_s.keys() else ():
                if time_s < until_s - _SLACK_S and (link in apart or not (self.rules.walk or plan.groups)):
                    yield Fault("crossing", time_s, f"pedestrians needed until {until_s:g} s")
            for new in opening:
                for old, since_s in dark_from_s.items():
                    on_foot, needed_s = old in plan.crossing_m, plan.clearance_s.get((old, new), 0)
                    if plan.groups and (old, new) in plan.clearance_s:
                        needed_s = plan.own(old, "red_s", last_green.get(old))
                    if self.rules.all_red is not None and not (on_foot and self.rules.all_red):
                        needed_s = self.rules.all_red
                    if time_s - since_s < needed_s - _SLACK_S:
                        detail = f"{time_s - since_s:g} s from link {old} to link {new}, not {needed_s:g} s"
                        yield Fault("crossing" if on_foot else "all-red", time_s, detail)

    def _changing(self):
        """The links but for those that flash yellow for ever."""
        return [link for link in self.plan.links if any(step.state[link] not in YELLOW for step in self.plan.steps)]

    def places(self, state):
        lights = self.plan.lights(state, self._staged)
        return [at for at, step in enumerate(self.plan.steps) if self.plan.lights(step.state, self._staged) == lights]

    def _min_green_s(self, state):
        """Of a stage as a whole, where the program sets one. Otherwise only its groups have a minimum."""
        places = [at for at in self.places(state) if at in self.plan.stages and not self.plan.groups]
        own_s = min((self.plan.steps[at].min_s for at in places), default=0)
        return own_s and (max(self.rules.least_green, own_s) if self.rules.min_green is None else self.rules.min_green)

    def begins_green(self, at):
        return at == 0 or bool(self._opening(self.log[at - 1][1], self.log[at][1], self._staged))

    def _greens(self):
        for at, ((time_s, state), end_s) in enumerate(zip(self.log, self.ends_s, strict=True)):
            least_s, shown_s = self._min_green_s(state), end_s - time_s
            ends = at + 1 < len(self.log) and self._opening(
                self.log[at + 1][1], state, self._staged
            )  # a head start only grows
            if self.begins_green(at) and ends and shown_s < least_s - _SLACK_S:
                yield Fault("min green", time_s, f"{state} for {shown_s:g} s")
            # A green that opens nothing looks just like the clearances before and after it.
            unseen_s = 0 if self.begins_green(at) else 2 * self._longest_change_s()
            most_s = max(self.rules.max_green or shown_s, self._most_min_green_s(state) + self.step_s - 2 * _SLACK_S)
            if shown_s > most_s + unseen_s + _SLACK_S:
                yield Fault("max green", time_s, f"{state} for {shown_s:g} s")

    def _most_min_green_s(self, state):
        """A green that the program shows twice, or writes in pieces, can have the longer minimum."""
        own_s = max([self.rules.least_green, *(self.plan.steps[at].min_s for at in self.places(state))])
        walks_s = [
            self.rules.walk + length_m / WALK_M_S + 1 for length_m in self.plan.crossing_m.values() if self.rules.walk
        ]
        return max([own_s if self.rules.min_green is None else self.rules.min_green, *walks_s])

    def _longest_change_s(self):
        plan = self.plan
        added_s = max((self._yellow_s(link) - plan.own_yellow_s[link] for link in plan.speed_m_s), default=0)
        vehicles_s = plan.longest_change_s + max(0, added_s) + (self.rules.all_red or 0)
        pedestrians_s = max(plan.crossing_m.values(), default=0) / WALK_M_S
        red_yellow_s = max((step.duration_s for step in plan.steps if "u" in step.state), default=0)
        return (
            self._extension_s
            + max(vehicles_s, pedestrians_s + red_yellow_s)
            + 3 * (self.step_s if self.step_s != 1 or pedestrians_s else 0)
        )

    def _round_s(self):
        """Every stage for its minimum, with the longest change before each."""
        greens_s = (self._most_min_green_s(self.plan.steps[at].state) for at in self.plan.stages)
        return sum(green_s + REACTION_S + self.step_s + self._longest_change_s() for green_s in greens_s)

    def overrun_s(self, link):
        """How long minimum greens and changes can keep a link green after it should end."""
        states = [self.plan.steps[at].state for at in self.plan.stages if self.plan.steps[at].state[link] in GREEN]
        return sum(self._most_min_green_s(state) + self.step_s + self._longest_change_s() for state in states)

    def longest_lawful_wait_s(self):
        """Minimum greens and clearances outrank maximum red where they add up to more."""
        if self.rules.phase_order == "ring" or self.rules.walk:  # a call that comes later cannot be skipped either
            return (
                self.rules.max_red + self._round_s() / 2
                if self.rules.max_red > self._round_s() / 2
                else self._round_s()
            )
        return max(self.rules.max_red + max(0, len(self.plan.stages) - 2) * self._extension_s, self._round_s())

    def _waits(self, waits):
        limit_s = self.longest_lawful_wait_s()
        for wait in waits if self.rules.max_red else ():
            if wait.until_s - wait.since_s > limit_s + _SLACK_S:
                detail = f"{wait.who} waited {wait.until_s - wait.since_s:g} s, not {limit_s:g} s"
                yield Fault("max red", wait.since_s, detail)

    def _order(self):
        """Between two greens, every stage that the program puts between them was shown."""
        plan = self.plan
        if self.rules.phase_order != "cyclic" or plan.groups:
            return
        majors = {
            at
            for at in plan.stages
            if plan.steps[at].duration_s > 6 and any(plan.lights(plan.steps[at].state, self._staged))
        }
        begins = [at for at in range(len(self.log)) if self.begins_green(at)]
        places = set(self.places(self.log[0][1]))
        for first, second in pairwise(begins):
            shown = {at for _, state in self.log[first:second] for at in self.places(state)}
            targets, count = self.places(self.log[second][1]), len(plan.steps)
            places = {
                to
                for start in places
                for to in targets
                if majors & {(start + ahead) % count for ahead in range(1, (to - start) % count or count)} <= shown
            }
            if not places:
                yield Fault("order", self.log[second][0], f"{self.log[first][1]} then {self.log[second][1]}")
                places = set(targets)
