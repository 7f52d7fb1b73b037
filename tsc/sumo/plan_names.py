"""Write a plan's lights by movement, in a form that a timing file takes as it stands."""

import contextlib

from msgspec.structs import replace

from tsc.core.errors import OptionError
from tsc.signals.cabinet import SignalTiming
from tsc.sumo.plan_lights import SignalLinks, short_walk, with_lights
from tsc.sumo.plan_programs import build_plan


def as_run(timing: SignalTiming, links: SignalLinks, step_s: float) -> SignalTiming:
    """With its repairs made and its faults accepted. Walks keep their true times, for a retiming to make room."""
    repairs: list[str] = []
    faults = build_plan(timing, links, step_s, repairs).faults
    if repairs:
        lit = with_lights(timing, links, step_s, []).phases
        phases = {name: replace(phase, lights=lit[name].lights) for name, phase in timing.phases.items()}
        short = (short_walk(name) for name in phases if any(repair.startswith(f"phase {name} ") for repair in repairs))
        timing = by_movement(replace(timing, phases=phases, accept=(*timing.accept, *short)), links, step_s)
    return replace(timing, accept=tuple(dict.fromkeys((*timing.accept, *faults))))


def by_movement(timing: SignalTiming, links: SignalLinks, step_s: float) -> SignalTiming:
    """A phase keeps its letters only where names and link numbers would give other lights."""
    lights = {name: phase.lights or "" for name, phase in timing.phases.items()}
    on_red = {link for state in lights.values() for link, letter in enumerate(state) if letter == "s"}
    lettered = {
        name: replace(phase, protected=(), permissive=(), crossings=()) for name, phase in timing.phases.items()
    }
    phases = {}
    for name, state in lights.items():
        protected, permissive = ({link for link, shown in enumerate(state) if shown == letter} for letter in "Gg")
        phases[name] = replace(
            lettered[name],
            lights=None,
            protected=_names(protected - links.crossing_m.keys(), links),
            permissive=_names(permissive, links),
            crossings=_names(protected & links.crossing_m.keys(), links),
        )
    for _ in range(2):
        named = replace(timing, phases=phases, turn_on_red=_names(on_red, links))
        with contextlib.suppress(OptionError):
            lit = with_lights(named, links, step_s, None).phases
            if not (wrong := [name for name in phases if lit[name].lights != lights[name]]):
                has_names = any(phase.lights is None for phase in phases.values())
                return named if has_names else replace(named, turn_on_red=())
            phases = phases | {name: lettered[name] for name in wrong}
    return replace(timing, phases=lettered, turn_on_red=())


def _names(chosen: set[int], links: SignalLinks) -> tuple[str, ...]:
    whole = {name: own for name, own in links.by_name.items() if own <= chosen}
    return (*whole, *map(str, sorted(chosen.difference(*whole.values()))))
