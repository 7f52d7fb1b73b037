"""Write the bundled scenarios again: python networks/regenerate.py [FOLDER]"""

import sys
from pathlib import Path

from tsc.scenarios.design import Design
from tsc.scenarios.generate.scenario import generate

DESIGNS = (
    # A main road over a minor one, with turn pockets and protected left turns, through a rush hour.
    Design(kind="junction", seed=1, turn_lanes="both", pocket_m=80, phasing="protected", pattern="peaked", load=0.62),
    # Five signals on an arterial with buses, whose heavier direction turns round at half time.
    Design(
        kind="corridor",
        seed=9,
        columns=5,
        spacing_m=300,
        irregularity=0.3,
        t_junctions=0.15,
        pattern="tidal",
        buses_per_hour=6,
        load=0.56,
    ),
    # Nine signals, where two main roads cross among minor streets.
    Design(kind="grid", seed=2, irregularity=0.3, entry_m=200, load=0.7),
)


def regenerate(folder: Path) -> None:
    for design in DESIGNS:
        generate(design, folder / design.kind / f"{design.kind}.sumocfg")


if __name__ == "__main__":
    regenerate(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent)
