"""`gap-out` against SUMO's NEMA logic, SUMO's fixed-time logic, and times worked out by hand."""

from itertools import groupby, pairwise

from tests.helpers import DATA, episode_of, study_area_of
from tsc.sumo.simulation import EpisodeOptions


def greens_of(episode, link):
    """The start and end of each whole green of a link, from SUMO's log."""
    runs = groupby(episode.tables["signals"], key=lambda row: row["state"][link] == "G")
    starts = [(is_green, next(rows)["time_s"]) for is_green, rows in runs]
    return [(start_s, end_s) for (is_green, start_s), (_, end_s) in pairwise(starts) if is_green]


def nema_run(name, controller, seed, config=None, **conditions):
    """The summary, and the greens of each phase."""
    config = config or DATA / "cases" / name / "run.sumocfg"
    conditions = {"sensors": "loops", "phase_order": "ring"} | conditions
    episode = episode_of(config, controller, seed, EpisodeOptions(details=True), **conditions)
    phases = study_area_of(config).layout.signals[0].stages.rings.phases
    return episode.summary, {phase.name: greens_of(episode, phase.state.rindex("G")) for phase in phases}
