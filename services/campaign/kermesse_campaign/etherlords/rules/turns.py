"""From one turn to the next: opening it, closing it, its waves of duels, and the end."""

from functools import partial

from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import aftermath, clash, clocks, reports
from kermesse_campaign.etherlords.rules.clash import Clash
from kermesse_campaign.etherlords.rules.duels import Duel
from kermesse_campaign.etherlords.rules.names import HEROES_OF, NATIONS, HeroName, Nation
from kermesse_campaign.etherlords.rules.records import (
    DuelsListed,
    Ended,
    Happening,
    Reminded,
    Scored,
    Told,
)
from kermesse_campaign.etherlords.rules.state import Campaign, Ending, Rewind
from kermesse_core.instants import MINUTE, Instant


def open_turn(campaign: Campaign, now: Instant) -> Campaign:
    clock = clocks.wound(now, campaign.settings.turn_minutes * MINUTE)
    opened = replace(campaign, stage="orders", plans={}, clock=clock)
    for nation in NATIONS:
        opened = ask_bots(opened, nation)
    return opened


def left_to_bots(campaign: Campaign, nation: Nation) -> tuple[HeroName, ...]:
    """A bot leaves alone an action that a person gave."""
    return tuple(
        hero
        for hero in HEROES_OF[nation]
        if hero not in campaign.leaders
        and not ((plan := campaign.plans.get(hero)) and plan.action and plan.by != "bot")
    )


def ask_bots(campaign: Campaign, nation: Nation) -> Campaign:
    """They think again whenever a teammate's orders change, so it is no matter who was first."""
    if campaign.stage != "orders":
        return campaign
    thinking = {other: number for other, number in campaign.thinking.items() if other != nation}
    if left_to_bots(campaign, nation):
        thinking[nation] = campaign.questions
    return replace(campaign, thinking=thinking, questions=campaign.questions + 1)


def recorder(campaign: Campaign, duel: Duel) -> int | None:
    """For a duel of the game master's own nation, the seat of the person who opposes it."""
    own = _masters_nation(campaign)
    pairs = zip(duel.heroes, duel.nations, strict=True)
    return next((campaign.leaders.get(hero) for hero, nation in pairs if nation != own), None)


def is_masters_own(campaign: Campaign, duel: Duel) -> bool:
    return _masters_nation(campaign) in duel.nations


def waits(campaign: Campaign, duel: Duel) -> bool:
    """There is a person to fight it, and one to record it."""
    if campaign.settings.duels == "automatic" or campaign.leaders.keys().isdisjoint(duel.heroes):
        return False
    return not is_masters_own(campaign, duel) or recorder(campaign, duel) is not None


def go_on(campaign: Campaign, now: Instant, *told: Happening) -> Told:
    """Takes the campaign as far as it can go without anyone."""
    is_running, fight = campaign.paused_at is None, campaign.clash
    if campaign.stage in ("orders", "review") and not campaign.thinking:
        is_ready = campaign.stage == "orders" and is_running and not campaign.waiting()
        if campaign.closed or is_ready:
            begun = clash.begin(campaign.chart, campaign.world, campaign.plans, campaign.settings)
            return fight_on(replace(campaign, closed=False), begun, now, *told)
    if fight and is_running and all(d.winner or not waits(campaign, d) for d in fight.open):
        return fight_on(campaign, fight, now, *told)
    return campaign, list(told)


def close(campaign: Campaign, now: Instant, *told: Happening) -> Told:
    return go_on(replace(campaign, closed=True, clock=None), now, *told)


def fight_on(campaign: Campaign, fight: Clash, now: Instant, *told: Happening) -> Told:
    """Draws the duels that are still open."""
    chart, world, settings = campaign.chart, campaign.world, campaign.settings

    fight = clash.next_wave(fight, chart, world, settings, campaign.seed, partial(waits, campaign))
    if fight.open:
        clock = clocks.wound(now, settings.duel_minutes * MINUTE)
        waiting = replace(campaign, stage="duels", clash=fight, clock=clock)
        return waiting, [*told, DuelsListed(waiting.turn, fight.wave)]

    after = aftermath.conclude(chart, world, fight, settings)
    news = [
        *told,
        *(reports.report(chart, world, campaign.plans, fight, after, nation) for nation in NATIONS),
        Scored(after.turn, after.scores()),
    ]
    played = replace(campaign, world=after, clash=None, rewind=Rewind(world, campaign.plans))
    if after.turn < settings.turns:
        return open_turn(played, now), news
    if any(duel.by for duel in fight.fought):
        clock = clocks.wound(now, settings.duel_minutes * MINUTE or clocks.CLOSING_MS)
        return replace(played, stage="closing", plans={}, clock=clock), news
    return end(played, "played_out", *news)


def expire(campaign: Campaign, now: Instant) -> Told:
    clock, deadline = campaign.clock, clocks.deadline(campaign)
    if clock is None or deadline is None or now < deadline:
        return campaign, []
    if now < clock.closes_at:
        return replace(campaign, clock=replace(clock, reminded=True)), [Reminded(campaign.turn)]
    if campaign.clash:
        return fight_on(campaign, campaign.clash, now)
    if campaign.stage == "orders":
        return close(campaign, now)
    return end(campaign, "played_out" if campaign.stage == "closing" else "called_off")


def end(campaign: Campaign, reason: Ending, *told: Happening) -> Told:
    over = replace(halted(campaign), stage="over", ending=reason, paused_at=None, plans={})
    return over, [*told, Ended(reason, campaign.world.places() if reason == "played_out" else {})]


def halted(campaign: Campaign) -> Campaign:
    return replace(campaign, clock=None, thinking={}, closed=False, clash=None, rewind=None)


def _masters_nation(campaign: Campaign) -> Nation | None:
    seat = campaign.master.seat
    return None if seat is None else campaign.members[seat].nation
