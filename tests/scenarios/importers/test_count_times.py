"""Counts that pass noon or midnight, and counts that a fit alone would not judge."""

import pytest

from tests.helpers import DATA
from tsc.core.errors import ScenarioError
from tsc.scenarios.importers.counts.geh import verdict
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.scenario import from_counts
from tsc.scenarios.importers.counts.table import read_table
from tsc.scenarios.importers.counts.volumes import place_counts
from tsc.scenarios.importers.counts.words import clock
from tsc.scenarios.roads import map_roads
from tsc.sumo.network import read_network
from tsc.sumo.scenario import load_scenario

CASES = DATA / "cases"
NET = CASES / "counts-one-junction/net.net.xml"


def bins_of(folder, times, heading="Time", **options):
    """The bins read from a sheet in long form that lists one movement after the other."""
    rows = [f"{time},{way},{9 + at}" for way in ("NBT", "SBT") for at, time in enumerate(times)]
    (folder / "counts.csv").write_text("\n".join([f"{heading},Movement,Count", *rows]))
    movements = place_counts(
        read_table(folder / "counts.csv").cells, map_roads(read_network(NET)), CountImport(**options)
    ).movements
    assert movements[0].vehicles == movements[1].vehicles
    return " ".join(f"{clock(begin)}-{clock(end)}" for begin, end in movements[0].vehicles)


def imported(folder, counts, **options):
    return from_counts(counts.with_name("net.net.xml"), counts, CountImport(**options), folder / "run.sumocfg").fits


def test_counts_that_pass_noon(tmp_path):
    assert "12:30 to 13:30" in verdict(imported(tmp_path, NET.with_name("past-noon.csv")))
    scenario = load_scenario(tmp_path)
    assert (scenario.begin_s, scenario.end_s) == (12.5 * 3600, 13.5 * 3600)


@pytest.mark.parametrize(
    ("times", "bins"),
    [
        ("12:30-12:45|12:45-1:00|1:00-1:15", "12:30-12:45 12:45-13:00 13:00-13:15"),
        ("8:00|8:15|4:00|4:15", "08:00-08:15 08:15-08:30 16:00-16:15 16:15-16:30"),
        ("12:45|1:00|7:00", "12:45-13:00 13:00-13:15 19:00-19:15"),
        ("23:45|00:00|00:15", "23:45-24:00 24:00-24:15 24:15-24:30"),
        ("11:45 PM|12:00 AM", "23:45-24:00 24:00-24:15"),
        ("23:45-00:00|00:00-00:15", "23:45-24:00 24:00-24:15"),
        ("2024-05-01 23:45|2024-05-02 00:00", "23:45-24:00 24:00-24:15"),
        ("08:00|07:45|07:30", "07:30-07:45 07:45-08:00 08:00-08:15"),
        ("4:00 PM|4:15|4:30", "16:00-16:15 16:15-16:30 16:30-16:45"),
        ("3:45|4:00 PM|4:15", "15:45-16:00 16:00-16:15 16:15-16:30"),
        ("7:00 AM|7:15|4:00|4:15", "07:00-07:15 07:15-07:30 16:00-16:15 16:15-16:30"),
        ("7:00|7:15|7:00 PM|7:15", "07:00-07:15 07:15-07:30 19:00-19:15 19:15-19:30"),
        ("11:45 AM|12:00|12:15", "11:45-12:00 12:00-12:15 12:15-12:30"),
        ("11:45 PM|12:00|12:15", "23:45-24:00 24:00-24:15 24:15-24:30"),
        ("4:00 PM-4:15|4:15-4:30", "16:00-16:15 16:15-16:30"),
        ("17:00|05:30|05:45", "05:30-05:45 05:45-06:00 17:00-17:15"),
    ],
)
def test_the_order_of_rows_tells_the_half_of_the_day(tmp_path, times, bins):
    assert bins_of(tmp_path, times.split("|")) == bins


@pytest.mark.parametrize(
    "text",
    [
        "PM Peak\nTime,NBT\n4:00,9\n4:15,9",
        "Site,Time,NBT\nElsewhere,4:00 PM,1\nJ1,4:00,9\nJ1,4:15,9",
        "Time (PM),NBT\n4:00,9\n4:15,9",
        "Time,AM/PM,NBT\n4:00,PM,9\n4:15,,9",
        "Start,End,NBT\n4:00,4:15 PM,9\n4:15,4:30,9",
    ],
)
def test_pm_may_stand_elsewhere(tmp_path, text):
    (tmp_path / "counts.csv").write_text(text)
    cells = read_table(tmp_path / "counts.csv").cells
    [counted] = place_counts(cells, map_roads(read_network(NET)), CountImport()).movements
    assert [clock(begin_s) for begin_s, _ in counted.vehicles] == ["16:00", "16:15"]


def test_a_thirteen_hour_count_repeats_a_time(tmp_path):
    hours = [f"{(hour - 1) % 12 + 1}:00" for hour in range(6, 19)]
    assert bins_of(tmp_path, hours) == " ".join(f"{hour:02}:00-{hour + 1:02}:00" for hour in range(6, 19))


def test_a_whole_day_with_no_am_or_pm_is_refused(tmp_path):
    with pytest.raises(ScenarioError, match="noon or midnight"):
        bins_of(tmp_path, [f"{(hour - 1) % 12 + 1}:00" for hour in range(24)])


def test_end_times_and_a_chosen_span_may_pass_midnight(tmp_path):
    times = ["23:30", "23:45", "00:00", "00:15"]
    assert bins_of(tmp_path, times[1:], "End") == "23:30-23:45 23:45-24:00 24:00-24:15"
    assert bins_of(tmp_path, times, begin="23:45", end="00:15") == "23:45-24:00 24:00-24:15"
    assert bins_of(tmp_path, times, begin="00:15") == "24:15-24:30"


def test_a_junction_that_reads_zero_beside_a_busy_one_is_named(tmp_path):
    text = verdict(imported(tmp_path, CASES / "counts-dead-counter/counts.csv"))
    assert "Junction J2 reads zero" in text
    assert "of 12 hourly volumes" in text


def test_uncounted_signals_on_the_way_are_timed_too(tmp_path):
    fits = imported(tmp_path, CASES / "counts-uncounted-neighbours/counts.csv", junction=("J3",), time_signals=True)
    assert max(fit.geh for fit in fits) < 5
