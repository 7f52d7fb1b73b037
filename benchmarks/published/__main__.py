"""Rerun the published figures, store them in results/benchmarks, and write their tables into the docs.

    python -m benchmarks.published [PART ...] [--maps cologne1,...] [--keep] [--tables-only]

With no PART, everything runs. `speed`, `interfaces` and `scratch` are timings and need an idle machine.
"""

import argparse

from benchmarks.published import interfaces, speed, studies, tables
from benchmarks.published.runner import Runner

TIMINGS = {"speed": speed.measure, "interfaces": interfaces.measure}
PARTS = [*studies.STUDIES, *TIMINGS]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--maps", type=lambda text: text.split(","), help="only these of a part's maps")
    parser.add_argument("--labels", type=lambda text: text.split(";"), help="only these of its rows, with ; between")
    parser.add_argument("--keep", action="store_true", help="run only what results/benchmarks does not hold yet")
    parser.add_argument("--tables-only", action="store_true", help="run nothing")
    arguments = parser.parse_args()
    parts = [] if arguments.tables_only else arguments.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in parts:
        if part in TIMINGS:
            TIMINGS[part]()
            continue
        entries = [
            entry
            for entry in studies.STUDIES[part]
            if entry.map in (arguments.maps or [entry.map]) and entry.label in (arguments.labels or [entry.label])
        ]
        runner = Runner(part, arguments.keep, alone=part == "scratch")
        for is_later in (False, True):
            runner.run([entry for entry in entries if entry.tuned_before == is_later])
    tables.publish()


main()
