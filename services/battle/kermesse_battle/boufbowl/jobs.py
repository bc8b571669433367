"""What a match asks of the simulation worker: its turns, and its bot's decisions."""

import hmac

from msgspec import Struct

from kermesse_battle.boufbowl.rules import match as matches
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Player, Scene
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.state import TEAMS, Level, Match
from kermesse_core.matches.game import Job

QUEUE = "simulation-worker"
TURN, PLACEMENT, ORDERS = "boufbowl.turn", "boufbowl.placement", "boufbowl.orders"


class TurnCall(Struct, frozen=True):
    rules: Ruleset
    number: int
    scene: Scene
    orders: tuple[Order, ...]
    regeneration: bool
    seed: bytes


class BotCall(Struct, frozen=True):
    """All of it is public, but for the seed, which tells nothing of the turn's."""

    rules: Ruleset
    level: Level
    team: int
    club: tuple[Player, ...]
    scene: Scene
    # Before the teams are placed again whatever happens, this one included.
    turns_left: int
    seed: bytes


def of(match: Match, rules: Ruleset) -> list[Job]:
    if match.stage == "resolving":
        return [Job(f"turn:{match.turn}", QUEUE, TURN, turn_call(match, rules))]
    task = PLACEMENT if match.stage == "placement" else ORDERS
    return [
        Job(f"{match.stage}:{match.turn}:{team}", QUEUE, task, _bot(match, team, bot, rules), team)
        for team in TEAMS
        if (bot := match.teams[team].bot) and not (match.ending or match.teams[team].confirmed)
    ]


def turn_call(match: Match, rules: Ruleset) -> TurnCall:
    orders = tuple(order for team in TEAMS for order in matches.orders_of(match, team, rules))
    regeneration = rules.stadiums[match.stadium].regeneration
    seed = seed_for(match.seed, f"turn:{match.turn}")
    return TurnCall(rules, match.turn, match.scene(rules), orders, regeneration, seed)


def seed_for(seed: bytes, label: str) -> bytes:
    return hmac.digest(seed, label.encode(), "sha256")


def _bot(match: Match, team: int, level: Level, rules: Ruleset) -> BotCall:
    stadium = rules.stadiums[match.stadium]
    left = min(match.period(rules) * stadium.period, stadium.turns) - match.turn + 1
    seed = seed_for(match.seed, f"bot:{match.stage}:{match.turn}:{team}")
    return BotCall(rules, level, team, tuple(match.club(team)), match.scene(rules), left, seed)
