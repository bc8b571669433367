"""The SDK's public names: those in each module's `__all__`, and their members."""

import inspect
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import kermesse_sdk

_PROTOCOLS = ("__aenter__", "__aiter__", "__iter__")


def describe() -> dict[str, Any]:
    found = pkgutil.walk_packages(kermesse_sdk.__path__, "kermesse_sdk.")
    modules = [kermesse_sdk, *(import_module(it.name) for it in found if "._" not in it.name)]
    # A client's doors to each game, and a problem's fields, are set as they are made.
    made = {
        kermesse_sdk.Client: kermesse_sdk.Client("http://127.0.0.1"),
        kermesse_sdk.Problem: kermesse_sdk.Problem({"status": 409, "reason": ""}),
    }
    described = {}
    for module in modules:
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            described[path] = _signature(value)
            if inspect.isclass(value) and value.__module__ == module.__name__:
                for member, signature in _members(value, made.get(value)):
                    described[f"{path}.{member}"] = signature
    return described


def _members(kind: type, instance: object) -> Iterator[tuple[str, Any]]:
    ours = [base for base in kind.__mro__ if base.__module__.startswith("kermesse_sdk")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    names |= getattr(instance, "__dict__", {}).keys()
    # A struct's fields are its parameters.
    for name in sorted(names.difference(getattr(kind, "__struct_fields__", ()))):
        if not name.startswith("_") or name in _PROTOCOLS:
            yield name, _signature(getattr(kind, name, None))


def _signature(value: object) -> dict[str, Any] | None:
    if not (inspect.isfunction(value) or inspect.isclass(value)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:  # an exception that adds nothing to the built-in one
        return None
    starred = [it for it in parameters if it.kind in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    plain = [it for it in parameters if it not in starred and it.name != "self"]
    return {
        "positional": [it.name for it in plain if it.kind is not it.KEYWORD_ONLY],
        "named": [it.name for it in plain if it.kind is not it.POSITIONAL_ONLY]
        + [it.kind.description for it in starred],
        "required": [it.name for it in plain if it.default is it.empty],
        "awaited": inspect.iscoroutinefunction(value),
    }
