"""Keep a user's objects in this process while SUMO runs in a fresh one, where a seed gives one result."""

from dataclasses import replace
from typing import Any

from tsc.controllers.interface import Controller, SumoController
from tsc.core.arrays import Ints
from tsc.core.plugins import blaming_user_code
from tsc.execution.workers import Worker, ask_caller
from tsc.experiments.episode import Episode, checked_request, run_episode
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.sumo.conditions import Conditions
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import StudyArea

_LEFT_OUT: Any = None


def packed(observation: Observation) -> Any:
    """As plain data, and without the layout, which the other process has."""
    traffic = replace(observation.traffic, layout=_LEFT_OUT, read_exits=_LEFT_OUT)
    return replace(observation, layout=_LEFT_OUT, traffic=traffic), observation.traffic.exits


def unpacked(data: Any, layout: Layout) -> Observation:
    observation: Observation = data[0]
    observation.allowed.flags.writeable = False
    traffic = replace(observation.traffic, layout=layout, read_exits=lambda: data[1])
    return replace(observation, layout=layout, traffic=traffic)


class _Relay(Controller):
    """Stands in the worker for the caller's controller."""

    def reset(self) -> None:
        ask_caller(None)

    def act(self, observation: Observation) -> Ints:
        wanted: Ints = ask_caller(packed(observation))
        return wanted


def run_episode_from_here(
    area: StudyArea, controller: Controller, conditions: Conditions, seed: int, episode_options: EpisodeOptions
) -> Episode:
    """As `run_episode`, with the controller in this process and SUMO in another."""
    relay = _Relay()
    vars(relay)["senses"] = controller.senses
    sent = controller if isinstance(controller, SumoController) else relay
    with Worker() as worker, blaming_user_code():
        ended, value = worker.begin(run_episode, area, sent, conditions, seed, episode_options)
        while not ended:
            wanted = None
            if value is None:
                controller.start(area.layout, seed)
            else:
                asked = controller.act(unpacked(value, area.layout))
                wanted = checked_request(asked, area.layout, type(controller).__name__)
            ended, value = worker.answer(wanted)
    episode: Episode = value
    return episode
