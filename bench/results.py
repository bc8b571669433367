"""Each part's latest figures, as JSON. They are committed, so one part can be run again alone."""

import json
import os
import platform
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import psutil

FOLDER = Path(__file__).parent / "results"


def save(part: str, figures: dict[str, Any]) -> None:
    FOLDER.mkdir(exist_ok=True)
    result = {"at": datetime.now(UTC).isoformat(), "machine": machine(), "figures": figures}
    (FOLDER / f"{part}.json").write_text(json.dumps(result, indent=1) + "\n")


def load() -> dict[str, dict[str, Any]]:
    return {path.stem: json.loads(path.read_text()) for path in sorted(FOLDER.glob("*.json"))}


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return (
        f"{len(os.sched_getaffinity(0))} cores ({models[0] if models else platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Python {platform.python_version()}"
    )
