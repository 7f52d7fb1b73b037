"""What each controller really is. The page has it as a table, and every exported table has it for its own rows."""

from collections.abc import Mapping

from tsc.analysis.load import Result
from tsc.analysis.report.table import CONTROLLER, Column, Legend, ReportTable
from tsc.controllers.interface import NONE

_FIELDS = ("form", "variant", "teacher", "features", "reward", "sensors")
_NOT_RECORDED = "not recorded"  # by an earlier release


def legend_of(tested: Result | None, trained: Mapping[str, Result]) -> Legend:
    """For the controllers of a run or a batch, and for training runs that have folders of their own."""
    stored, training = {}, tested.run.get("training", {}) if tested else {}
    if tested:
        stored = {name: tested.run.get("descriptions", {}).get(name, {}) for name in tested.summary.controller.unique()}
    for name, result in trained.items():
        stored.setdefault(name, next(iter(result.run.get("descriptions", {}).values()), {}))
    return {
        name: {field.capitalize(): str(own.get(field, _NOT_RECORDED)) for field in _FIELDS}
        | ({"Training": str(training.get(name, NONE))} if training else {})
        for name, own in stored.items()
    }


def description_table(legend: Legend) -> ReportTable:
    rows = [{CONTROLLER: name, **{Column(title): text for title, text in own.items()}} for name, own in legend.items()]
    return ReportTable.of("controllers", "What each controller is", rows)
