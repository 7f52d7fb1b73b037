"""Programs that make SUMO run a signal under one of its own adaptive logics."""

from xml.etree.ElementTree import Element

from tsc.core.controller import SumoLogic
from tsc.core.signal import Signal
from tsc.sumo.xml import element

UNSWITCHABLE = "online"  # SUMO's time-of-day switches leave a program of this name alone


def adaptive_copy(signal: Signal, logic: SumoLogic) -> Element:
    """The signal's own phases under one of SUMO's logics. Without minDur and maxDur that would be fixed-time."""
    stages = signal.stages
    phases = []
    for at, (phase, green) in enumerate(zip(stages.phases, stages.green_of_phase, strict=True)):
        if green is None and at not in stages.idle_phases:
            phases.append(element("phase", duration=phase.duration_s, state=phase.state))
            continue
        least_s = max(logic.min_green_s, 0 if green is None else signal.min_green_s[green])
        most_s = max(least_s, min(logic.max_green_s, signal.max_green_s))
        duration_s = min(max(phase.duration_s, least_s), most_s)
        phases.append(element("phase", duration=duration_s, state=phase.state, minDur=least_s, maxDur=most_s))
    parameters = [element("param", key=key, value=value) for key, value in logic.parameters.items()]
    return element("tlLogic", parameters + phases, id=signal.id, type=logic.kind, programID=UNSWITCHABLE, offset=0)
