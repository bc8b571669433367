"""Whether a call that was right still is, of a function or of a command.

A name maps to None if it takes no call, and otherwise to `positional`, its parameters in their
order; `named`, those that can be given by name; `required`; and `choices`, by parameter.
"""

from collections.abc import Iterator
from typing import Any


def breaks(then: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    for name, old in then.items():
        if name not in now:
            yield f"{name} is gone"
        elif (old is None) != (now[name] is None):
            yield f"{name} is another kind of thing"
        elif old:
            yield from (f"{name} {each}" for each in _of_call(old, now[name]))


def _of_call(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    if new["positional"][: len(old["positional"])] != old["positional"]:
        yield f"no longer takes {', '.join(old['positional'])} in that order"
    yield from (f"no longer takes {each}" for each in old["named"] if each not in new["named"])
    yield from (f"now requires {each}" for each in new["required"] if each not in old["required"])
    if old.get("awaited") != new.get("awaited"):
        yield "has changed between plain and async"
    for name, offered in new.get("choices", {}).items():
        was = old.get("choices", {}).get(name, ())
        yield from (f"no longer takes {name} {each}" for each in was if each not in offered)
