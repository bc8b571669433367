"""`kermesse referee`: a game's own rules, with no server."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

app = typer.Typer(
    help="Answer questions on a game's rules: a JSON line out for each JSON line in.",
    no_args_is_help=True,
)

RulesetsFolder = Annotated[
    Path | None,
    typer.Option(
        "--rulesets",
        envvar="KERMESSE_RULESETS",
        exists=True,
        file_okay=False,
        help="A folder whose GAME.toml replaces the built-in ruleset.",
    ),
]


@app.command()
def filya(folder: RulesetsFolder = None) -> None:
    """Asks: legal, trick, settle, prizes.

    Such as {"ask": "trick", "trump": "H", "cards": ["AS", "JD", "6H"]}
    """
    # Imported here so that the other commands do not wait for a game to load.
    from kermesse_cards.filya.game import FILYA
    from kermesse_cards.filya.referee import asks

    _serve(FILYA, asks, folder)


@app.command()
def ardoise(folder: RulesetsFolder = None) -> None:
    """Asks: combat, best_order, rating, reset.

    Such as {"ask": "rating", "rating": 1000, "ghost": 1000, "result": "win", "combats": 0}
    """
    from kermesse_battle.ardoise.game import ARDOISE
    from kermesse_battle.ardoise.referee import asks

    _serve(ARDOISE, asks, folder)


@app.command()
def boufbowl(folder: RulesetsFolder = None) -> None:
    """Asks: class, move, stun, throw, catch, intercept, pickup, fight, damage.

    Such as {"ask": "move", "stats": {"water": 10}, "orders": {"water": 3}, "distance": 10}
    """
    from kermesse_battle.boufbowl.game import BOUFBOWL
    from kermesse_battle.boufbowl.referee import asks

    _serve(BOUFBOWL, asks, folder)


@app.command()
def etherlords(folder: RulesetsFolder = None) -> None:
    """Asks: orders, points, map, duel.

    Such as {"ask": "points", "territory": "T10 P500 S20"}
    """
    from kermesse_campaign.etherlords.game import ETHERLORDS
    from kermesse_campaign.etherlords.referee import asks

    _serve(ETHERLORDS, asks, folder)


def _serve(game: Any, asks: Callable[[Any], Any], folder: Path | None) -> None:
    from kermesse_core import referee, rulesets

    try:
        rules = rulesets.load(game.name, game.ruleset, game.built_in_ruleset, folder)
    except rulesets.RulesetError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    referee.serve(asks(rules), sys.stdin.buffer, sys.stdout.buffer)
