"""Where the bundled networks, configs and weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries networks/ and configs/ inside the package; a checkout has them beside it.
_DATA = _PACKAGE if (_PACKAGE / "networks").is_dir() else _PACKAGE.parent

NETWORKS = _DATA / "networks"
CONFIGS = _DATA / "configs"
WEIGHTS = _PACKAGE / "weights"
