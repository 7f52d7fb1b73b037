#!/usr/bin/env bash
# Runs the tests, setting up first if need be. Arguments go to pytest.
set -euo pipefail
source "$(dirname "$0")/scripts/setup.sh" ".[dev]"
cd "$root"
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1  # the tests already fill the cores
unset PYTHONDONTWRITEBYTECODE  # or each of the many processes would compile tsc again
workers=$(($(getconf _NPROCESSORS_ONLN) + 1))  # one more, since many tests wait for a process
exec "$venv/bin/python" -m pytest -q --numprocesses $workers --maxprocesses 4 --dist loadfile "$@"
