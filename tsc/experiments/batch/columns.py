"""What a batch's `summary.csv` has beyond the columns of one episode."""

from tsc.core.tables import COLUMNS

SUMMARY_FILE, COMPARISON_FILE = "summary.csv", "comparison.csv"
OK, FAILED = "ok", "failed"
SUMMARY_COLUMNS: dict[str, type] = COLUMNS["summary"] | {
    "training_seed": int,
    "same_clearances": bool,
    "status": str,
    "error": str,
    "episode": str,
}
