"""The Windows branches, as far as they can run on any system."""

import io
import ntpath
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tsc.core import system


@pytest.fixture
def windows(monkeypatch):
    fake = SimpleNamespace(platform="win32", stdout=io.TextIOWrapper(io.BytesIO(), "cp1252"), stderr=None)
    monkeypatch.setattr(system, "sys", fake)
    return fake


def test_redirected_output_is_utf8(windows):
    system.use_utf8_output()
    print("→ 東", end="", file=windows.stdout, flush=True)
    assert windows.stdout.buffer.getvalue() == "→ 東".encode()


def test_a_printed_command_has_double_quotes_only_where_needed(windows):
    words = ["sumo", "-c", r"D:\net\a.sumocfg", "-a", "a.xml,b.xml", r"C:\my runs\x"]
    assert system.shell_command(words) == r'sumo -c D:\net\a.sumocfg -a "a.xml,b.xml" "C:\my runs\x"'


def test_a_path_on_another_drive_stays_absolute(monkeypatch):
    monkeypatch.setattr(system, "os", SimpleNamespace(path=ntpath))
    assert system.relative_path("D:/net/a.xml", "C:/runs") == "D:/net/a.xml"
    assert system.relative_path("C:/runs/a.xml", "C:/runs") == "a.xml"


def test_a_launcher_is_killed_with_the_process_that_it_started(windows):
    child = "import time; print(flush=True); time.sleep(60)"
    command = [sys.executable, "-c", f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as launcher:
        launcher.stdout.readline()
        system.kill_tree(launcher.pid)
        assert launcher.communicate(timeout=10)[0] == b""  # the pipe ends only when both have gone
    system.wait_for_exit_of(launcher.pid)
