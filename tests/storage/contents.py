from pathlib import Path


def contents(folder, pattern="**/*"):
    """Every file of a folder, but for the drafts that a stopped run leaves."""
    files = {path.relative_to(folder).as_posix(): path for path in Path(folder).glob(pattern) if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if not is_draft(name)}


def is_draft(name):
    return ".partial" in name or name.startswith((".tsc-unfinished", ".tsc-running", ".tsc-changing"))


def put(folder, files):
    for name, content in files.items():
        (path := Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def add_users_files(folder):
    """One in each folder that there is, and in each that some command writes to."""
    places = {Path(name).parent for name in contents(folder)}
    places |= set(map(Path, ["sumo", "exports/figures", "networks", "training", "episodes", "tensorboard"]))
    put(folder, mine := {(place / "mine.txt").as_posix(): b"mine" for place in places})
    return mine
