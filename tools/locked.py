"""Prints the part of the lock, hashes and all, that building or running Kermesse needs.

`python -m tools.locked build`, or `run`. It uses the standard library alone.
"""

import re
import sys
import tomllib
from collections.abc import Iterable

from tools.stamps import ROOT


def subset(lock: str, requirements: Iterable[str]) -> str:
    """Follows the lock's `# via` notes from these requirements to all that they pull in."""
    entries = re.findall(r"(?m)^\w.*\n(?: .*\n)*", lock)
    needed = {_name(requirement) for requirement in requirements}
    if missing := needed - {_name(entry) for entry in entries}:
        sys.exit(f"requirements.txt lacks {', '.join(sorted(missing))}. Run `make lock`.")
    while more := {_name(entry) for entry in entries if _wanted_by(entry) & needed} - needed:
        needed |= more
    return "".join(entry for entry in entries if _name(entry) in needed)


def _name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def _wanted_by(entry: str) -> set[str]:
    return set(re.findall(r"(?m)^ +#(?: via|  ) (\S+)$", entry))


def locked(purpose: str) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    roots = {
        "build": project["build-system"]["requires"],
        "run": project["project"]["dependencies"],
    }
    return subset((ROOT / "requirements.txt").read_text(), roots[purpose])


if __name__ == "__main__":
    sys.stdout.write(locked(sys.argv[1]))
