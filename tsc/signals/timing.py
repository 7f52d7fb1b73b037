"""The timing rules that a user can set, for a run or for one signal. Times are seconds."""

from typing import Annotated, Literal

from tsc.core.errors import OptionError
from tsc.core.options import Options, about

HOUR_S = 3600
PhaseOrder = Literal["free", "cyclic", "ring"]


class TimingRules(Options):
    """Timing of one signal. None leaves a rule to the preset, and then to the signal's own program."""

    yellow: Annotated[float, about("Yellow, in seconds.", ge=1, le=60)] | None = None
    all_red: Annotated[float, about("All-red after yellow, in seconds.", ge=0, le=60)] | None = None
    min_green: Annotated[float, about("Minimum green, in seconds.", ge=0, le=HOUR_S)] | None = None
    max_green: Annotated[float, about("Maximum green, in seconds; 0 for none.", ge=0, le=HOUR_S)] | None = None
    max_red: Annotated[float, about("Longest wait at red, in seconds; 0 for none.", ge=0, le=HOUR_S)] | None = None
    max_out: (
        Annotated[float, about("Longest green while another waits, in seconds; 0 for none.", ge=0, le=HOUR_S)] | None
    ) = None
    phase_order: (
        Annotated[PhaseOrder, about("cyclic: the program's order. ring: the same, skipping what has no call.")] | None
    ) = None
    walk: (
        Annotated[float, about("Walk for a pedestrian call, in seconds; 0 for walk in every green.", ge=0, le=600)]
        | None
    ) = None
    recall: (
        Annotated[tuple[str, ...], about("Constant calls: phases or greens by number, all, or pedestrian.")] | None
    ) = None

    def __post_init__(self) -> None:
        if self.max_green and self.max_green < (self.min_green or 0):
            raise OptionError(f"max_green ({self.max_green:g} s) is shorter than min_green ({self.min_green:g} s)")
