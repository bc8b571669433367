"""The `kermesse` command's subcommands, arguments and flags."""

from collections.abc import Iterator
from enum import EnumType
from typing import Any, Literal, get_args, get_origin

from typer.main import get_command

from kermesse_cli.main import app


def describe() -> dict[str, Any]:
    return dict(_commands("kermesse", get_command(app)))


def _commands(path: str, command: Any) -> Iterator[tuple[str, Any]]:
    flags = [each for each in command.params if each.param_type_name == "option"]
    # An argument's name is only in the help.
    arguments = [each for each in command.params if each not in flags]
    places = {each: f"argument {place}" for place, each in enumerate(arguments, 1)}
    names = {each: places.get(each, each.opts[0]) for each in command.params}
    signature = {
        "positional": list(places.values()),
        "named": [
            spelling if each.is_flag else f"{spelling} VALUE"
            for each in flags
            for spelling in (*each.opts, *each.secondary_opts)
        ],
        "required": [name for each, name in names.items() if each.required],
        "choices": {name: found for each, name in names.items() if (found := _choices(each))},
    }
    yield path, signature
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{path} {name}", inner)


def _choices(parameter: Any) -> list[str]:
    kind = parameter.type_descriptor.annotation
    if isinstance(kind, EnumType):
        return [str(each.value) for each in list[Any](kind)]
    return list(map(str, get_args(kind))) if get_origin(kind) is Literal else []
