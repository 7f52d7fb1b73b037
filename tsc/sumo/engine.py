"""One running SUMO, through libsumo or TraCI, with its failures turned into its real messages."""

import contextlib
import importlib
import io
import os
import shutil
import subprocess
import warnings
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, ClassVar

from tsc.core.errors import CrashError, ScenarioError, TscError
from tsc.core.system import has_display
from tsc.sumo.tools import binary, check_system_libraries, error_message, one_line, sumo_environment
from tsc.sumo.xml import full_disk

_STDERR = 2
_CONNECT_TRIES, _CONNECT_PAUSE_S = 1200, 0.05
_STOPS_BETWEEN_DISK_CHECKS = 100


def import_libsumo() -> Any:
    os.environ.update(sumo_environment())
    importlib.import_module("pyexpat")  # on Windows, libsumo's libexpat.dll would hide the one that this needs
    try:
        # Both print notices when imported. Under LIBSUMO_AS_TRACI only this order works.
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            importlib.import_module("traci")
            import libsumo
    except ImportError as error:
        check_system_libraries(str(error))
        raise
    return libsumo


@contextlib.contextmanager
def lost_connection_explained() -> Iterator[None]:
    """Under TraCI any call can find SUMO gone, as when the user closes its window."""
    import_libsumo()
    from traci import connection

    try:
        yield
    except (connection.FatalTraCIError, ConnectionError) as error:
        raise CrashError(f"SUMO stopped before the end of the run ({error})") from None


class Engine:
    """`api` has TraCI's domains: `vehicle`, `trafficlight` and so on."""

    _libsumo_owner: ClassVar[Callable[[], Engine | None]] = staticmethod(lambda: None)

    def __init__(self, arguments: list[str], log: Path, program: str | None = None) -> None:
        """`program` is "sumo" or "sumo-gui" to run it as a process of its own, through TraCI."""
        libsumo = import_libsumo()
        from traci import connection, main  # under LIBSUMO_AS_TRACI, the package's own names are libsumo's

        self._failures = tuple(
            failure
            for module in (connection, main, libsumo)
            for failure in (module.TraCIException, module.FatalTraCIError)
        )
        self._stops = 0
        self._log_path = log
        self._log = log.open("ab")
        self._process: Any = None
        self.api: Any = None
        try:
            # libsumo holds one simulation per process, and a second start would silently end the first.
            if program or Engine._libsumo_owner() or libsumo.isLoaded():
                self.guarded(self._connect, program or "sumo", arguments)
            else:
                self.api = libsumo
                Engine._libsumo_owner = weakref.ref(self)
                self.guarded(self._load, arguments)
        except BaseException:
            self.abandon()
            raise

    def _load(self, arguments: list[str]) -> None:
        """Trips can depend on where SUMO's network lies in memory. A new thread allocates from an unfragmented heap."""
        with ThreadPoolExecutor(1) as thread:
            thread.submit(self.api.start, ["sumo", *arguments]).result()

    def _connect(self, program: str, arguments: list[str]) -> None:
        from sumolib.miscutils import getFreeSocketPort
        from traci import main

        if program == "sumo-gui" and not has_display():
            raise TscError("--gui needs a display, but DISPLAY is not set")
        port = getFreeSocketPort()
        command = [str(binary(program)), *arguments]
        command[command.index("--remote-port") + 1] = str(port)
        self._process = subprocess.Popen(command, stdout=self._log, stderr=self._log)
        with contextlib.redirect_stdout(io.StringIO()):  # each try is announced there
            self.api = main.connect(port, _CONNECT_TRIES, proc=self._process, waitBetweenRetries=_CONNECT_PAUSE_S)
        self.api.getVersion()

    def guarded(self, call: Callable[..., Any], *arguments: Any) -> None:
        """SUMO gives its reasons only on the process's error stream, so that goes to the log meanwhile."""
        stderr = os.dup(_STDERR)
        os.dup2(self._log.fileno(), _STDERR)
        try:
            call(*arguments)
        except self._failures as error:
            raise self.explain(error) from None
        finally:
            os.dup2(stderr, _STDERR)
            os.close(stderr)

    def explain(self, error: Exception) -> TscError:
        log = self.log()
        check_system_libraries(log)
        reason = error_message(log) or one_line(str(error))
        if self._process and not error_message(log):
            last = [line for line in log.splitlines() if line.strip() and "warning" not in line.lower()][-1:]
            return CrashError(f"SUMO stopped before the end of the run: {''.join(last).strip() or reason}")
        return ScenarioError(f"SUMO: {reason}")

    def log(self) -> str:
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    def run_until(self, time_s: float) -> None:
        self.guarded(self.api.simulationStep, time_s)
        self._stops += 1
        if self._stops % _STOPS_BETWEEN_DISK_CHECKS == 0:  # SUMO would run on to the end, writing nothing
            disk = shutil.disk_usage(self._log_path.parent)
            if disk.total and not disk.free:
                raise full_disk()

    def close(self) -> None:
        """End the run. SUMO's output files are complete only after this."""
        api, self.api = self.api, None
        try:
            if api:
                self.guarded(api.close)
        finally:
            if Engine._libsumo_owner() is self:
                Engine._libsumo_owner = lambda: None
            if self._process:
                self._process.kill()
                self._process.wait()
            self._log.close()

    def abandon(self) -> None:
        """Close after a failure, which is the error worth reporting."""
        with contextlib.suppress(TscError, OSError):
            self.close()
