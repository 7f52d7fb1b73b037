"""A row of a comparison with its own sensor model or plan, and the recipe that is made of such rows."""

from pathlib import Path
from statistics import fmean

import pytest

import tsc
from tests.helpers import episode_of, plain_sumo_delays, study_area_of
from tsc.analysis.report.terms import terms_table
from tsc.core.errors import OptionError
from tsc.experiments.compare.checks import checked
from tsc.experiments.compare.controller_list import read_controller_list
from tsc.sumo.conditions import Conditions

SITE = "site/grouped-links.sumocfg"


def shifted(signal="C", offset=20):
    Path("plan, new.xml").write_text(
        f'<additional><tlLogic id="{signal}" programID="0" offset="{offset}"/></additional>'
    )
    return {"name": "existing", "plan": "plan, new.xml"}


def test_the_recipe_gives_one_table_with_each_row_on_its_own_terms(study):
    plan = tsc.retime(SITE, min_green=7, end=120, runs=20, check_seeds=2, jobs=1, out="results/retimed").folder
    result = tsc.compare(SITE, config="compare-detectors", seeds=1, end=120, warmup=0, jobs=1, out="gain")
    delay_s = result.comparison.set_index("controller")["mean"]
    assert len(delay_s) == 8
    plain_s = plain_sumo_delays(SITE, 1, study, "--end", 120, "-a", plan / "plan.add.xml")
    assert delay_s["retimed"] == pytest.approx(fmean(plain_s), abs=1e-3)
    for sensors in ("loops", "ideal"):
        alone = episode_of(SITE, "dqn", end=120, timing="field", sensors=sensors)
        assert delay_s[f"dqn {sensors}"] == alone.summary["mean_delay_s"]
    assert delay_s["dqn loops"] != delay_s["dqn ideal"]

    terms = {name: f"{sees} {does}" for name, sees, does in terms_table({"": result}).shown_rows()}
    assert terms["today"].startswith("Nothing. Run the network's programs on fixed times")
    assert "results/retimed" in terms["retimed"]
    assert "10% of vehicles as probes" in terms["dqn probes"]
    assert "probes" not in terms["dqn loops"]
    assert "skipping stages with no call; a decision every 2 s" in terms["dqn loops"]
    assert "a decision every 1 s" in terms["gap-out loops"]


def test_a_plan_runs_as_in_plain_sumo_and_a_changed_one_runs_again(study):
    for offset in (20, 40):
        result = tsc.compare(SITE, [shifted(offset=offset)], seeds=1, end=90, jobs=1, out="out")
        Path("same.xml").write_text(Path("plan, new.xml").read_text())
        plain_s = plain_sumo_delays(SITE, 1, study, "--end", 90, "-a", "same.xml")
        assert result.summary.mean_delay_s[0] == pytest.approx(fmean(plain_s), abs=1e-3)


def test_terms_in_brackets_tell_rows_apart():
    specs = read_controller_list(["dqn[sensors=loops]", "sotl[sensors=probes", "probe-share=0.3]", "sotl"], {})
    assert [spec.label for spec in specs] == ["dqn[sensors=loops]", "sotl[sensors=probes,probe_share=0.3]", "sotl"]
    assert not any(spec.options for spec in specs)


def test_terms_that_cannot_apply_are_refused(study):
    for row, cause in (
        ("actuated[sensors=loops]", "takes no sensor model"),
        ("sotl[sensors=lops]", "loops"),
        ("existing[plan=nowhere]", "does not exist"),
        ("existing[plan=site/grouped-links.rou.xml]", "and nothing else"),
        (shifted(signal="elsewhere"), "times signal 'elsewhere'"),
    ):
        with pytest.raises(OptionError, match=cause):
            checked(*read_controller_list([row], {}), [study_area_of(SITE)], Conditions(), train=False, stored=None)
