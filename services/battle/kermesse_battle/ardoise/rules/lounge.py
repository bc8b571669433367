"""A lounge: players who go through the rounds together, on the host's clocks."""

import hmac
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.commands import Command, HostCommand
from kermesse_battle.ardoise.rules import focus, rounds, shop
from kermesse_battle.ardoise.rules.house import House
from kermesse_battle.ardoise.rules.player import Bout, Ending, Phase, Player, Rival
from kermesse_battle.ardoise.rules.reports import Fight
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import put
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Actor, Outage, Seat

# With those who have left or were removed.
MAX_CHAIRS = 64

Stage = Literal["lobby", "shop", "seeking", "face_off", "results", "over"]
Gone = Literal["left", "removed"]

# The shop's clock runs from the round's opening, before the Focus is begun.
SHOPPING: tuple[Phase, ...] = ("ready", "focus", "shop")


class LoungeTerms(Struct, frozen=True):
    """As the contract's `LoungeTerms`. A number left at 0 takes the ruleset's default."""

    code: str = ""
    title: str = ""
    rounds: int = 0
    shop_ms: int = 0
    face_off_ms: int = 0
    guests: bool = False


class Chair(Struct, frozen=True):
    seat: Seat
    player: Player
    away: bool = False
    # He let the whole of the last round go by.
    idle: bool = False
    gone: Gone | None = None


class Lounge(Struct, frozen=True, tag="lounge"):
    match_id: str
    terms: LoungeTerms
    seed: bytes
    stage_ends: Instant | None
    chairs: tuple[Chair, ...] = ()
    stage: Stage = "lobby"
    round: int = 0
    door_open: bool = True
    house: House | None = None
    ending: Ending | None = None

    @property
    def seated(self) -> dict[int, Chair]:
        return {seat: chair for seat, chair in enumerate(self.chairs) if not chair.gone}


def open_up(match_id: str, terms: LoungeTerms, seed: bytes, rules: Ruleset, now: Instant) -> Lounge:
    for field in ("rounds", "shop_ms", "face_off_ms"):
        offered = getattr(rules.lounge, field)
        chosen = getattr(terms, field) or offered.default
        if chosen not in offered.choices:
            raise Invalid("NOT_A_CHOICE", field=field, choices=offered.choices)
        terms = replace(terms, **{field: chosen})
    return Lounge(match_id, terms, seed, now + rules.lounge.lobby_ms)


def join(lounge: Lounge, seat: int, who: Seat, rules: Ruleset) -> Lounge:
    if seat in lounge.seated:
        return lounge
    if seat < len(lounge.chairs) and lounge.chairs[seat].gone == "removed":
        raise Forbidden("REMOVED_FROM_LOUNGE")
    if who.guest and not lounge.terms.guests:
        raise Forbidden("MEMBERS_ONLY")
    if not lounge.door_open:
        raise Refused("DOOR_CLOSED")
    if len(lounge.seated) >= rules.lounge.max_players or seat >= MAX_CHAIRS:
        raise Refused("LOUNGE_FULL", max=rules.lounge.max_players)
    names = {chair.seat.name.casefold() for chair in lounge.seated.values()}
    if who.guest and who.name.casefold() in names:
        raise Refused("NAME_IN_USE")
    missed = lounge.round - (lounge.stage == "shop")
    if missed == lounge.terms.rounds:
        raise Refused("LOUNGE_OVER")
    player = Player(
        who.account_id,
        hmac.digest(lounge.seed, f"seat:{seat}".encode(), "sha256"),
        lounge.seed,
        round=missed,
        bouts=tuple(Bout(round, "loss", 0, missed=True) for round in range(1, missed + 1)),
    )
    chair = Chair(who, player.in_next_round() if lounge.stage == "shop" else player)
    return replace(lounge, chairs=put(lounge.chairs, seat, chair))


def apply(lounge: Lounge, actor: Actor, command: Command, rules: Ruleset, now: Instant) -> Lounge:
    if isinstance(command, HostCommand):
        if not actor.host:
            raise Forbidden("HOST_ONLY")
        return _go_on(_preside(lounge, command, rules, now), rules, now)
    if actor.seat is None or actor.seat not in lounge.seated:
        raise Forbidden("NOT_SEATED")
    if isinstance(command, commands.Abandon):
        if lounge.stage != "lobby":
            raise Refused("CANNOT_ABANDON")
        return _with_chair(lounge, actor.seat, gone="left")
    if isinstance(command, commands.Foresee):
        raise Refused("TUTORIAL_ONLY")
    player = rounds.play(lounge.chairs[actor.seat].player, command, rules, now)
    return _go_on(_with_chair(lounge, actor.seat, player=player, idle=False), rules, now)


def deadline(lounge: Lounge) -> Instant | None:
    clocks = [lounge.stage_ends, *(chair.player.deadline for chair in lounge.seated.values())]
    return min(filter(None, clocks), default=None)


def expire(lounge: Lounge, rules: Ruleset, now: Instant) -> Lounge:
    due = deadline(lounge)
    if due == lounge.stage_ends:
        return _go_on(_end_stage(lounge, rules, now), rules, now)

    def run_out(player: Player) -> Player:
        return focus.run_out(player, rules, now) if player.deadline == due else player

    return _for_each(lounge, run_out)


def after_outage(lounge: Lounge, outage: Outage, rules: Ruleset) -> Lounge:
    lounge = _for_each(lounge, lambda player: rounds.after_outage(player, outage, rules))
    ends = lounge.stage_ends
    return replace(lounge, stage_ends=ends and rounds.put_off(ends, outage, rules))


def set_away(lounge: Lounge, seat: int, away: bool, rules: Ruleset, now: Instant) -> Lounge:
    return _go_on(_with_chair(lounge, seat, away=away), rules, now)


def take_house(lounge: Lounge, house: House, rules: Ruleset, now: Instant) -> Lounge:
    return _go_on(replace(lounge, house=house), rules, now)


def take_fight(lounge: Lounge, seat: int, told: Fight, rules: Ruleset, now: Instant) -> Lounge:
    player = rounds.fought(lounge.chairs[seat].player, told)
    return _go_on(_with_chair(lounge, seat, player=player), rules, now)


def end(lounge: Lounge, ending: Ending) -> Lounge:
    lounge = _for_each(lounge, lambda player: replace(player, phase="over", question=None))
    return replace(lounge, stage="over", stage_ends=None, ending=ending)


def places(lounge: Lounge) -> dict[int, int]:
    """By seat. Equal records share a place, and a flagged player has none."""
    records = {
        seat: (-player.wins, player.losses, -player.margin)
        for seat, chair in lounge.seated.items()
        if not (player := chair.player).flagged
    }
    return {seat: 1 + sum(o < own for o in records.values()) for seat, own in records.items()}


def _preside(lounge: Lounge, command: HostCommand, rules: Ruleset, now: Instant) -> Lounge:
    match command:
        case commands.StartLounge():
            if lounge.stage != "lobby":
                raise Refused("LOUNGE_STARTED")
            if len(lounge.seated) < rules.lounge.min_players:
                raise Refused("TOO_FEW_PLAYERS", needed=rules.lounge.min_players)
            return _open_round(lounge, now)
        case commands.NextRound(round=round):
            if (lounge.stage, lounge.round) != ("results", round):
                raise Refused("WRONG_PHASE", phase=lounge.stage)
            return _open_round(lounge, now)
        case commands.SetDoor(open=door_open):
            return replace(lounge, door_open=door_open)
        case commands.Remove(seat=seat):
            if seat not in lounge.seated:
                raise Refused("PLAYER_GONE")
            return _with_chair(lounge, seat, gone="removed")
    return end(lounge, "stopped")


def _go_on(lounge: Lounge, rules: Ruleset, now: Instant) -> Lounge:
    """Ends each stage in which nobody is left to wait for."""
    if lounge.stage in ("lobby", "over"):
        return lounge
    if not lounge.seated:
        return end(lounge, "stopped")
    if lounge.stage == "shop" and _all_done(lounge, SHOPPING):
        lounge = _end_stage(lounge, rules, now)
    if lounge.stage == "seeking":
        lounge = _pair(lounge, rules, now)
    if lounge.stage == "face_off" and _all_done(lounge, ("face_off",)):
        lounge = _end_stage(lounge, rules, now)
    phases = {chair.player.phase for chair in lounge.seated.values()}
    if lounge.stage == "face_off" and phases.isdisjoint(("face_off", "fighting")):
        if lounge.round == lounge.terms.rounds:
            return end(lounge, "closed")
        # Even with nobody to watch, the next round is a step apart: this one tells of the combat.
        lounge = replace(lounge, stage="results")
        pause = 1 if _all_done(lounge, ("result",)) else rules.lounge.results_ms
        return replace(lounge, stage_ends=now + pause)
    if lounge.stage == "results" and _all_done(lounge, ("result",)):
        return _open_round(lounge, now)
    return lounge


def _all_done(lounge: Lounge, busy: tuple[Phase, ...]) -> bool:
    """A player who is away keeps his time, unless he has already let a whole round go by."""
    chairs = lounge.seated.values()
    late = [chair for chair in chairs if chair.player.phase in busy]
    excused = all(chair.away and (chair.idle or lounge.stage == "results") for chair in late)
    return excused and len(late) < len(chairs)


def _end_stage(lounge: Lounge, rules: Ruleset, now: Instant) -> Lounge:
    def close_shop(player: Player) -> Player:
        is_late = player.phase in SHOPPING
        return shop.close(focus.cut_short(player, rules, now), rules) if is_late else player

    match lounge.stage:
        case "shop":
            return replace(_for_each(lounge, close_shop), stage="seeking", stage_ends=None)
        case "face_off":
            fighting = _for_each(lounge, lambda p: rounds.fight(p) if p.phase == "face_off" else p)
            return replace(fighting, stage_ends=None)
        case "results":
            return _open_round(lounge, now)
    return end(lounge, "expired")


def _pair(lounge: Lounge, rules: Ruleset, now: Instant) -> Lounge:
    """Each meets the slate `offset` seats on, so an odd number needs no bye."""
    seats = [seat for seat, chair in lounge.seated.items() if chair.player.phase == "seeking"]
    if len(seats) > 1:
        offset = 1 + (lounge.round - 1) % (len(seats) - 1)
        rivals = [_rival(lounge.chairs[seat]) for seat in seats[offset:] + seats[:offset]]
    elif lounge.house:
        rivals = [lounge.house[lounge.round - 1].rival(rules)]
    else:
        return lounge
    for seat, rival in zip(seats, rivals, strict=False):
        lounge = _with_chair(lounge, seat, player=rounds.face(lounge.chairs[seat].player, rival))
    return replace(lounge, stage="face_off", stage_ends=now + lounge.terms.face_off_ms)


def _rival(chair: Chair) -> Rival:
    player, name = chair.player, "" if chair.seat.anonymous else chair.seat.name
    return Rival("lounge", player.slate, name, player.wins, player.losses)


def _open_round(lounge: Lounge, now: Instant) -> Lounge:
    for seat, chair in lounge.seated.items():
        idle = chair.player.fight is not None and not chair.player.marks
        lounge = _with_chair(lounge, seat, player=chair.player.in_next_round(), idle=idle)
    ends = now + lounge.terms.shop_ms
    return replace(lounge, stage="shop", round=lounge.round + 1, stage_ends=ends)


def _with_chair(lounge: Lounge, seat: int, /, **changes: object) -> Lounge:
    return replace(lounge, chairs=put(lounge.chairs, seat, replace(lounge.chairs[seat], **changes)))


def _for_each(lounge: Lounge, change: Callable[[Player], Player]) -> Lounge:
    chairs = (c if c.gone else replace(c, player=change(c.player)) for c in lounge.chairs)
    return replace(lounge, chairs=tuple(chairs))
