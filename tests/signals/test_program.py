"""Greens and clearances of the kinds of program that cities ship, worked out by hand."""

import pytest

from tsc.signals.program import Phase, find_stages
from tsc.signals.signal import time_signal
from tsc.sumo.conditions import Conditions


def signal_of(program, unused=(), crossing_m=None, speed_m_s=13.89, step_s=1.0, conflicts=(), **rules):
    """`program` lists phases as "duration state [minDur]"."""
    rows = [phase.split() for phase in program.split(",")]
    phases = [Phase(state, float(duration), *map(float, least)) for duration, state, *least in rows]
    letters = range(len(phases[0].state))
    lengths = [(crossing_m or {}).get(link, 0.0) for link in letters]
    stages = find_stages(phases, [link for link in letters if link not in unused], lengths)
    return time_signal("A", stages, Conditions(**rules).rules(), step_s, [speed_m_s] * len(letters), lengths, conflicts)


def test_a_green_in_pieces_is_one_green_even_across_the_end_of_the_cycle():
    signal = signal_of("1 Gr 1, 20 Gr 8, 2 yr, 2 yr, 30 rG, 3 ry, 4 Gr")
    assert signal.greens == ("Gr", "rG")
    assert signal.stages.planned_s == (25, 30)
    assert signal.min_green_s == (13, 5)
    assert signal.yellow_s == (4, 3)


def test_a_green_that_comes_twice_keeps_both_places_in_the_order():
    signal = signal_of("20 Grr, 3 yrr, 9 rGr, 3 ryr, 20 Grr, 3 yrr, 9 rrG, 3 rry")
    assert len(signal.greens) == 3
    assert signal.stages.sequence == (0, 1, 0, 2)


def test_an_early_cut_off_stays_early():
    signal = signal_of("30 GGr, 3 yGr, 2 rGr, 3 ryr, 2 rrr, 30 rrG, 3 rry, 2 rrr")
    assert signal.change(0, 1) == [(0, "yGr"), (3, "rGr"), (5, "ryr"), (8, "rrr"), (10, "rrG")]


def test_skipping_a_green_does_not_skip_the_all_red_after_it():
    signal = signal_of("30 Ggrr, 3 ygrr, 8 rGrr, 3 ryrr, 2 rrrr, 30 rrGg, 3 rryg, 8 rrrG, 3 rrry, 2 rrrr")
    assert signal.change(0, 1) == [(0, "ygrr"), (3, "rGrr")]
    assert signal.change(0, 3) == [(0, "yyrr"), (3, "rrrr"), (5, "rrrG")]


def test_giving_up_priority_takes_a_yellow():
    signal = signal_of("30 Ggr, 3 ygr, 8 rGr, 3 ryr, 30 rrG, 3 rry")
    assert signal.change(1, 0) == [(0, "ryr"), (3, "Ggr")]


@pytest.mark.parametrize(("speed_kmh", "yellow_s"), [(30, 3), (50, 3), (60, 4), (70, 5), (120, 6)])
def test_without_yellows_they_go_by_speed_and_the_all_red_stays(speed_kmh, yellow_s):
    signal = signal_of("30 GGrs, 5 rsrs, 30 rsGG, 5 rsrs", speed_m_s=speed_kmh / 3.6)
    assert signal.change(0, 1) == [(0, "yyrs"), (yellow_s, "rrrs"), (yellow_s + 5, "rsGG")]


def test_times_are_rounded_up_to_whole_steps_and_yellow_to_three_seconds():
    signal = signal_of("30 Gr, 1 yr, 1.2 rr, 30 rG, 3.2 ry", step_s=0.5)
    assert signal.yellow_s == (3, 3.5)
    assert signal.change(0, 1)[-1] == (4.5, "rG")


def test_red_yellow_comes_after_the_all_red():
    signal = signal_of("3 yr, 2 rr, 1 ru, 15 rG, 3 ry, 2 rr, 1 ur, 15 Gr")
    assert signal.change(1, 0) == [(0, "yr"), (3, "rr"), (5, "ru"), (6, "rG")]


def test_pedestrians_clear_while_cars_stay_green_and_longer_if_someone_crosses():
    signal = signal_of("37 GrG, 5 Grr, 3 yrr, 37 rGr, 3 ryr", crossing_m={2: 18})
    assert signal.greens == ("GrG", "rGr")
    assert signal.change(0, 1) == [(0, "Grr"), (5, "yrr"), (8, "rGr")]
    assert signal.change(0, 1, occupied=[2]) == [(0, "Grr"), (12, "yrr"), (15, "rGr")]


def test_a_stage_for_letters_that_control_nothing_is_no_all_red():
    signal = signal_of("24 rGr, 3 ryr, 24 Grr, 3 yrr, 24 rrG, 3 rry", unused=[0])
    assert signal.greens == ("rGr", "rrG")
    assert signal.change(0, 1)[-1][0] == 3


def test_a_link_that_is_green_only_during_a_yellow_still_gets_a_green():
    assert signal_of("30 Grr, 4 yGr, 3 ryr, 30 rrG, 3 rry").greens == ("Grr", "rGr", "rrG")


def test_a_flashing_warning_is_no_yellow():
    signal = signal_of("30 Gry, 3 yrr, 30 rGG, 4 ryy")
    assert signal.greens == ("Grr", "rGG")
    assert signal.yellow_s == (3, 4, 4)


def test_flags_override_the_preset_and_the_program():
    program = "60 Gr 45, 5 yr, 2 rr, 30 rG, 5 ry, 2 rr"
    assert signal_of(program).min_green_s == (45, 5)
    assert signal_of(program, timing="resco").change(0, 1) == [(0, "yr"), (3, "rG")]
    assert signal_of(program, timing="resco", yellow=2, all_red=1).change(0, 1) == [(0, "yr"), (2, "rr"), (3, "rG")]


@pytest.mark.parametrize("lead_s", [5, 6])
def test_a_leading_green_is_a_green(lead_s):
    signal = signal_of(f"{lead_s} Grr, 25 GGr, 3 yyr, 2 rrr, 25 rrG, 3 rry, 2 rrr")
    assert signal.greens == ("Grr", "GGr", "rrG")
    assert signal.change(2, 1) == [(0, "rry"), (3, "rrr"), (5, "GGr")]


def test_a_head_start_too_short_to_be_a_green_is_shown_as_in_the_program():
    signal = signal_of("3 Grr, 25 GGr, 3 yyr, 2 rrr, 25 rrG, 3 rry, 2 rrr")
    assert signal.change(1, 0) == [(0, "rry"), (3, "rrr"), (5, "Grr"), (8, "GGr")]


def test_a_permissive_turn_ends_with_the_traffic_that_it_yields_to_unless_the_program_parts_them():
    """Links: a left turn, the oncoming through, the oncoming left, the side road."""
    conflicts = [(0, 1, True), (1, 0, False)]
    leading = signal_of("8 rGGr, 3 rGyr, 20 gGgr, 3 yyyr, 2 rrrr, 20 rrrG, 3 rrry, 2 rrrr", conflicts=conflicts)
    assert leading.change(1, 0) == [(0, "yygr"), (3, "rrgr"), (5, "rGGr")]
    assert leading.own_yellow_traps == ()
    lagging = signal_of("20 gGgr, 3 yGgr, 8 rGGr, 3 ryyr, 20 rrrG, 3 rrry", conflicts=conflicts)
    assert lagging.change(0, 1) == [(0, "yGgr"), (3, "rGGr")]
    assert lagging.own_yellow_traps == ((0, 1),)
