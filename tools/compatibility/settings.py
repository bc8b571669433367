"""Each process's KERMESSE_* variables."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from kermesse_cli.registry import PARTS
from tools.compatibility.schemas import Comparison, bare


def describe() -> dict[str, Any]:
    """Without their defaults, which a release may tune."""
    described = {}
    for part in PARTS:
        schema = bare(import_module(part.module).SERVICE.settings.model_json_schema())
        for variable in schema["properties"].values():
            variable.pop("default", None)
        described[part.name] = schema
    return described


def breaks(then: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    for process, old in then.items():
        if process in now:
            yield from Comparison(then, now, sent=True).breaks(process, old, now[process])
        else:
            yield f"{process} is gone"
