"""Gather the topics of a case, of a training run, and of the overview of several cases."""

import pandas as pd

from tsc.analysis.load import Result
from tsc.analysis.report import answers, approach_tables, learning, maps, ranking, traffic
from tsc.analysis.report.approaches import Approaches, read_approaches
from tsc.analysis.report.cases import Case, metric_of
from tsc.analysis.report.exports import Exporter
from tsc.analysis.report.page import Part, Topic
from tsc.analysis.report.recordings import Recordings, page_data
from tsc.analysis.report.table import CONTROLLER, Cells
from tsc.core.arrays import Row
from tsc.core.wording import counted, listed
from tsc.sumo.fixed_trips import FIXED_TRIPS

# What one page may hold, shared out among its cases. The page says so wherever one of these limits applies.
MOST_SAMPLED_EPISODES = 300
MOST_LIGHT_CHANGES = 1_500_000
MOST_POSITIONS = 1_500_000
MOST_APPROACH_ROWS = 80
_MOST_WORSE_ROWS = 10
_OPENING_S = 300.0  # the replay opens here, when the roads have filled


def case_part(case: Case, result: Result, cases: int, exporter: Exporter) -> Part:
    """`cases` is how many share the page."""
    approaches, order = read_approaches(case), case.controllers
    if case.baseline:
        standings = ranking.standings_of(case, result.comparison)
        order = [row["controller"] for row in standings if row["controller"] in order]
        answer = answers.comparison_answer(case, standings)
        tables = [ranking.ranking_table(case, standings), *ranking.measures_tables(case, order)]
        pictures = exporter.pictures(ranking.ranking_chart(case, standings))
        topics = [Topic("Ranking", pictures=pictures, tables=list(map(exporter.table, tables)))]
    else:
        answer = answers.episode_answer(case)
        topics = [Topic("Summary", tables=list(map(exporter.table, ranking.measures_tables(case, order))))]
    cautions = answers.failure_cautions(case.failed) + answers.traffic_cautions(case.episodes, bool(case.baseline))
    cautions += [note for note in result.notes if note == FIXED_TRIPS.format(case.scenario)]
    if not order or not (case.episodes.vehicles.sum() or case.episodes.walkers.sum()):
        return Part(exporter.subject, answer, cautions, topics)

    sample = case.sample(MOST_SAMPLED_EPISODES // cases)
    if by_class := traffic.class_table(case, sample, order):
        topics.append(Topic("People", tables=[exporter.table(by_class)]))
    warmup_s = result.run["options"].get("warmup", 0)
    charts = traffic.delay_distribution(case, sample), traffic.queues_over_time(case, sample, warmup_s)
    if any(charts):
        topics.append(Topic("Delay and queues", pictures=exporter.pictures(*charts), side_by_side=True))
    if result.has("curve") and len(curves := result.curve[result.curve.scenario == case.scenario]):
        topics.append(Topic("Learning", pictures=exporter.pictures(learning.validation_curves(curves, case))))
    if approaches:
        cautions += approach_tables.spillback_cautions(approaches)
        topics.append(Topic("Map", pictures=exporter.pictures(maps.delay_map(case, approaches))))
        topics.append(_approach_topic(case, approaches, exporter))
    players, player_topics = _players(case, cases, approaches, order, exporter)
    return Part(exporter.subject, answer, cautions, topics + player_topics, players)


def _approach_topic(case: Case, found: Approaches, exporter: Exporter) -> Topic:
    everything, rows = range(len(found.places)), approach_tables.most_delayed(found, MOST_APPROACH_ROWS)
    text = approach_tables.who_lost(case, found)
    if len(rows) < len(everything):
        text += (
            f" This page lists only the {len(rows)} most delayed of the {len(everything):,} approaches;"
            " the exported tables have all."
        )
    details, exported = [], list[Cells]()
    for name in case.controllers:
        own, title = approach_tables.detail_rows(found, name), f"Volume, delay, stops and queues under {name}"
        details.append(approach_tables.detail_table(case, title, [own[row] for row in rows]))
        exported += [{CONTROLLER: name, **cells} for cells in own]
    exporter.table(approach_tables.detail_table(case, "Approaches", exported))
    if len(details) == 1:
        return Topic("Approaches", text, tables=details)
    exporter.table(approach_tables.service_table(found, everything))
    tables = [approach_tables.service_table(found, rows)]
    if (worse := approach_tables.worse_table(case, found)).rows:
        exporter.table(worse)
        tables.insert(0, approach_tables.worse_table(case, found, _MOST_WORSE_ROWS))
    return Topic("Approaches", text, tables=tables, folded=details)


def _players(
    case: Case, cases: int, approaches: Approaches | None, order: list[str], exporter: Exporter
) -> tuple[Row, list[Topic]]:
    assert case.network
    found = Recordings(case, MOST_LIGHT_CHANGES // cases, MOST_POSITIONS // cases)
    pair = sorted(order, key=lambda name: name != case.baseline)[:2]  # the baseline, and the best of the rest
    signals, names, busiest = case.network.signals, approaches.labels() if approaches else {}, None
    if approaches:
        means = approaches.means[pair[0]]
        lost = (means.mean_delay_s * means.volume_veh_h).groupby(approaches.places.signal, sort=False).sum()
        busiest = str(lost.idxmax())

    def basis(shown_until_s: float) -> str:
        text = f"One episode, on seed {found.seed}."
        if (seeds := case.episodes.seed.nunique()) > 1:
            text = f"A sample: one episode of each controller, on seed {found.seed}, the first of {seeds}."
        if case.episodes.training_seed.nunique() > 1:
            text += " Learners are shown from their first training run."
        if shown_until_s < found.end_s:
            minutes = [(end_s - found.begin_s) / 60 for end_s in (shown_until_s, found.end_s)]
            text += f" To keep the page small, it holds only the first {minutes[0]:.1f} of {minutes[1]:.0f} minutes."
        return text

    topics = []
    if signals and any(map(len, found.lights.values())):
        topics.append(Topic("Signal timelines", basis(found.lights_end_s), player="timeline"))
        if exporter.exports_figures:  # the page draws its own
            signal = next((signal for signal in signals if signal.id == busiest), signals[0])
            exporter.pictures(maps.signal_timeline(found, signal, names.get(signal.id, {}), pair))
    opening_s = min(found.begin_s + _OPENING_S, (found.begin_s + found.positions_end_s) // 2)
    if found.positions:
        topics.append(Topic("Replay", basis(found.positions_end_s), player="replay"))
    return page_data(case, found, names) | {"pair": pair, "busiest": busiest, "opening_s": opening_s}, topics


def overview_part(cases: list[Case], result: Result, exporter: Exporter) -> Part:
    comparison = result.comparison
    answer = answers.overview_answer(comparison, str(cases[0].baseline), len(cases))
    cautions = answers.failure_cautions(pd.concat(case.failed for case in cases))
    if locked := int(comparison.gridlocked.sum()):
        cautions.append(f"{counted(locked, 'episode')} ended in gridlock.")
    cautions += answers.unequal_cautions(comparison)
    if costly := [case.title for case in cases if case.costs]:
        cautions.append(f"The mean hides a group that lost, or lopsided teleports or overlaps, in {listed(costly)}.")
    if cautions:
        cautions[-1] += " Each case below has its own cautions."
    exporter.table(ranking.overview_table(cases, comparison))
    pictures = exporter.pictures(ranking.demand_chart(cases, comparison))
    topic = Topic("Overview", pictures=pictures, tables=[exporter.table(ranking.overview_grid(cases, comparison))])
    return Part("", answer, cautions, [topic])


def training_part(result: Result, exporter: Exporter) -> Part:
    curve, metric = result.curve, metric_of(result)
    validations = exporter.table(learning.validation_table(curve, metric))
    pictures = exporter.pictures(learning.learning_curve(curve, metric))
    topics = [Topic("Learning curve", pictures=pictures, folded=[validations])]
    if chart := learning.diagnostics(curve, metric):
        topics.append(Topic("Diagnostics", pictures=exporter.pictures(chart)))
    cautions = ["This training run has not finished."] if result.run.get("finished") is False else []
    return Part("", learning.training_answer(curve, metric), cautions, topics)
