"""The code that a page under docs/ shows."""

import re
import shlex

from tests.helpers import ROOT


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```",
        (ROOT / "docs" / page).read_text(encoding="utf-8"),
        flags=re.DOTALL | re.MULTILINE,
    )


def write_files(page, folder):
    """Each Python block that starts with `# file: NAME` becomes that file."""
    for block in blocks(page, "python"):
        if named := re.match(r"# file: (\S+)\n", block):
            (folder / named[1]).write_text(block[named.end() :])


def commands(page, naming):
    """The arguments of the page's `tsc` commands that mention `naming`."""
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line)[1:] for line in lines if line.startswith("tsc ") and naming in line]
