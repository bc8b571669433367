"""A match as a coach or a spectator may know it."""

from msgspec import Struct

from kermesse_battle.boufbowl.rules import absence, forecast, placement
from kermesse_battle.boufbowl.rules import match as matches
from kermesse_battle.boufbowl.rules.forecast import Outlook, Reach
from kermesse_battle.boufbowl.rules.hexes import Cell
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot, StartZone
from kermesse_battle.boufbowl.rules.players import Player, PlayerId
from kermesse_battle.boufbowl.rules.ruleset import Ruleset, StadiumName
from kermesse_battle.boufbowl.rules.state import Ending, Level, Match, ModeName, Stage
from kermesse_core.instants import Instant


class TeamView(Struct, frozen=True):
    # These three are empty for a bot.
    coach: str
    account_id: str
    club: str
    bot: Level | None
    score: int
    # 1 if it scores in the last column, and -1 if in the first.
    attacks: int
    confirmed: bool
    # Set once the coach's absence has been noticed. It may be past while the other is away too.
    return_by: Instant | None


class Placing(Struct, frozen=True):
    zones: tuple[StartZone, ...]
    # What takes the pitch if nothing more is said: the saved placement, the last, or the default.
    players: tuple[Spot, ...]


class Ordering(Struct, frozen=True):
    # What is played if nothing more is said: one for each of his players on the pitch.
    players: tuple[Order, ...]
    outlooks: tuple[Outlook, ...]
    # For each way to share out a player's orders.
    reaches: tuple[Reach, ...]


class View(Struct, frozen=True):
    # The team of the coach who looks; null for a spectator.
    seat: int | None
    mode: ModeName
    stadium: StadiumName
    half_length: int
    half_width: int
    turn: int
    turns: int
    period: int
    period_turns: int
    stage: Stage
    # Of the placement or the orders, and the whole length of that clock.
    deadline: Instant | None
    clock_ms: int
    # A tournament's round stops the match then.
    ends_at: Instant | None
    teams: tuple[TeamView, TeamView]
    # Both whole clubs, by id.
    players: tuple[Player, ...]
    ball: Cell
    carrier: PlayerId | None
    # For a coach alone, in their stage.
    placing: Placing | None
    ordering: Ordering | None
    ending: Ending | None


def of(match: Match, seat: int | None, rules: Ruleset) -> View:
    stadium, clock = rules.stadiums[match.stadium], match.clock
    placing = ordering = None
    if seat is not None and match.stage == "placement":
        zones = placement.zones(match.attacks(rules)[seat], rules)
        placing = Placing(zones, matches.placement_of(match, seat, rules))
    elif seat is not None and not match.ending:
        orders = matches.orders_of(match, seat, rules)
        outlooks = forecast.of_team(orders, seat, match.scene(rules), rules)
        ordering = Ordering(tuple(orders), tuple(outlooks), forecast.reaches(rules))
    return View(
        seat=seat,
        mode=match.mode,
        stadium=match.stadium,
        half_length=rules.pitch.half_length,
        half_width=rules.pitch.half_width,
        turn=match.turn,
        turns=stadium.turns,
        period=match.period(rules),
        period_turns=stadium.period,
        stage=match.stage,
        deadline=clock.deadline if clock else None,
        clock_ms=clock.length_ms if clock else 0,
        ends_at=match.ends_at,
        teams=(_team(match, 0, rules), _team(match, 1, rules)),
        players=match.players,
        ball=match.ball,
        carrier=match.carrier,
        placing=placing,
        ordering=ordering,
        ending=match.ending,
    )


def _team(match: Match, number: int, rules: Ruleset) -> TeamView:
    team = match.teams[number]
    away = team.absence
    return TeamView(
        coach=team.coach,
        account_id=team.account_id,
        club=team.club,
        bot=team.bot,
        score=team.score,
        attacks=match.attacks(rules)[number],
        confirmed=team.confirmed,
        return_by=absence.return_by(away, rules) if away and away.stage != "silent" else None,
    )
