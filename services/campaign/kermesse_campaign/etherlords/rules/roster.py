"""Who leads which hero."""

from collections.abc import Sequence

from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import turns
from kermesse_campaign.etherlords.rules.names import HEROES, NATION_OF, HeroName
from kermesse_campaign.etherlords.rules.records import Resigned, Ruled, Seated, Told
from kermesse_campaign.etherlords.rules.state import Campaign, Member
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Seat

MAX_MEMBERS = 64


def picked(names: Sequence[str]) -> tuple[HeroName, ...]:
    wanted = {name.upper() for name in names}
    if not wanted.issubset(HEROES):
        raise Invalid("UNKNOWN_HERO", heroes=list(HEROES))
    heroes = tuple(hero for hero in HEROES if hero in wanted)
    if len({NATION_OF[hero] for hero in heroes}) > 1:
        raise Invalid("HEROES_OF_TWO_NATIONS")
    return heroes


def join(campaign: Campaign, seat: int, player: Seat, heroes: tuple[HeroName, ...]) -> Told:
    """Also for one who has joined before, and wants other heroes."""
    if player.account_id == campaign.master.account_id and campaign.master.seat is None:
        raise Refused("MASTER_SEES_ALL")
    is_new = seat == len(campaign.members)
    if is_new and seat >= MAX_MEMBERS:
        raise Refused("CAMPAIGN_FULL", max=MAX_MEMBERS)
    if not is_new and heroes == campaign.heroes_of(seat):
        return campaign, []
    if campaign.has_begun and (heroes or not is_new):
        raise Refused("CAMPAIGN_STARTED")
    leaders = {hero: leader for hero, leader in campaign.leaders.items() if leader != seat}
    if taken := [hero for hero in heroes if hero in leaders]:
        raise Refused("HERO_TAKEN", hero=taken[0])
    member = Member(player.account_id, player.name, NATION_OF[heroes[0]] if heroes else None)
    seated = replace(_with(campaign, seat, member), leaders=leaders | dict.fromkeys(heroes, seat))
    return seated, [Seated(player.name, heroes)]


def resign(campaign: Campaign, seat: int | None, now: Instant) -> Told:
    """Bots take his heroes. He can go on watching his nation."""
    heroes = campaign.heroes_of(seat)
    if seat is None or not heroes:
        raise Refused("NO_HEROES")
    after = campaign
    for hero in heroes:
        after = _passed(after, hero, None)
    return turns.go_on(after, now, Resigned(campaign.turn, campaign.members[seat].name, heroes))


def vacate(campaign: Campaign, seat: int, now: Instant) -> Told:
    """His account is gone. No turn waits for him, and no hero can be handed to him."""
    after, told = resign(campaign, seat, now) if campaign.heroes_of(seat) else (campaign, [])
    return _with(after, seat, Member("", "", after.members[seat].nation, dismissed=True)), told


def hand_over(campaign: Campaign, hero: HeroName, seat: int | None, now: Instant) -> Told:
    """To a seat, or with none to a bot."""
    former, after, name = campaign.leaders.get(hero), campaign, ""
    if seat == former:
        raise Refused("ALREADY_LEADING", hero=hero)
    if seat is not None:
        if seat >= len(campaign.members) or not campaign.members[seat].account_id:
            raise Invalid("UNKNOWN_SEAT")
        member = campaign.members[seat]
        if member.nation not in (None, NATION_OF[hero]):
            raise Refused("OTHER_NATION", name=member.name, nation=member.nation)
        name = member.name
        after = _with(after, seat, Member(member.account_id, name, NATION_OF[hero]))
    after = _passed(after, hero, seat)
    is_out = former is not None and after.has_begun and not after.heroes_of(former)
    if former is not None and is_out and former != campaign.master.seat:
        after = _with(after, former, replace(after.members[former], dismissed=True))
    return turns.go_on(after, now, Ruled(campaign.turn, "hand_over", (hero,), name))


def _passed(campaign: Campaign, hero: HeroName, seat: int | None) -> Campaign:
    former = campaign.leaders.get(hero)
    leaders = {other: leader for other, leader in campaign.leaders.items() if other != hero}
    after = replace(campaign, leaders=leaders if seat is None else leaders | {hero: seat})
    if former is not None and not after.has_begun and not after.heroes_of(former):
        after = _with(after, former, replace(after.members[former], nation=None))
    # The turn must not close on a bot's order before the person has had his say.
    if after.stage == "orders" and not after.closed and seat is not None:
        plans = {h: plan.of_people() if h == hero else plan for h, plan in after.plans.items()}
        after = replace(after, plans={h: plan for h, plan in plans.items() if plan.orders})
    return turns.ask_bots(after, NATION_OF[hero])


def _with(campaign: Campaign, seat: int, member: Member) -> Campaign:
    members = campaign.members
    return replace(campaign, members=(*members[:seat], member, *members[seat + 1 :]))
