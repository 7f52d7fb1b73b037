from tests.helpers import episode_of, scenario_path
from tsc.storage.metrics import METRICS
from tsc.storage.tables import COLUMNS
from tsc.sumo.simulation import EpisodeOptions


def test_each_metric_says_truly_whether_it_needs_details():
    scenario = scenario_path("pedestrian-crossings")
    plain, full = (episode_of(scenario, "uniform", 1, EpisodeOptions(details=on), end=90) for on in (False, True))
    for column, metric in METRICS.items():
        assert column in COLUMNS["summary"]
        assert metric.score(full.summary) == full.summary[column]
        assert metric.score(plain.summary) == (None if metric.needs_details else full.summary[column])


def test_a_gridlock_never_scores_better_than_flowing_traffic():
    locked = episode_of(scenario_path("gridlock"), "existing", end=500).summary
    flowing = episode_of("junction", "existing", end=500).summary
    assert locked["gridlock"]
    for column in ("mean_delay_s", "p95_delay_s", "mean_stops", "mean_travel_time_s", "mean_queue_veh"):
        assert METRICS[column].score(locked) > METRICS[column].score(flowing)
