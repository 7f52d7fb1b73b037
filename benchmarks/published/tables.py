"""Turn the stored episodes into Markdown tables, and put each between its markers in the docs."""

import re
from pathlib import Path

import numpy as np

from benchmarks.published.studies import COLOGNE, HARD, LEARNERS, MAPS, STUDIES, SUMO_CONTROLS

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "results" / "benchmarks"
# Ault and Sharon 2021 for ingolstadt21 and arterial4x4; E-nej/Adaptive-Traffic-Signal-Control for the rest.
LOWEST_ELSEWHERE = dict(zip(MAPS, (16.9, 17.4, 17.2, 12.2, 22.4, 59.6, 26.0, 654), strict=True))


def read(*studies):
    import pandas as pd

    found = [pd.read_csv(path) for study in studies if (path := RESULTS / f"{study}.csv").exists()]
    return pd.concat(found) if found else pd.DataFrame(columns=["label", "map", "mean_delay_s", "gridlock"])


def markdown(header, rows):
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def runs(episodes, label, place):
    return episodes[(episodes["label"] == label) & (episodes["map"] == place)]


def mean_s(episodes, label, place):
    return runs(episodes, label, place)["mean_delay_s"].astype(float).mean()


def cell(episodes, label, place):
    """The mean, half the width of its 95% interval, and how many seeds ended in a gridlock."""
    from scipy import stats

    found = runs(episodes, label, place)
    if found.empty:
        return "not run"
    delays_s, locked = found["mean_delay_s"], int(found["gridlock"].sum())
    digits = 1 if delays_s.mean() < 100 else 0
    half_s = stats.t.ppf(0.975, len(delays_s) - 1) * delays_s.sem()
    return f"{delays_s.mean():.{digits}f} ± {half_s:.{digits}f}" + f" ({locked} locked)" * bool(locked)


def labels(episodes, *studies):
    wanted = dict.fromkeys(entry.label for study in studies for entry in STUDIES[study])
    return [label for label in wanted if label in set(episodes["label"])]


def with_ratios(studies, references):
    """Every row on every map, and how many times lower it is than the best of the references.

    The ratio covers the maps on which every row has been run.
    """
    episodes = read(*studies)
    shown = [place for place in MAPS if place in set(episodes["map"])]
    whole = [place for place in shown if all(len(runs(episodes, one, place)) for one in labels(episodes, *studies))]
    flowing = episodes[~episodes["gridlock"].astype(bool)]  # a reference's gridlock would flatter every other row
    best_s = [np.fmin.reduce([mean_s(flowing, label, place) for label in references]) for place in whole]

    def ratio(label):
        ratios = np.divide(best_s, [mean_s(episodes, label, place) for place in whole])
        return f"**{np.exp(np.mean(np.log(ratios))):.2f}**" if whole else "-"

    return markdown(
        ["", *shown, "Ratio"],
        [
            [label, *(cell(episodes, label, place) for place in shown), ratio(label)]
            for label in labels(episodes, *studies)
        ],
    )


def resco_timing():
    episodes = read("resco-timing")
    rows = [[label, *(cell(episodes, label, place) for place in MAPS)] for label in labels(episodes, "resco-timing")]
    return markdown(["", *MAPS], [["Lowest found elsewhere", *LOWEST_ELSEWHERE.values()], *rows])


def scratch():
    episodes, rows = read("scratch"), []
    for (label, place), found in episodes.groupby(["label", "map"]):
        wall_s, hour_s = found["training_s"].iloc[0], found["sumo_hour_s"].iloc[0]
        rows.append([f"{place}: {label}", cell(episodes, label, place), f"{wall_s:.0f}", f"{wall_s / hour_s:.0f}"])
    return markdown(["", "Delay (s)", "Whole command (s)", "SUMO hours"], rows)


def trained(study, shown, maps, against_existing=False):
    episodes, untrained = read(study), read("untrained")

    def result(label, place):
        share = mean_s(episodes, label, place) / mean_s(untrained, "existing", place)
        return cell(episodes, label, place) + (f", {share:.0%}" if against_existing and np.isfinite(share) else "")

    longest_s = episodes.groupby("label")["training_s"].max() if len(episodes) else {}
    rows = [
        [label, *(result(label, place) for place in maps), f"{longest_s[label]:.0f}"]
        for label in labels(episodes, study)
        if shown(label)
    ]
    return markdown(["", *maps, "Longest training (s)"], rows)


def sensors():
    episodes, perfect = read("sensors"), read("untrained")
    maps = list(dict.fromkeys(entry.map for entry in STUDIES["sensors"]))

    rows = [[label, *(cell(episodes, label, place) for place in maps)] for label in labels(episodes, "sensors")]
    return markdown(["Sensors", *maps], [["perfect", *(cell(perfect, "dqn", place) for place in maps)], *rows])


def speed():
    timings = read("speed")
    rows = [[f"{row.map}: {row.label}", f"{row.wall_s:.2f}", row.peak_mb] for row in timings.itertuples()]
    return markdown(["", "Wall time (s)", "Peak memory (MB)"], rows)


def interfaces():
    timings = read("interfaces")
    if timings.empty:
        return "Not run."
    table = timings.pivot_table("wall_s", "label", "signals", sort=False)
    header = ["Wall time (s)", *(f"{signals} signal{'s' * (signals > 1)}" for signals in table.columns)]
    return markdown(header, [[label, *(f"{wall_s:.1f}" for wall_s in row)] for label, row in table.iterrows()])


def publish():
    tables = {
        "actuated": with_ratios(
            ["actuated"], [label for label in labels(read("actuated"), "actuated") if "gap-out" in label]
        ),
        "default-timing": with_ratios(["untrained", "tuned", "fine-tuned"], SUMO_CONTROLS),
        "resco-timing": resco_timing(),
        "scratch": scratch(),
        "hierarchy": trained("hierarchy", lambda label: True, HARD),
        "sensors": sensors(),
        "speed": speed(),
        "interfaces": interfaces(),
    }
    for name in LEARNERS:
        tables[name] = trained("learners", lambda label, name=name: label.partition(",")[0] == name, COLOGNE, True)
    fill(tables)


def fill(tables):
    """Put each table between the markers of its name."""
    names = "|".join(map(re.escape, tables))
    marked = re.compile(rf"(<!-- table: ({names}) -->\n).*?(<!-- end -->)", re.DOTALL)
    for page in (ROOT / "docs").rglob("*.md"):
        text = page.read_text(encoding="utf-8")
        if marked.search(text):
            page.write_text(
                marked.sub(lambda found: f"{found[1]}{tables[found[2]]}\n{found[3]}", text), encoding="utf-8"
            )
