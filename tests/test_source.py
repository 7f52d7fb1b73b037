"""Rules for the whole source. Those about imports are in pyproject.toml."""

import ast
import re
from collections import defaultdict

from tests.helpers import ROOT

SOURCES = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in ROOT.glob("tsc/**/*.py")}


def files_with(pattern):
    return {name for name, source in SOURCES.items() if re.search(pattern, source)}


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for name, source in SOURCES.items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(name)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_one_module_holds_what_differs_between_systems():
    calls = (
        r"sys\.platform|os\.name\b|os\.(fork|killpg|getppid|symlink|sched_\w+|path\.relpath)\(|symlink_to|SIG(KILL|HUP)"
    )
    assert files_with(rf"{calls}|import (fcntl|resource|shlex)\b") == {"tsc/core/system.py"}


def test_only_storage_deletes_files():
    elsewhere = {name for name in files_with(r"\.unlink\(|os\.remove\(|rmtree\(") if "/storage/" not in name}
    assert elsewhere == {"tsc/execution/workers.py"}  # its own temporary folder
