"""`python -m tools.compatibility` fails on a break. With `--record`, it then moves the baseline."""

import argparse
import sys

from kermesse_cli import registry
from tools import programs
from tools.compatibility.surfaces import BASELINE, SURFACES

PROTOS = BASELINE / "protos.binpb"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true", help="Promise all that is here now.")
    wanted = parser.parse_args()
    if wanted.record and registry.ADDED:
        added = ", ".join(part.name for part in registry.ADDED)
        sys.exit(f"The release would promise {added}, which another package adds. Uninstall it.")

    if PROTOS.exists() or not wanted.record:
        programs.run("buf", "breaking", "proto", "--against", str(PROTOS))
    present = {surface: surface.present() for surface in SURFACES}
    if breaks := [
        f"{surface.name}: {each}"
        for surface, now in present.items()
        if surface.file.exists() or not wanted.record
        for each in surface.breaks(surface.promised(), now)
    ]:
        sys.exit("\n".join(["The last release's programs or data would break:", *breaks]))

    if wanted.record:
        BASELINE.mkdir(exist_ok=True)
        programs.run("buf", "build", "proto", "--exclude-source-info", "--output", str(PROTOS))
        for surface, now in present.items():
            surface.record(now)
    elif grown := [each.name for each, now in present.items() if now != each.promised()]:
        print(f"No break. Before a release, `make baseline` for what is new: {', '.join(grown)}.")


main()
