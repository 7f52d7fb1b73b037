"""What a batch's `summary.csv` has beyond the columns of one episode."""

from tsc.storage.tables import COLUMNS

SUMMARY_FILE, COMPARISON_FILE = "summary.csv", "comparison.csv"
OK, FAILED = "ok", "failed"
SERVED_LESS = "served less traffic"  # a verdict in comparison.csv
# The columns that are false where SUMO's own programs escaped a condition: the mark, and what the controller ran with.
UNEQUAL = {
    "same_clearances": ("*", "the programs' own yellows and all-reds"),
    "same_sensors": ("^", "SUMO's own perfect detectors, not the sensor model and faults of the others"),
}
SUMMARY_COLUMNS: dict[str, type] = COLUMNS["summary"] | {
    "training_seed": int,
    **dict.fromkeys(UNEQUAL, bool),
    "status": str,
    "error": str,
    "episode": str,
}
