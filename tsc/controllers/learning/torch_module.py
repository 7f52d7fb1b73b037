"""Our Q-learning and PPO on a user's own `torch.nn.Module`."""

from collections.abc import Collection
from functools import partial
from typing import Annotated, Any, ClassVar, Literal

import msgspec
import numpy as np
from torch import nn

from tsc.controllers.interface import summary_of
from tsc.controllers.learning.acting import NetworkLearner, junction_shapes
from tsc.controllers.learning.ppo import Ppo, PpoOptions
from tsc.controllers.learning.value_based import FLAT, FlatQ
from tsc.core.errors import ControllerError, OptionError
from tsc.core.options import Whole, about
from tsc.core.plugins import keyword_options, name_of
from tsc.rl import options as common
from tsc.rl.neighbours import WithNeighbours, adjacent, nearest
from tsc.rl.networks import Scorer
from tsc.rl.states import Encoder, FlatStates, PhaseStates, describe_states
from tsc.rl.torch_scorer import TorchScorer
from tsc.sensing.features import idle_observation
from tsc.signals.layout import Layout

# Options of the built-in networks. A module may take the widths' names for its own.
_WIDTHS = ("lane_units", "choice_units", "hidden")
_OF_OUR_NETWORKS = (*_WIDTHS, "network", "hold_logit", "central_critic")
_MOST_NEIGHBOURS = 64

TeacherEpisodes = Annotated[Whole, about("How many first episodes the teacher drives; 0 for no teacher.")]


class TorchLearner(NetworkLearner):
    """A subclass names its `module`, whose keyword arguments become options."""

    module: ClassVar[type[nn.Module]]
    flat_input: ClassVar[bool] = False  # one vector for each signal, which ties the weights to one road network
    neighbours: ClassVar[int | Literal["adjacent"]] = 0  # so many nearest signals, or those joined by a road
    neighbour_inputs: ClassVar[Collection[str] | None] = None  # which of their inputs; None for all
    _module_options: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if "module" not in vars(cls):
            return
        if not (isinstance(cls.module, type) and issubclass(cls.module, nn.Module)):
            raise ControllerError(f"{cls.__name__}.module must be a subclass of torch.nn.Module, not an instance")
        if cls.module.__init__ is nn.Module.__init__:
            raise ControllerError(f"{cls.module.__name__} must define __init__, and make its layers there")
        sizes = "inputs and stages" if cls.flat_input else "features of a lane and of a stage"
        fields = keyword_options(cls.module.__init__, 3, f"the numbers of {sizes} as its first two arguments")
        names = tuple(name for name, *_ in fields)
        ours = {"variant", *cls.Options.__struct_fields__} - {*_WIDTHS, *cls._module_options}
        if taken := [name for name in names if name in ours]:
            raise ControllerError(f"'{taken[0]}' is an option of the learner, so rename it in {cls.module.__name__}")
        cls.Options = msgspec.defstruct("Options", fields, bases=(cls.Options,), kw_only=True)  # type: ignore[assignment]
        cls._module_options, cls.structural = names, (*cls.structural, *names)

    def __init__(self, **options: Any) -> None:
        name = type(self).__name__
        if not hasattr(self, "module"):
            raise ControllerError(f"{name} must name its network, as in `module = MyNetwork`")
        if self.neighbours != "adjacent" and self.neighbours not in range(_MOST_NEIGHBOURS + 1):
            raise ControllerError(f"{name}.neighbours must be 'adjacent', or a count of up to {_MOST_NEIGHBOURS}")
        super().__init__(**options)
        for option in self._unused() & set(self.Options.__struct_fields__):
            if getattr(self.options, option) != getattr(self.Options(), option):
                raise OptionError(f"'{option}' belongs to the built-in networks, and {name} has its own")

    @classmethod
    def _unused(cls) -> set[str]:
        return set(_OF_OUR_NETWORKS) - set(cls._module_options)

    @classmethod
    def option_names(cls) -> tuple[str, ...]:
        return tuple(name for name in super().option_names() if name not in cls._unused())

    def _network_in_words(self) -> str:
        summary = summary_of(type(self)).removesuffix(".")
        return f"the torch module {name_of(self.module)}" + f" ({summary})" * bool(summary)

    def describe_features(self) -> str:
        whose = "adjacent" if self.neighbours == "adjacent" else f"{self.neighbours} nearest"
        states = describe_states(self.options.features, by_phase=not self.flat_input)
        return states + f", also of the {whose} signals" * bool(self.neighbours)

    def tied_to(self, layout: Layout) -> dict[str, str]:
        return junction_shapes(layout) if self.flat_input else {}

    def _with_module(self, layout: Layout, needs_value: str) -> tuple[Encoder, Scorer]:
        encode: Encoder
        if self.flat_input:
            encode = flat = FlatStates(layout, self.options.features)
            sizes = flat.width, layout.most_greens
        else:
            encode = by_stage = PhaseStates(layout, self.options.features)
            sizes = by_stage.lane_width, by_stage.choice_width
        idle = idle_observation(layout)
        if self.neighbours:
            known = encode(idle, layout.rows)
            for name in set(self.neighbour_inputs or ()) - set(known):
                raise ControllerError(f"neighbour_inputs has '{name}', which is not one of {', '.join(known)}")
            table = adjacent(layout) if self.neighbours == "adjacent" else nearest(layout, self.neighbours)
            encode = WithNeighbours(encode, table, self.neighbour_inputs)
        # More rows than stages, or scores with their axes swapped would pass.
        example = encode(idle, np.resize(layout.rows, layout.most_greens + 1))
        make = partial(self.module, *sizes, **{name: getattr(self.options, name) for name in self._module_options})
        return encode, TorchScorer(make, example, needs_value)


class TorchDqnOptions(common.QOptions):
    features: common.Features = "basic"
    teacher_episodes: TeacherEpisodes = 0
    dueling: Annotated[bool, about("Add the module's value to its centred scores.")] = False
    discount: common.Discount = 0.98
    horizon_s: common.Horizon = 2.0
    widen_gap: common.WidenGap = 0.8
    even_noise: common.EvenNoise = True
    linger: common.Linger = 0.35


class TorchDqn(TorchLearner, FlatQ):
    """Deep Q-learning on your own torch module."""

    Options = TorchDqnOptions
    structural = (*common.NETWORK_SHAPE, "dueling")
    default_episodes = 16
    paper_options = common.PUBLISHED_DQN

    def describe_form(self) -> str:
        return self._form("DQN", *self.options.additions)

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        self._encode, network = self._with_module(layout, "dueling=true" * self.options.dueling)
        return {FLAT: network}


class TorchPpoOptions(PpoOptions):
    features: common.Features = "basic"
    teacher_episodes: TeacherEpisodes = 0


class TorchPpo(TorchLearner, Ppo):
    """Proximal policy optimisation on your own torch module."""

    Options = TorchPpoOptions
    paper_options: ClassVar = {name: value for name, value in Ppo.paper_options.items() if name not in _OF_OUR_NETWORKS}

    def _build(self, layout: Layout) -> tuple[Encoder, Scorer]:
        return self._with_module(layout, "PPO's critic")
