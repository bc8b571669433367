"""`kermesse schemas`: the API's types, for generating a client."""

import json
from importlib import import_module

import typer

from kermesse_cli import registry


def schemas() -> None:
    """Print the OpenAPI document, with each game's types added as GAME.View and so on."""
    from kermesse_core.matches import catalog
    from kermesse_gateway.reference import openapi

    document = openapi.document()
    for service in sorted(set(registry.GAMES.values())):
        for game in import_module(registry.part_named(service).module).GAMES:
            roots = catalog.schemas(game, f"#/components/schemas/{game.name}.{{name}}")
            defined = roots.pop("$defs")
            named = {name.capitalize(): schema for name, schema in roots.items()} | defined
            for name, schema in named.items():
                document["components"]["schemas"][f"{game.name}.{name}"] = schema
    typer.echo(json.dumps(document, indent=2))
