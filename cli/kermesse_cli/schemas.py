"""`kermesse schemas`: the API's types, for generating a client."""

import json
from importlib import import_module
from typing import TYPE_CHECKING

import typer

from kermesse_cli import registry

if TYPE_CHECKING:
    from kermesse_core.matches.game import GameType


def schemas() -> None:
    """Print the OpenAPI document, with each game's types added as GAME.View and so on."""
    from kermesse_core.matches import catalog
    from kermesse_gateway.reference import openapi

    document = openapi.document()
    for game in game_types():
        roots = catalog.schemas(game, f"#/components/schemas/{game.name}.{{name}}")
        defined = roots.pop("$defs")
        named = {name.capitalize(): schema for name, schema in roots.items()} | defined
        for name, schema in named.items():
            document["components"]["schemas"][f"{game.name}.{name}"] = schema
    typer.echo(json.dumps(document, indent=2))


def game_types() -> list["GameType"]:
    hosts = [registry.part_named(name) for name in sorted(set(registry.GAMES.values()))]
    return [game for host in hosts for game in import_module(host.module).GAMES]
