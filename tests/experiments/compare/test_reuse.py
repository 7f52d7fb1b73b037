"""A stored job is reused only if all that the user's code read is unchanged, however it was read."""

import os
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

import tsc
from tsc.execution.fingerprints import Inputs

HOLD = """
import tsc
{imports}

class Hold(tsc.Controller):
    def reset(self):
        self.hold_s = {reading}

    def act(self, observation):
        return (observation.green + (observation.green_age_s >= self.hold_s)) % self.layout.green_count
"""
# What each file imports or does at import, and how it finds how long to hold a green.
FOLLOWED = {
    "at_import": ("HOLD_S = int(open('hold.txt').read())", "HOLD_S"),
    "in_reset": ("import numpy as np, pathlib", "np.load(pathlib.Path(__file__).parent / 'hold.npy')"),
    "in_a_thread": (
        "import numpy as np\nfrom concurrent.futures import ThreadPoolExecutor",
        "ThreadPoolExecutor().submit(np.loadtxt, 'hold.txt').result()",
    ),
    "if_it_exists": ("import os", "30 if os.path.exists('holds/30') else 5"),
    "the_latest": ("import glob", "max(int(name[6:]) for name in glob.glob('holds/*'))"),
    "by_a_link": ("from pathlib import Path", "int(Path('latest').resolve().name)"),
    "by_variable": ("import os", "int(os.environ.get('HOLD_S'))"),
}
UNFOLLOWED = {
    "native": ("from safetensors.numpy import load_file", "load_file('hold.safetensors')['s']"),
    "by_a_program": (
        "import subprocess, sys",
        "int(subprocess.check_output([sys.executable, '-S', '-c', 'print(open(\"hold.txt\").read())']))",
    ),
    "found_late": ("from tsc.core import plugins", "plugins.find('', '', 'late.py:hold_s', {})()"),
}


def write_hold(hold_s, monkeypatch):
    Path("hold.txt").write_text(str(hold_s))
    np.save("hold.npy", hold_s)
    safetensors.numpy.save_file({"s": np.array([hold_s])}, "hold.safetensors")
    Path("holds").mkdir(exist_ok=True)
    Path("holds", str(hold_s)).touch()
    Path("latest").unlink(missing_ok=True)
    Path("latest").symlink_to(f"holds/{hold_s}")
    Path("late.py").write_text(f"hold_s = lambda: {hold_s}")
    monkeypatch.setenv("HOLD_S", str(hold_s))


def compared(controllers, **more):
    result = tsc.compare("site", controllers, seeds=1, end=60, jobs=1, out="out", **more)
    rows = result.summary.set_index("controller")
    written = rows.episode.map(lambda place: (place, Path("out", place, "episode.json").stat().st_mtime_ns))
    return rows.mean_delay_s, written, result


def test_data_is_followed_or_else_nothing_is_reused(study, monkeypatch):
    files = FOLLOWED | UNFOLLOWED | {"five": ("", 5), "thirty": ("", 30)}
    for name, (imports, reading) in files.items():
        Path(f"{name}.py").write_text(HOLD.format(imports=imports, reading=reading))
    controllers = [f"{name}.py:Hold[label={name}]" for name in files]
    readers = [*FOLLOWED, *UNFOLLOWED]

    write_hold(5, monkeypatch)
    before, first, _ = compared(controllers)
    assert set(before[readers]) == {before["five"]} != {before["thirty"]}
    _, second, result = compared(controllers)
    assert list(first.index[first != second]) == list(UNFOLLOWED)
    assert any("native: Its stored episodes were not reused, since it uses safetensors" in one for one in result.notes)

    write_hold(30, monkeypatch)
    after, third, result = compared(controllers)
    assert set(after[readers]) == {before["thirty"]}
    assert list(third.index[third != second]) == readers
    assert any("'hold.npy' has changed" in note for note in result.notes)
    assert tsc.load("out/earlier/2").summary.mean_delay_s.tolist() == before.tolist()


def test_a_training_is_redone_when_what_its_episodes_read_has_changed(study):
    Path("terms.py").write_text(
        "import os\n\ndef reward(observation):\n    return observation.green * float(open('gain.txt').read())\n"
    )

    def training(gain):
        Path("gain.txt").write_text(str(gain))
        run = compared("mine.py:Hold[reward=terms.py:reward,episodes=1]", training_seeds=1)[2].run
        return (folder := run["trainings"][0]["folder"]), os.stat(f"out/{folder}/run.json").st_mtime_ns  # noqa: PTH116

    assert training(1) == (first := training(1))
    assert training(2)[0] != first[0]


@pytest.mark.parametrize(
    ("imports", "ways"),
    [
        ("import json, torch, beside", set()),
        ("from stable_baselines3 import PPO", {"stable_baselines3"}),
        ("import torch\nload = lambda: torch.jit.load('net.pt')", {"jit"}),
        ("from torch.jit import load", {"jit"}),
        ("def later():\n    import importlib", {"importlib"}),
    ],
)
def test_ways_to_read_unseen_are_found_in_files_and_in_classes(study, imports, ways):
    Path("code.py").write_text(imports)
    (inputs := Inputs()).add_named("controller", "code.py:anything")
    assert inputs.unfollowed == ways
    body = "".join(f"        {line}\n" for line in imports.splitlines())
    exec(f"class Own:\n    def reset(self):\n{body}", script := {"__name__": "__main__"})
    (inputs := Inputs()).add_class(script["Own"])
    assert inputs.unfollowed - {"beside"} == ways
