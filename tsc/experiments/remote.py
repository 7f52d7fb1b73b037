"""Keep a user's objects in this process while SUMO runs in a fresh one, where a seed gives one result."""

from dataclasses import replace
from typing import Any

from tsc.controllers.interface import Controller, SumoController
from tsc.core.arrays import Ints
from tsc.core.plugins import blaming_user_code
from tsc.execution.workers import ask_caller
from tsc.experiments.episode import Episode, checked_request, paced_for, run_episode
from tsc.experiments.workers import SumoWorker
from tsc.sensing.observation import Observation
from tsc.sumo.conditions import Conditions
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import StudyArea


def with_layout(observation: Observation, layout: Any) -> Observation:
    """An observation travels with None for its layout, which the other process has."""
    observation.allowed.flags.writeable = False
    return replace(observation, layout=layout, traffic=replace(observation.traffic, layout=layout))


class _Relay(Controller):
    """Stands in the worker for the caller's controller."""

    def reset(self) -> None:
        ask_caller(None)

    def act(self, observation: Observation) -> Ints:
        wanted: Ints = ask_caller(with_layout(observation, None))
        return wanted


def run_episode_from_here(
    area: StudyArea, controller: Controller, conditions: Conditions, seed: int, episode_options: EpisodeOptions
) -> Episode:
    """As `run_episode`, with the controller in this process and SUMO in another."""
    relay = _Relay()
    vars(relay).update(senses=controller.senses, default_interval_s=controller.default_interval_s)
    layout = paced_for(controller, area, conditions).layout
    sent = controller if isinstance(controller, SumoController) else relay
    with SumoWorker() as worker, blaming_user_code():
        ended, value = worker.begin(run_episode, area, sent, conditions, seed, episode_options)
        while not ended:
            wanted = None
            if value is None:
                controller.start(layout, seed)
            else:
                asked = controller.act(with_layout(value, layout))
                wanted = checked_request(asked, layout, type(controller).__name__)
            ended, value = worker.answer(wanted)
    episode: Episode = value
    return episode
