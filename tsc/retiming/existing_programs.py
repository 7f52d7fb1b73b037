"""The programs that the signals run before retiming, as their files have them."""

import copy
from dataclasses import dataclass
from itertools import chain, count
from xml.etree.ElementTree import Element

from tsc.sumo.adaptive import UNSWITCHABLE
from tsc.sumo.study_area import StudyArea
from tsc.sumo.xml import elements, seconds


@dataclass(frozen=True)
class ExistingProgram:
    """One signal's program at the start of the scenario."""

    logic: Element
    offset_s: float
    by_time_of_day: bool  # a table switches it between programs
    unused_name: str  # SUMO refuses a second program of the same name

    @property
    def kind(self) -> str:
        return self.logic.get("type", "static")

    @property
    def runs_in_order(self) -> bool:
        """False where `next` makes it jump, so that the phases as listed are not a safe cycle."""
        phases = self.logic.findall("phase")
        following = (str((at + 1) % len(phases)) for at in range(len(phases)))
        return all(after in phase.get("next", after).split() for phase, after in zip(phases, following, strict=True))

    @property
    def replacement_name(self) -> str:
        """The name under which a new program runs for the whole scenario."""
        return UNSWITCHABLE if self.by_time_of_day else self.unused_name

    def unchanged(self) -> Element:
        """A copy that can be loaded on top of the scenario."""
        logic = copy.deepcopy(self.logic)
        logic.set("programID", self.unused_name)
        return logic


def read_existing(area: StudyArea) -> dict[str, ExistingProgram]:
    """By signal id, for the signals of the layout."""
    scenario = area.scenario
    loaded: dict[tuple[str, str], Element] = {}
    switched = set()
    for found in chain(elements(scenario.net), scenario.read("additional-files")):
        if found.tag == "wautJunction":
            switched.add(found.get("junctionID"))
        elif found.tag == "tlLogic":
            key = found.attrib["id"], found.get("programID", "")
            if key in loaded and found.find("phase") is None:  # it only shifts the offset
                loaded[key].set("offset", found.get("offset", loaded[key].get("offset", "0")))
            else:
                loaded[key] = found

    def existing(signal: str) -> ExistingProgram:
        logic = loaded[signal, area.programs[signal].name]
        offset = logic.get("offset", "0")
        names = ("retimed" if number == 1 else f"retimed-{number}" for number in count(1))
        unused = next(name for name in names if (signal, name) not in loaded)
        return ExistingProgram(
            logic, scenario.begin_s if offset == "begin" else seconds(offset), signal in switched, unused
        )

    return {signal.id: existing(signal.id) for signal in area.layout.signals}
