"""The options that `tsc tune` searches, and the trials that Optuna proposes for them."""

import math
import warnings
from collections.abc import Mapping
from typing import Any

import msgspec
import optuna
from msgspec import inspect
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution

from tsc.controllers.interface import PAPER, Controller
from tsc.core.errors import OptionError, unknown
from tsc.core.options import Described, convert, describe

Space = dict[str, BaseDistribution]
_DIGITS = 3  # no more are worth reading, and what is tried must be what the config says


def search_space(kind: type[Controller], asked: Mapping[str, Any], fixed: Mapping[str, Any]) -> Space:
    """The options that were `asked` for, or else all that have a range or choices and are not `fixed`."""
    options = {option.name: option for option in describe(kind.Options)}
    space: Space = {}
    for key, text in asked.items():
        if (name := key.replace("-", "_")) not in options:
            raise unknown("option", key, options)
        if name in fixed:
            raise OptionError(f"'{name}' is fixed by --set, so it cannot be searched too")
        found = _own_range(options[name]) if text == "" else _given_range(kind, options[name], text)
        if found is None:
            raise OptionError(f"'{name}' has no range of its own. Give one, as in --search {name}=LOW:HIGH")
        space[name] = found
    if not asked:
        left_out = {*fixed, *getattr(kind, "structural", ())}  # so that the result still fits existing models
        if fixed.get("variant") == PAPER:  # and is still the published form, which turns our additions off
            left_out |= {name for name, value in (kind.paper_options or {}).items() if not value}
        space = {name: own for name, option in options.items() if name not in left_out and (own := _own_range(option))}
    if not space:
        hint = f"Give a range, as in --search {next(iter(options))}=LOW:HIGH" if options else "It has no options"
        raise OptionError(f"There is nothing to search for this controller. {hint}")
    return space


def _own_range(option: Described) -> BaseDistribution | None:
    if option.search:
        return _between(option, *option.search, log=option.log)
    choices = (False, True) if isinstance(option.kind, inspect.BoolType) else option.choices
    return CategoricalDistribution(choices) if choices else None


def _between(option: Described, low: float, high: float, log: bool) -> BaseDistribution:
    if isinstance(option.kind, inspect.IntType):
        return IntDistribution(int(low), int(high), log=log)
    return FloatDistribution(low, high, log=log)


def _given_range(kind: type[Controller], option: Described, given: Any) -> BaseDistribution:
    """`LOW:HIGH`, `LOW:HIGH:log`, `A,B,C`, or a list of choices."""
    name = option.name

    def checked(value: Any) -> Any:
        # By itself, so that a rule between two options does not refuse a value that the search can make good.
        field = next(field for field in msgspec.structs.fields(kind.Options) if field.name == name)
        alone: Any = msgspec.defstruct("Alone", [(name, field.type)])
        return getattr(convert({name: value}, alone, "value in --search"), name)

    is_number = isinstance(option.kind, inspect.IntType | inspect.FloatType)
    if not (is_number and isinstance(given, str) and ":" in given):
        choices = given if isinstance(given, list) else str(given).split(",")
        if len(values := tuple(dict.fromkeys(map(checked, choices)))) < 2:
            raise OptionError(f"--search {name} needs LOW:HIGH, or two choices or more with commas between")
        return CategoricalDistribution(values)
    low, high, *scale = given.split(":")
    low, high = checked(low), checked(high)
    if scale not in ([], ["log"]) or not -math.inf < low < high < math.inf or (scale and low <= 0):
        raise OptionError(f"--search {name} takes LOW:HIGH, or LOW:HIGH:log above zero, but got '{given}'")
    return _between(option, low, high, log=bool(scale))


def shown(space: Space) -> dict[str, Any]:
    """The space as --search spells it."""
    spelt: dict[str, Any] = {}
    for name, one in space.items():
        if isinstance(one, IntDistribution | FloatDistribution):
            spelt[name] = f"{one.low:g}:{one.high:g}" + (":log" if one.log else "")
        elif isinstance(one, CategoricalDistribution):
            spelt[name] = list(one.choices)
    return spelt


class OptionSearch:
    """A tree-structured Parzen estimator. The same results, told in the same order, bring the same proposals."""

    def __init__(self, space: Space, seed: int) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._space = space
        with warnings.catch_warnings(action="ignore", category=optuna.exceptions.ExperimentalWarning):
            sampler = optuna.samplers.TPESampler(seed=seed, constant_liar=True)
        self._study = optuna.create_study(sampler=sampler)
        self._asked: list[optuna.Trial] = []

    def start_with(self, values: Mapping[str, Any]) -> None:
        """Let the first proposal stand for these values, as far as they lie in the space."""
        self._study.enqueue_trial({name: value for name, value in values.items() if self._holds(name, value)})

    def _holds(self, name: str, value: Any) -> bool:
        one = self._space[name]
        if isinstance(one, IntDistribution | FloatDistribution):
            return value is not None and bool(one.low <= value <= one.high)
        return isinstance(one, CategoricalDistribution) and value in one.choices

    def ask(self) -> dict[str, Any]:
        self._asked.append(trial := self._study.ask(self._space))
        return {
            name: min(one.high, max(one.low, float(f"{trial.params[name]:.{_DIGITS}g}")))
            if isinstance(one, FloatDistribution)
            else trial.params[name]
            for name, one in self._space.items()
        }

    def tell(self, score: float) -> None:
        """The result of the oldest open proposal. An infinite one steers the search away from what failed."""
        self._study.tell(self._asked.pop(0), score)
