# Sourced by run.sh and test.sh: builds .venv with the tested versions, once for each change of them.
# $1 is what to install, such as "." or ".[dev]".
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${TSC_VENV:-$root/.venv}
wanted=$(cat "$root/.python-version" "$root/pyproject.toml" "$root/constraints.txt" "$root/tests/atspm.txt" | cksum)
stamp=$venv/installed-$(printf %s "$1" | tr -cd '[:alnum:]')

if [ "$(cat "$stamp" 2>/dev/null)" != "$root $wanted" ]; then
    version=$(cat "$root/.python-version")
    python=${PYTHON:-python$version}
    [ ! -e "$venv/bin/python" ] || python=$venv/bin/python
    if ! (cd "$root" && "$python" --version 2>/dev/null) | grep -qF "Python $version."; then
        echo "Error: tsc needs Python $version, which '$python' is not. Set PYTHON to one, and delete any older $venv." >&2
        exit 1
    fi
    echo "Setting up $venv. The first time takes a few minutes." >&2
    [ -e "$venv/bin/python" ] || (cd "$root" && "$python" -m venv "$venv")
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --constraint constraints.txt --editable "$1") >&2
    if [ "$1" = ".[dev]" ]; then  # atspm needs an older pandas, so it gets a folder of its own
        "$venv/bin/python" -m pip install --quiet --upgrade --no-deps --target "$venv/atspm" -r "$root/tests/atspm.txt" >&2
    fi
    echo "$root $wanted" >"$stamp"
fi
