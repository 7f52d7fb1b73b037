"""The decision between the existing plan and a new one."""

import numpy as np
import pytest
from scipy import stats

from tsc.experiments.losers import Burden
from tsc.retiming import verdict
from tsc.retiming.trials import PlanTrial


def trials(delays_s, **more):
    summary = {"vehicles": 100, "walkers": 0, "gridlock": False, "teleports": 0, "junction_collisions": 0} | more
    return [
        PlanTrial(
            summary | {"mean_delay_s": delay_s}, np.zeros(1), [], Burden(summary, {}, {"the side road": 99 - delay_s})
        )
        for delay_s in delays_s
    ]


def test_the_verdict_names_who_pays_and_admits_when_the_seed_changes_nothing():
    said = verdict.announcement(trials([40, 50, 60]), trials([30, 41, 49], junction_collisions=4))
    assert "from 50.0 s to 40.0 s (-20.0%) on 3 seeds" in said
    assert "the side road (49.0 to 59.0 s)" in said
    assert "4.0 an episode under the new plan" in said
    same = trials([40] * 3), trials([30] * 3)
    assert "The seed changes nothing" in verdict.announcement(*same)
    assert np.isnan(verdict.changes(*same)[0]["change_low"])
    assert "just as" in verdict.objection(same[0], same[0])


def test_the_interval_is_students():
    before, after = [40, 44, 39, 47], [35, 41, 37, 38]
    assert verdict.paired_change(before, after)[1:] == pytest.approx(
        stats.ttest_rel(after, before).confidence_interval()
    )


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        (trials([30, 41, 50]), None),
        (trials([30, 58, 55]), "no more than chance"),
        (trials([40, 50, 60]), "just as"),
        (trials([41, 51, 61]), "more delay"),
        (trials([30, 41, 50], gridlock=True), "locked up"),
        (trials([30, 41, 50], teleports=1), "teleports"),
        (trials([41, 51, 61], walkers=100, walker_delay_s=1), "at the cost of vehicles"),
    ],
)
def test_only_a_clear_and_harmless_gain_replaces_the_existing_plan(after, reason):
    objection = verdict.objection(trials([40, 50, 60]), after)
    assert objection is None if reason is None else reason in objection
