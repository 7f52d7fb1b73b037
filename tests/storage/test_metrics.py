from tests.derived import derived
from tests.helpers import episode_of, scenario_path
from tsc.storage.metrics import METRICS
from tsc.storage.tables import COLUMNS
from tsc.sumo.simulation import EpisodeOptions


def test_each_metric_says_truly_what_it_needs(tmp_path):
    bus = '<vType id="bus" vClass="bus"/><trip id="b" type="bus" depart="0" from="W_C" to="C_E"/>'
    walker = '<person id="p" depart="0"><walk from="W_C" to="C_E"/></person>'
    scenario = derived("pedestrian-crossings", tmp_path, bus + walker)
    plain = episode_of(scenario, "uniform", end=90)
    full = episode_of(scenario, "uniform", 1, EpisodeOptions(details=True), end=90, emissions=True)
    assert "approach_travel_time_s" not in full.summary
    papers = episode_of(scenario, "uniform", end=90, timing="cityflow")
    full.summary["approach_travel_time_s"] = papers.summary["approach_travel_time_s"]
    for column, metric in METRICS.items():
        assert column in COLUMNS["summary"]
        assert metric.score(full.summary) == full.summary[column]
        needs_more = metric.needs_details or metric.needs_emissions or metric.needs_timing
        assert metric.score(plain.summary) == (None if needs_more else full.summary[column])


def test_a_gridlock_never_scores_better_than_flowing_traffic():
    locked = episode_of(scenario_path("gridlock"), "existing", end=500).summary
    flowing = episode_of("junction", "existing", end=500, emissions=True).summary
    assert locked["gridlock"]
    for column in (
        "mean_delay_s",
        "p95_delay_s",
        "mean_stops",
        "mean_travel_time_s",
        "mean_queue_veh",
        "person_delay_s",
        "co2_kg",
    ):
        assert METRICS[column].score(locked) > METRICS[column].score(flowing)
