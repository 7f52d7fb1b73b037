"""The programs that the signals run before retiming, as their files have them."""

import copy
from dataclasses import dataclass
from itertools import count
from xml.etree.ElementTree import Element

from tsc.sumo.adaptive import UNSWITCHABLE
from tsc.sumo.programs import Program
from tsc.sumo.study_area import StudyArea
from tsc.sumo.xml import seconds


@dataclass(frozen=True)
class ExistingProgram:
    """One signal's program at the start of the scenario."""

    program: Program
    offset_s: float
    unused_name: str  # SUMO refuses a second program of the same name

    @property
    def runs_in_order(self) -> bool:
        """False where `next` makes it jump, so that the phases as listed are not a safe cycle."""
        phases = self.program.logic.findall("phase")
        following = (str((at + 1) % len(phases)) for at in range(len(phases)))
        return all(after in phase.get("next", after).split() for phase, after in zip(phases, following, strict=True))

    @property
    def replacement_name(self) -> str:
        """The name under which a new program runs for the whole scenario."""
        return UNSWITCHABLE if self.program.by_time_of_day else self.unused_name

    def unchanged(self) -> Element:
        """A copy that can be loaded on top of the scenario."""
        logic = copy.deepcopy(self.program.logic)
        logic.attrib.update(programID=self.unused_name, offset=self.program.offset)
        return logic


def read_existing(area: StudyArea) -> dict[str, ExistingProgram]:
    """By signal id, for the signals of the layout."""
    taken = {(program.signal, program.name) for program in area.network.programs}
    taken |= {(found.get("id", ""), found.get("programID", "")) for found in area.scenario.read("additional-files")}

    def existing(program: Program) -> ExistingProgram:
        names = ("retimed" if number == 1 else f"retimed-{number}" for number in count(1))
        offset_s = area.scenario.begin_s if program.offset == "begin" else seconds(program.offset)
        return ExistingProgram(program, offset_s, next(name for name in names if (program.signal, name) not in taken))

    return {signal.id: existing(area.programs[signal.id]) for signal in area.layout.signals}
