"""What each controller really is. The page has it as a table, and every exported table has it for its own rows."""

from collections.abc import Sequence

from tsc.analysis.load import Result
from tsc.analysis.report.table import CONTROLLER, Column, Legend, ReportTable
from tsc.analysis.training_runs import TrainingTask
from tsc.controllers.interface import NONE
from tsc.core.wording import counted, listed

_FIELDS = ("form", "variant", "teacher", "features", "reward", "sensors")
_NOT_RECORDED = "not recorded"  # by an earlier release


def legend_of(tested: Result | None, trained: Sequence[TrainingTask]) -> Legend:
    """For the controllers of a run or a batch, and for training runs that have folders of their own."""
    stored, training = {}, dict(tested.run.get("training", {})) if tested else {}
    if tested:
        stored = {name: tested.run.get("descriptions", {}).get(name, {}) for name in tested.summary.controller.unique()}
    for name, (run, *_) in (pair for task in trained for pair in task.learners.items()):
        stored.setdefault(name, next(iter(run.result.run.get("descriptions", {}).values()), {}))
        titles = listed(task.title for task in trained if name in task.learners)
        training.setdefault(name, f"{counted(run.episodes, 'episode')} a run on {titles}")
    return {
        name: {field.capitalize(): str(own.get(field, _NOT_RECORDED)) for field in _FIELDS}
        | ({"Training": str(training.get(name, NONE))} if training else {})
        for name, own in stored.items()
    }


def description_table(legend: Legend) -> ReportTable:
    return ReportTable.of(
        "controllers",
        "What each controller is",
        [{CONTROLLER: name, **{Column(title): text for title, text in own.items()}} for name, own in legend.items()],
    )
