"""A campaign as one person may know it."""

from msgspec import Struct

from kermesse_campaign.etherlords.rules import clocks, office, ordering
from kermesse_campaign.etherlords.rules.duels import Duel, Winner
from kermesse_campaign.etherlords.rules.fog import Champion, Enemy, Sight, Territory, Treasury
from kermesse_campaign.etherlords.rules.names import NATION_OF, HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Plans
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.state import Campaign, Ending, Stage, Viewer
from kermesse_campaign.etherlords.sights import Sights
from kermesse_core.instants import Instant


class Person(Struct, frozen=True):
    seat: int
    # Empty once his account is deleted.
    account_id: str
    name: str
    # None for a substitute who has led nobody yet.
    nation: Nation | None
    heroes: tuple[HeroName, ...]


class OpenDuel(Struct, frozen=True):
    sides: tuple[Winner, Winner]
    winner: Winner | None
    may_record: bool
    # None for a game master who plays, when it is other nations' duel.
    duel: Duel | None


class View(Struct, frozen=True):
    name: str
    master: str
    master_plays: bool
    # With the sides of the map in use.
    settings: Settings
    # By seat.
    people: tuple[Person, ...]
    stage: Stage
    # 0 until it begins.
    turn: int
    closes_at: Instant | None
    paused: bool
    # On a paused clock.
    left_ms: int | None
    scores: dict[Nation, int]
    places: dict[Nation, int]
    ending: Ending | None

    seat: int | None
    nation: Nation | None
    is_master: bool
    sees_all: bool
    # The heroes that you may give orders to now.
    at_command: tuple[HeroName, ...]

    territories: tuple[Territory, ...]
    heroes: tuple[Champion, ...]
    enemies: tuple[Enemy, ...]
    treasuries: tuple[Treasury, ...]
    plans: Plans
    # The heroes who have no action yet: your nation's, or for the game master everyone's.
    waiting: tuple[HeroName, ...]
    wave: int
    duels: tuple[OpenDuel, ...]
    # Earlier in this turn.
    fought: tuple[Duel, ...]


def of(campaign: Campaign, viewer: Viewer, sights: Sights) -> View:
    def knows(*nations: Nation) -> bool:
        return viewer.sees_all or viewer.nation in nations

    sight, fight = Sight(), campaign.clash
    # Until it begins, anyone can change nations.
    if viewer.sees_all or (viewer.nation and campaign.has_begun):
        sight = sights.of(campaign, None if viewer.sees_all else viewer.nation)
    waiting = campaign.waiting() if campaign.stage in ("orders", "review") else ()
    return View(
        name=campaign.name,
        master=campaign.master.name,
        master_plays=campaign.master.seat is not None,
        settings=campaign.settings,
        people=tuple(
            Person(seat, member.account_id, member.name, member.nation, campaign.heroes_of(seat))
            for seat, member in enumerate(campaign.members)
        ),
        stage=campaign.stage,
        turn=campaign.turn,
        closes_at=clocks.closes_at(campaign),
        paused=campaign.paused_at is not None,
        left_ms=clocks.left_ms(campaign),
        scores=campaign.world.scores(),
        places=campaign.world.places(),
        ending=campaign.ending,
        seat=viewer.seat,
        nation=viewer.nation,
        is_master=viewer.is_master,
        sees_all=viewer.sees_all,
        at_command=ordering.at_command(campaign, viewer),
        territories=sight.territories,
        heroes=sight.heroes,
        enemies=sight.enemies,
        treasuries=sight.treasuries,
        plans={h: plan for h, plan in sorted(campaign.plans.items()) if knows(NATION_OF[h])},
        waiting=tuple(hero for hero in waiting if viewer.is_master or knows(NATION_OF[hero])),
        wave=fight.wave if fight else 0,
        duels=tuple(
            OpenDuel(
                duel.sides,
                duel.winner,
                office.may_record(campaign, viewer, duel),
                duel if knows(*duel.nations) else None,
            )
            # By name: the order of their territories is not everyone's to know.
            for duel in sorted(fight.open if fight else (), key=lambda each: each.sides)
            if viewer.is_master or knows(*duel.nations)
        ),
        fought=tuple(duel for duel in (fight.fought if fight else ()) if knows(*duel.nations)),
    )
