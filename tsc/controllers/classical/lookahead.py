"""Our own rule: weigh each change by the flow that it starts against the flow that it stops."""

from typing import Annotated

import numpy as np

from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints
from tsc.core.options import NonNegative, Positive, about
from tsc.sensing.forecast import Forecast, ForecastOptions
from tsc.sensing.observation import Observation


class LookaheadOptions(ForecastOptions):
    hold_weight: Annotated[Positive, about("Weight of the flow that a change stops.", search=(0.3, 5), log=True)] = 1.5
    threshold: Annotated[NonNegative, about("Gain in vehicles a second that a change needs.", search=(0, 0.1))] = 0.01


class Lookahead(Controller):
    """Forecasts who would cross under each green, knowing of spillback and of the time lost in a change."""

    Options = LookaheadOptions
    options: LookaheadOptions
    senses = "on-choice"

    def describe_form(self) -> str:
        return "Our own rule: weighs the forecast flow that a change starts against the flow that it stops"

    def describe_features(self) -> str:
        return "each vehicle's place, speed, turn and wait, and the room beyond the junction"

    def act(self, observation: Observation) -> Ints:
        forecast = Forecast(observation, self.options, by_occupancy=True)
        worth = forecast.started - self.options.hold_weight * forecast.stopped - self.options.threshold
        return observation.best(np.where(observation.is_current, 0.0, worth))
