"""A match from stage to stage: placement, orders, the turn, and round again."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from kermesse_battle.boufbowl.rules import absence, clocks, clubs, endings, orders, placement
from kermesse_battle.boufbowl.rules.clubs import Club
from kermesse_battle.boufbowl.rules.events import Turn
from kermesse_battle.boufbowl.rules.hexes import CENTRE, Cell, facing
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.rules.players import Player
from kermesse_battle.boufbowl.rules.ruleset import Ruleset, StadiumName
from kermesse_battle.boufbowl.rules.state import TEAMS, Level, Match, ModeName, Stage, Team, Terms
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.draws import Draws
from kermesse_core.matches.game import Seat

# In one stage. Past it a coach can still confirm, once.
MAX_SAVES = 500

_BOTS: dict[str, Level] = {"guided": "runner", "easy": "easy"}


def begin(
    mode: ModeName,
    seats: Sequence[Seat],
    terms: Terms,
    home: int,
    seed: bytes,
    rules: Ruleset,
    now: Instant,
) -> Match:
    brought = [*terms.clubs, None, None]
    first_club = _club(brought[0], seats[0], Draws(seed, "club:0"), rules)
    both = first_club, _club(brought[1], seats[1], Draws(seed, "club:1"), rules, first_club)
    stadium = _stadium(mode, both[home], rules)
    first, second = (
        Team(seat.name, seat.account_id, _BOTS.get(mode, "hard") if seat.is_bot else None, c.name)
        for seat, c in zip(seats, both, strict=True)
    )
    players = tuple(p for team in TEAMS for p in _players(team, both[team], stadium, rules))
    match = Match(mode, seed, stadium, home, terms.ends_at, (first, second), players)
    return clocks.wind(match, rules, now)


def place(
    match: Match,
    team: int,
    turn: int,
    spots: tuple[Spot, ...],
    confirm: bool,
    rules: Ruleset,
    now: Instant,
) -> Match:
    _require_open(match, "placement", turn)
    placement.check(spots, team, match.attacks(rules)[team], match.players, rules)
    return _save(match, team, confirm, rules, now, placement=spots)


def give_orders(
    match: Match,
    team: int,
    turn: int,
    given: tuple[Order, ...],
    confirm: bool,
    rules: Ruleset,
    now: Instant,
) -> Match:
    _require_open(match, "orders", turn)
    orders.check(given, team, match.players, rules)
    return _save(match, team, confirm, rules, now, orders=given)


def may_save(match: Match, team: int, confirm: bool) -> bool:
    own = match.teams[team]
    return own.saves < MAX_SAVES or (confirm and not own.confirmed)


def placement_of(match: Match, team: int, rules: Ruleset) -> tuple[Spot, ...]:
    """What would take the pitch if the stage closed now."""
    own, attacks = match.teams[team], match.attacks(rules)[team]
    last = _facing(own.lineup, attacks)
    return own.placement or placement.usual(last, match.club(team), attacks, rules)


def orders_of(match: Match, team: int, rules: Ruleset) -> list[Order]:
    """What would be played if the stage closed now."""
    return orders.completed(match.teams[team].orders, team, match.scene(rules), rules)


def deadline(match: Match, rules: Ruleset) -> Instant | None:
    if match.ending:
        return None
    times = [absence.due(team.absence, rules) for team in match.teams]
    times += [_stops_at(match, rules), match.clock.deadline if match.clock else None]
    return min((at for at in times if at is not None), default=None)


def expire(match: Match, rules: Ruleset, now: Instant) -> Match:
    """Only the earliest deadline, so that those that passed unseen still come in their order."""
    at = deadline(match, rules)
    if at is None:
        return match
    match = absence.advance(match, rules, at)
    if not match.ending and at == _stops_at(match, rules):
        return endings.at_the_score(match, "round_over")
    if match.clock and match.clock.deadline == at:
        return _close(match, rules, now)
    return match


def after_turn(match: Match, turn: Turn, rules: Ruleset, now: Instant) -> Match:
    stadium, played = rules.stadiums[match.stadium], {p.id: p for p in turn.after.players}
    players = tuple(played.get(player.id, player) for player in match.players)
    match = replace(match, players=players, ball=turn.after.ball, carrier=turn.after.carrier)
    if turn.touchdown is not None:
        match = match.with_team(turn.touchdown, score=match.teams[turn.touchdown].score + 1)
    if match.turn >= stadium.turns:
        return endings.at_the_score(match, "full_time")
    match = replace(match, turn=match.turn + 1)
    if turn.touchdown is None and turn.number % stadium.period:
        return _open(match, "orders", rules, now)
    rested = tuple(
        replace(p, cell=None, stun=0, down=False, hp=p.max_hp if p.cell is None else p.hp)
        for p in match.players
    )
    return _open(replace(match, players=rested, ball=CENTRE, carrier=None), "placement", rules, now)


def _stops_at(match: Match, rules: Ruleset) -> Instant | None:
    """A turn that closed within its round is played first, so a slow worker decides no match."""
    if match.ends_at is None or match.stage != "resolving":
        return match.ends_at
    return match.ends_at + rules.rounds.last_turn_ms


def _require_open(match: Match, stage: Stage, turn: int) -> None:
    if (match.turn, match.stage) == (turn, stage):
        return
    order = ("placement", "orders", "resolving")
    is_past = (turn, order.index(stage)) < (match.turn, order.index(match.stage))
    raise Refused("STALE_TURN" if is_past else "TURN_NOT_OPEN", turn=match.turn, stage=match.stage)


def _save(
    match: Match, team: int, confirm: bool, rules: Ruleset, now: Instant, **secret: Any
) -> Match:
    if not may_save(match, team, confirm):
        raise Refused("TOO_MANY_CHANGES", max=MAX_SAVES)
    match = match.with_team(team, confirmed=confirm, saves=match.teams[team].saves + 1, **secret)
    return _close(match, rules, now) if all(each.confirmed for each in match.teams) else match


def _close(match: Match, rules: Ruleset, now: Instant) -> Match:
    if match.stage == "orders":
        return replace(match, stage="resolving", clock=None)
    cells: dict[int, Cell] = {}
    for team in TEAMS:
        spots = placement_of(match, team, rules)
        cells |= {spot.player: spot.cell for spot in spots}
        match = match.with_team(team, lineup=_facing(spots, match.attacks(rules)[team]))
    players = tuple(replace(player, cell=cells.get(player.id)) for player in match.players)
    return _open(replace(match, players=players), "orders", rules, now)


def _open(match: Match, stage: Stage, rules: Ruleset, now: Instant) -> Match:
    for team in TEAMS:
        match = match.with_team(team, placement=(), orders=(), saves=0, confirmed=False)
    return clocks.wind(replace(match, stage=stage), rules, now)


def _facing(spots: Sequence[Spot], attacks: int) -> tuple[Spot, ...]:
    return tuple(Spot(spot.player, facing(spot.cell, attacks)) for spot in spots)


def _club(
    brought: Club | None, seat: Seat, draws: Draws, rules: Ruleset, rival: Club | None = None
) -> Club:
    if brought and clubs.is_legal(brought, rules):
        return brought
    if seat.is_bot:
        return clubs.drawn(draws, rules, rival)
    return clubs.ready(seat.account_id, seat.name, rules)


def _stadium(mode: ModeName, home: Club, rules: Ruleset) -> StadiumName:
    fixed = {
        "guided": rules.guided.stadium,
        "qualifier": rules.rounds.qualifier_stadium,
        "knockout": rules.rounds.knockout_stadium,
    }
    return fixed.get(mode, home.stadium)


def _players(team: int, club: Club, stadium: StadiumName, rules: Ruleset) -> list[Player]:
    return [
        Player(
            id=team * len(club.players) + number,
            team=team,
            name=member.name,
            class_name=member.class_name,
            role=rules.classes[member.class_name].role,
            stats=rules.stats_of(member.class_name, None),
            hp=rules.classes[member.class_name].hp,
            max_hp=rules.classes[member.class_name].hp,
            charges=rules.stadiums[stadium].charges,
            mask="classic" if rules.powers[member.class_name].masks else None,
        )
        for number, member in enumerate(club.players)
    ]
