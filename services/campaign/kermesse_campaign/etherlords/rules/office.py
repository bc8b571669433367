"""What only a game master does, and the recording of duels. Each of his acts is told to all."""

from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import clocks, turns
from kermesse_campaign.etherlords.rules.duels import Duel, Winner
from kermesse_campaign.etherlords.rules.names import HeroName
from kermesse_campaign.etherlords.rules.records import Happening, Recorded, Ruled, Told
from kermesse_campaign.etherlords.rules.state import Campaign, Viewer
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import Instant


def begin(campaign: Campaign, now: Instant) -> Told:
    campaign.require("gathering")
    return turns.open_turn(replace(campaign, has_begun=True), now), [Ruled(1, "begin")]


def extend(campaign: Campaign, turn: int, minutes: int, now: Instant) -> Told:
    campaign.require("orders", "duels", "closing", turn=turn)
    return clocks.extended(campaign, minutes, now), [Ruled(turn, "extend", minutes=minutes)]


def pause(campaign: Campaign, now: Instant) -> Told:
    """Orders and winners are still taken, but nothing closes unless he says so."""
    campaign.require("orders", "duels", "review", "closing")
    if campaign.paused_at is not None:
        raise Refused("ALREADY_PAUSED")
    return replace(campaign, paused_at=now), [Ruled(campaign.turn, "pause")]


def resume(campaign: Campaign, now: Instant) -> Told:
    if campaign.paused_at is None:
        raise Refused("NOT_PAUSED")
    running = replace(clocks.stopped(campaign, campaign.paused_at, now), paused_at=None)
    return turns.go_on(running, now, Ruled(campaign.turn, "resume"))


def close_turn(campaign: Campaign, turn: int, now: Instant) -> Told:
    campaign.require("orders", "review", turn=turn)
    return (
        (campaign, []) if campaign.closed else turns.close(campaign, now, Ruled(turn, "close_turn"))
    )


def may_record(campaign: Campaign, viewer: Viewer, duel: Duel) -> bool:
    if turns.is_masters_own(campaign, duel):
        return viewer.seat is not None and viewer.seat == turns.recorder(campaign, duel)
    return viewer.is_master


def record(
    campaign: Campaign,
    viewer: Viewer,
    turn: int,
    wave: int,
    hero: HeroName,
    winner: Winner,
    now: Instant,
) -> Told:
    """Until the last winner of the wave is in, one can be recorded again."""
    campaign.require("duels", turn=turn)
    fight = campaign.clash
    assert fight
    if wave != fight.wave:
        raise Refused("STALE_WAVE", wave=fight.wave)
    duel = next((each for each in fight.open if hero in each.heroes), None)
    if duel is None or not may_record(campaign, viewer, duel):
        raise Refused("NOT_YOUR_DUEL_TO_RECORD", hero=hero)
    if winner not in duel.sides:
        raise Invalid("NOT_IN_THE_DUEL", sides=list(duel.sides))
    by = campaign.master.name if viewer.seat is None else campaign.members[viewer.seat].name
    decided = replace(duel, winner=winner, by=by)
    fight = replace(fight, open=tuple(decided if each is duel else each for each in fight.open))
    acts: list[Happening] = [Ruled(turn, "record")] if viewer.is_master else []
    return turns.go_on(replace(campaign, clash=fight), now, *acts, Recorded(turn, decided))


def awaited_from_opponents(campaign: Campaign) -> list[Duel]:
    """A game master who plays cannot have these drawn: he may have lost them already."""
    return [
        duel
        for duel in (campaign.clash.open if campaign.clash else ())
        if not duel.winner and turns.is_masters_own(campaign, duel) and turns.waits(campaign, duel)
    ]


def draw_duels(campaign: Campaign, turn: int, wave: int, now: Instant) -> Told:
    campaign.require("duels", turn=turn)
    assert campaign.clash
    if wave != campaign.clash.wave:
        raise Refused("STALE_WAVE", wave=campaign.clash.wave)
    if own := awaited_from_opponents(campaign):
        raise Refused("NOT_YOUR_DUEL_TO_RECORD", hero=own[0].heroes[0])
    return turns.fight_on(campaign, campaign.clash, now, Ruled(turn, "draw_duels"))


def reversible(campaign: Campaign) -> list[int]:
    """The turn whose duels are being fought, and the last one that was played."""
    played = [campaign.world.turn] if campaign.rewind else []
    return [campaign.turn, *played] if campaign.clash else played


def take_back(campaign: Campaign, turn: int) -> Told:
    """Back to the moment when it closed, with the same orders. The next turn's are dropped."""
    if turn not in reversible(campaign):
        raise Refused("CANNOT_TAKE_BACK", turns=reversible(campaign))
    held, rewind = replace(turns.halted(campaign), stage="review"), campaign.rewind
    if rewind and turn == campaign.world.turn:
        return replace(held, world=rewind.world, plans=rewind.plans), [Ruled(turn, "take_back")]
    return replace(held, rewind=rewind), [Ruled(turn, "take_back")]


def confirm(campaign: Campaign) -> Told:
    campaign.require("closing")
    return turns.end(campaign, "played_out", Ruled(campaign.turn, "confirm"))


def call_off(campaign: Campaign) -> Told:
    return turns.end(campaign, "called_off", Ruled(campaign.turn, "call_off"))
