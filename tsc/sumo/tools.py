"""SUMO's own programs, always those of the installed wheel, whatever SUMO_HOME says."""

import importlib.util
import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from tsc.core.errors import ScenarioError, TscError

_DEBIAN_PACKAGES = {
    "libGL": "libgl1",
    "libX11": "libx11-6",
    "libXext": "libxext6",
    "libXrender": "libxrender1",
    "libatomic": "libatomic1",
    "libexpat": "libexpat1",
}


def package_folder(name: str) -> Path | None:
    """Where a package is installed, found without importing it."""
    spec = importlib.util.find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None


def sumo_home() -> Path:
    home = package_folder("sumo")
    if home is None:
        raise TscError("SUMO's programs are missing. Run: pip install eclipse-sumo==1.28.0")
    return home


def binary(tool: str) -> Path:
    return sumo_home() / "bin" / tool  # Windows adds .exe itself


def sumo_environment() -> dict[str, str]:
    """The variables through which SUMO finds its schemas and projections."""
    projections = str(sumo_home() / "data" / "proj")
    return {"SUMO_HOME": str(sumo_home()), "PROJ_LIB": projections, "PROJ_DATA": projections}


def run_tool(tool: str, arguments: Iterable[object], cwd: Path | None = None) -> str:
    """Run `sumo`, `netconvert` or another of SUMO's programs, and return its standard output."""
    # Not pipes: a process that the program starts can inherit one, and reading it would then never end.
    with TemporaryFile() as out, TemporaryFile() as err:
        command = [str(binary(tool)), *map(str, arguments)]
        status = subprocess.call(command, cwd=cwd, env=os.environ | sumo_environment(), stdout=out, stderr=err)
        output, log = _text_of(out), _text_of(err)
    if status:
        check_system_libraries(log)
        raise ScenarioError(f"{tool}: {error_message(log) or f'crashed with status {status} and no message'}")
    return output


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace").replace("\r\n", "\n")


def error_message(log: str) -> str:
    """The first errors in SUMO's log as one line. An error goes on over the indented lines after it."""
    errors = re.findall(r"^Error: (.*(?:\n[ \t]+.*)*)", log, flags=re.MULTILINE)
    return one_line(" ".join(list(dict.fromkeys(errors))[:3]))


def one_line(message: str) -> str:
    """SUMO's message, with the files in a run's scratch folder under their plain names."""
    line, copies = re.subn(r"(?<=')[^']*tsc-\w+.(input-\w+|outputs)[/\\](\d+~)?", "", " ".join(message.split()))
    return re.sub(r" At line/column [\d/]+\.", "", line) if copies else line  # a copy's lines are not the user's


def check_system_libraries(loader_message: str) -> None:
    """Name the package to install, if the message is about a library that SUMO links."""
    missing = re.search(r"(lib[\w+-]+)(\.so[.\d]*): cannot open shared object file", loader_message)
    if missing:
        package = _DEBIAN_PACKAGES.get(missing[1], " ".join(_DEBIAN_PACKAGES.values()))
        raise TscError(
            f"SUMO needs the system library {missing[1]}{missing[2]}. "
            f"On Debian or Ubuntu, run: sudo apt-get install {package}"
        )
