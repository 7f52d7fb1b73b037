"""Whatever stops a command, the folder's last result is whole afterwards."""

import errno
import os
import resource
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import tsc
from tests.helpers import error_line, run_tsc
from tests.storage.contents import add_users_files, contents, put
from tsc.cli import cli
from tsc.core.errors import TscError
from tsc.storage import moves
from tsc.storage.listing import LIST_FILE
from tsc.storage.models import load_model, read_arrays, write_arrays

SHORT = "site --end 40 --jobs 1"
TRAIN = f"train {SHORT} --controller mine.py:Hold --validations 1 --validation-seeds 1"
TUNE = f"tune {SHORT} --controller uniform --trials 1 --tuning-seeds 1 --recheck-seeds 1"


def run(command):
    CliRunner().invoke(cli, command.split(), catch_exceptions=False, standalone_mode=False)


@pytest.mark.parametrize(
    ("folder", "first", "command"),
    [
        ("simulated", None, "simulate site --controller existing --end 40 --overwrite"),
        ("trained", None, f"{TRAIN} --episodes 2 --overwrite"),
        ("compared", None, f"compare {SHORT} --controllers existing --seeds 1 --overwrite"),
        ("compared", None, f"compare {SHORT} --controllers existing --seeds 1"),
        ("new", "", f"{TUNE} --overwrite"),
        ("new", "", f"retime {SHORT} --runs 20 --check-seeds 2 --overwrite"),
        ("new", "--seed 2", "scenario generate junction --overwrite"),
        ("trained", "", "report trained --no-exports"),
    ],
)
def test_a_kill_at_any_move_or_a_failure_at_the_last(study, tmp_path, monkeypatch, folder, first, command):
    if first is not None:
        run(f"{command} {first} --out {folder}")
    add_users_files(folder)
    before, move, killed = contents(folder), moves._move, []

    def failing_move(source, target):
        if not killed or killed[-1]:
            killed.append(shutil.copytree(folder, tmp_path / str(len(killed))))  # as a kill now would leave it
            if target == Path(folder, LIST_FILE):
                killed.append(None)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        move(source, target)

    monkeypatch.setattr(moves, "_move", failing_move)
    with pytest.raises(TscError, match=f"Cannot write to '{folder}': No space left"):
        run(f"{command} --out {folder}")
    assert len(killed) > 4
    for left in (Path(folder), *killed[:-1]):
        moves.recover(left)
        after = contents(left)
        assert {name: after.get(name) for name in before} == before
        assert all(name.startswith("episodes/") for name in after.keys() - before.keys())  # stored as they end


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGTERM"])
def test_a_stopped_overwrite_keeps_the_model_and_can_go_on(study, stop):
    before, again = contents("trained"), f"{TRAIN} --out trained"
    stopped = run_tsc(*again.split(), "--overwrite", cwd=study, env=os.environ | {"STOP_WITH": stop})
    assert stopped.returncode in (-9, 130)
    assert contents("trained") == before
    run(f"{again} --resume")
    assert load_model(Path("trained/model.safetensors")).card.controller == "mine.py:Hold"
    assert tsc.load("trained").curve.episode.tolist() == [1, 2, 3, 4]
    assert [path.name for path in Path("trained").glob(".*")] == [LIST_FILE]


def test_a_batch_with_failed_episodes_replaces_nothing(study):
    before = contents("compared")
    with pytest.warns(UserWarning, match="1 of 1 episodes failed"):
        tsc.compare("site", "mine.py:broken", seeds=1, end=40, jobs=1, out="compared", overwrite=True)
    assert contents("compared") == before
    Path("mine.py").write_text(Path("mine.py").read_text().replace('raise ValueError("broken")', "return 0"))
    mended = tsc.compare("site", "mine.py:broken", seeds=1, end=40, jobs=1, out="compared")
    assert mended.summary.status.tolist() == ["ok"]
    assert len(list(Path("compared/episodes").iterdir())) == 1


def test_a_full_disk_is_one_line(study):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    before = contents("trained")
    done = run_tsc("report", "trained", cwd=study, preexec_fn=limit_files)
    assert error_line(done) == "Error: Cannot write to 'trained': File too large"
    assert contents("trained") == before


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train site --init trained --out trained --overwrite", r"model\.safetensors' is an input"),
        ("simulate site --model trained --out trained --overwrite", "holds a result of `tsc train`"),
        (f"compare {SHORT} --controllers dqn=compared/training/{'a' * 20} --out compared --overwrite", "is an input"),
        ("train --resume --out mistyped", "no run to resume"),
        ("train site --validation-seeds 1000000000", "validation_seeds.*<= 1000"),
        ("train site --set round_episodes=1000000000", "round_episodes.*<= 10000"),
        ("train site --set hidden=1000000000", "hidden.*<= 4096"),
    ],
)
def test_what_is_refused_changes_nothing(study, command, message):
    shutil.copytree("trained", f"compared/training/{'a' * 20}")
    before = contents(study)
    with pytest.raises(TscError, match=message):
        run(command)
    assert contents(study) == before


def test_the_scenario_being_run_and_a_config_in_use_stay(study):
    put("simulated/sumo", area := contents("site"))
    tsc.simulate("simulated/sumo", "existing", end=40, out="simulated", overwrite=True)
    assert contents("simulated/sumo") == area
    run("scenario generate junction --out made")
    with pytest.raises(TscError, match=r"scenario\.toml' is an input"):
        run("scenario generate --config made/scenario.toml --out made --overwrite")


def test_resuming_with_no_checkpoint_keeps_the_model(study):
    Path("trained/checkpoint.safetensors").unlink()
    before = contents("trained")
    with pytest.raises(TscError, match=r"has no checkpoint.*--init trained"):
        run("train --resume --out trained")
    assert contents("trained") == before


def test_resuming_keeps_a_model_that_the_user_put_there(study):
    run(f"{TRAIN} --out run --episodes 2")
    shutil.copy("trained/model.safetensors", "run")
    before = contents("run")
    with pytest.raises(TscError, match=r"model\.safetensors' has been changed"):
        run(f"{TRAIN} --out run --episodes 4 --resume")
    assert contents("run") == before


def test_a_learner_that_would_lose_its_replay_is_not_resumed(study):
    command = f"{TRAIN.replace('Hold', 'Replaying')} --out run --episodes"
    run(f"{command} 2")
    arrays, progress = read_arrays(checkpoint := Path("run/checkpoint.safetensors"))
    as_released = {name: value for name, value in progress.items() if name != "unsaved"}
    for stored in (progress, as_released):
        write_arrays(checkpoint, arrays, stored)
        Path("run", LIST_FILE).unlink()
        before = contents("run", "[!.]*")
        with pytest.raises(TscError, match=r"keeps self\.replay between rounds.*state\(\)"):
            run(f"{command} 4 --resume")
        assert contents("run", "[!.]*") == before
