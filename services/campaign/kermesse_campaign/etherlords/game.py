"""Etherlords as the match runtime sees it."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kermesse_campaign.etherlords import commands as say
from kermesse_campaign.etherlords import jobs, letters, views
from kermesse_campaign.etherlords.rules import (
    clocks,
    generation,
    office,
    ordering,
    records,
    roster,
    turns,
    world,
)
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.names import HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_campaign.etherlords.rules.records import Happening, Told
from kermesse_campaign.etherlords.rules.ruleset import Ruleset
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.state import Campaign, Master, Member, Viewer
from kermesse_campaign.etherlords.sights import Sights
from kermesse_core.errors import Forbidden, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches import replays
from kermesse_core.matches.game import (
    Actor,
    Audience,
    Close,
    Cue,
    Expired,
    GameType,
    Job,
    JobDone,
    Joined,
    Mode,
    Notice,
    Outage,
    Outcome,
    Record,
    Result,
    Setup,
    Step,
)

MODE = Mode("campaign", 0, anywhere=True, ticketless=True)


class Terms(Struct, frozen=True):
    name: str
    master: Master
    settings: Settings
    # The heroes of each of the setup's seats.
    heroes: tuple[tuple[HeroName, ...], ...] = ()
    chart: Chart | None = None
    begin: bool = False


class Detail(Struct, frozen=True):
    """Of a seat's result."""

    campaign: str
    nation: Nation | None
    place: int
    points: int


class Etherlords:
    def __init__(self, usual: Settings) -> None:
        self.usual = usual
        self.sights = Sights()

    def modes(self) -> Sequence[Mode]:
        return (MODE,)

    def start(self, setup: Setup, seed: bytes, now: Instant) -> Step[Campaign]:
        terms = msgspec.json.decode(setup.terms, type=Terms)
        chart = terms.chart or generation.generate(terms.settings, seed)
        campaign = Campaign(
            id=setup.match_id,
            name=terms.name,
            settings=replace(terms.settings, width=chart.torus.width, height=chart.torus.height),
            seed=seed,
            chart=chart,
            world=world.at_the_start(chart),
            master=terms.master,
            clock=clocks.wound(now, clocks.GATHERING_MS),
        )
        told: list[Happening] = []
        for seat, (player, heroes) in enumerate(zip(setup.seats, terms.heroes, strict=True)):
            campaign, seated = roster.join(campaign, seat, player, heroes)
            told += seated
        campaign, begun = office.begin(campaign, now) if terms.begin else (campaign, [])
        return _step((campaign, told + begun), now)

    def apply(
        self, state: Campaign, actor: Actor, command: say.Command, now: Instant
    ) -> Step[Campaign]:
        viewer = state.viewer(actor)
        if state.ending:
            raise Refused("MATCH_FINISHED")
        if viewer.seat is None and not viewer.is_master:
            raise Forbidden("NOT_SEATED")
        match command:
            case say.GiveOrders(turn, text, clear):
                state.require(state.stage, turn=turn)
                told = ordering.give(state, viewer, text, clear, now)
            case say.Resign():
                told = roster.resign(state, viewer.seat, now)
            case say.RecordWinner(turn, wave, hero, winner):
                told = office.record(state, viewer, turn, wave, hero, winner, now)
            case _ if viewer.is_master:
                told = _rule(state, command, now)
            case _:
                raise Forbidden("MASTER_ONLY")
        return _step(told, now)

    def notify(self, state: Campaign, notice: Notice, now: Instant) -> Step[Campaign]:
        told: Told = (state, [])
        match notice:
            case _ if state.ending:
                return Step(state)
            case Expired():
                told = turns.expire(state, now)
            case JobDone(key, result):
                orders = msgspec.json.decode(result, type=list[Order])
                nation = cast(Nation, key.partition(":")[0])
                told = ordering.take_from_bots(state, nation, orders, now)
            case Joined(seat, player) if player.is_bot:
                told = roster.vacate(state, seat, now)
            case Joined(seat, player, terms):
                heroes = roster.picked(msgspec.json.decode(terms or b"[]", type=list[str]))
                told = roster.join(state, seat, player, heroes)
            case Outage(began, ended) if state.paused_at is None:
                told = clocks.stopped(state, began, ended), []
            case Close():
                told = turns.end(state, "voided")
        return _step(told, now)

    def deadline(self, state: Campaign) -> Instant | None:
        return clocks.deadline(state)

    def jobs(self, state: Campaign) -> Sequence[Job]:
        return jobs.of(state, self.sights)

    def legal(self, state: Campaign, actor: Actor) -> Sequence[say.Command]:
        """Of the orders only resting is listed: the view gives each hero's other choices.
        Handing a hero over and extending a deadline are not listed."""
        return () if state.ending else tuple(_legal(state, state.viewer(actor)))

    def view(self, state: Campaign, actor: Actor) -> views.View:
        return views.of(state, state.viewer(actor), self.sights)

    def may_replay(self, state: Campaign, actor: Actor, now: Instant) -> bool:
        return state.fog_is_lifted


def _rule(state: Campaign, command: say.Ruling, now: Instant) -> Told:
    match command:
        case say.Begin():
            return office.begin(state, now)
        case say.Extend(turn, minutes):
            return office.extend(state, turn, minutes, now)
        case say.Pause():
            return office.pause(state, now)
        case say.Resume():
            return office.resume(state, now)
        case say.CloseTurn(turn):
            return office.close_turn(state, turn, now)
        case say.HandOver(hero, seat):
            return roster.hand_over(state, hero, seat, now)
        case say.DrawDuels(turn, wave):
            return office.draw_duels(state, turn, wave, now)
        case say.TakeBack(turn):
            return office.take_back(state, turn)
        case say.Confirm():
            return office.confirm(state)
        case say.CallOff():
            return office.call_off(state)


def _legal(state: Campaign, viewer: Viewer) -> Iterator[say.Command]:
    turn, fight, waiting = state.turn, state.clash, state.waiting()
    for hero in ordering.at_command(state, viewer):
        if hero in waiting:
            yield say.GiveOrders(turn, str(Order(hero, "rest")))
    for duel in sorted(fight.open if fight else (), key=lambda each: each.sides):
        if fight and office.may_record(state, viewer, duel):
            for side in duel.sides:
                yield say.RecordWinner(turn, fight.wave, duel.heroes[0], side)
    if state.heroes_of(viewer.seat):
        yield say.Resign()
    if not viewer.is_master:
        return
    if state.stage == "gathering":
        yield say.Begin()
    else:
        yield say.Pause() if state.paused_at is None else say.Resume()
    if state.stage in ("orders", "review") and not state.closed:
        yield say.CloseTurn(turn)
    if fight and not office.awaited_from_opponents(state):
        yield say.DrawDuels(turn, fight.wave)
    if state.stage == "closing":
        yield say.Confirm()
    yield from map(say.TakeBack, office.reversible(state))
    yield say.CallOff()


def _step(told: Told, now: Instant) -> Step[Campaign]:
    campaign, happenings = told
    results = tuple(_result(campaign, member) for member in campaign.members if campaign.ending)
    return Step(
        campaign,
        [Record(happening, _audience(campaign, happening)) for happening in happenings],
        letters.of(campaign, happenings, now),
        outcome=Outcome(results) if campaign.ending else None,
    )


def _audience(campaign: Campaign, happening: Happening) -> Audience | None:
    nations = records.confided_to(happening)
    if nations is None:
        return None
    seats = tuple(seat for nation in nations for seat in campaign.seats_of(nation))
    return Audience(seats, host=campaign.master.seat is None)


def _result(campaign: Campaign, member: Member) -> Result:
    nation, standing = member.nation, campaign.world
    if nation is None or campaign.ending != "played_out":
        return Result("draw", detail=Detail(campaign.name, nation, 0, 0), voided=True)
    detail = Detail(campaign.name, nation, standing.places()[nation], standing.scores()[nation])
    return Result("win" if detail.place == 1 else "loss", detail=detail)


def cue(campaign: Campaign, actor: Actor) -> Cue:
    if campaign.stage == "gathering":
        return Cue(False, title=campaign.name, gathering=True)
    return Cue(_awaits(campaign, campaign.viewer(actor)), clocks.closes_at(campaign), campaign.name)


def _awaits(campaign: Campaign, viewer: Viewer) -> bool:
    if campaign.clash:
        open_duels = [duel for duel in campaign.clash.open if not duel.winner]
        return any(office.may_record(campaign, viewer, duel) for duel in open_duels)
    if campaign.stage == "orders":
        late = set(campaign.waiting()).intersection(ordering.at_command(campaign, viewer))
        return not late.isdisjoint(campaign.heroes_of(viewer.seat))
    return viewer.is_master and campaign.stage in ("review", "closing")


ETHERLORDS = GameType(
    name="etherlords",
    make=Etherlords,
    cue=cue,
    built_in_ruleset=files("kermesse_campaign.etherlords") / "ruleset.toml",
    ruleset=Ruleset,
    state=Campaign,
    command=say.Command,
    view=views.View,
    record=Happening,
    # The reports hold the bots' orders, and the map has a route of its own.
    replayed=replays.without(results="", terms=("chart",)),
)
