"""A campaign: its people, its clock and its world."""

from typing import Literal

from msgspec import Struct

from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.clash import Clash
from kermesse_campaign.etherlords.rules.names import HEROES, HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Plans
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.world import World
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Actor

# review: a turn was taken back, and waits for the game master to close it again.
# closing: the last turn had recorded duels, and he can still take it back.
Stage = Literal["gathering", "orders", "duels", "review", "closing", "over"]
Ending = Literal["played_out", "called_off", "voided"]


class Master(Struct, frozen=True):
    account_id: str
    name: str
    # Settled for good at the start: one who has seen the whole map can never play.
    seat: int | None


class Member(Struct, frozen=True):
    account_id: str
    name: str
    # Once the campaign has begun, he can never have another.
    nation: Nation | None = None
    # The game master took his last hero, and with it his sight of the nation.
    dismissed: bool = False


class Clock(Struct, frozen=True):
    since: Instant
    closes_at: Instant
    reminded: bool = False


class Rewind(Struct, frozen=True):
    """The last turn as it was when it closed."""

    world: World
    plans: Plans


class Viewer(Struct, frozen=True):
    seat: int | None
    nation: Nation | None
    is_master: bool
    sees_all: bool


class Campaign(Struct, frozen=True):
    id: str
    name: str
    settings: Settings
    seed: bytes
    chart: Chart
    world: World
    master: Master
    # By seat.
    members: tuple[Member, ...] = ()
    # The seat that leads each hero. Bots lead the others.
    leaders: dict[HeroName, int] = {}
    stage: Stage = "gathering"
    has_begun: bool = False
    ending: Ending | None = None
    clock: Clock | None = None
    paused_at: Instant | None = None

    plans: Plans = {}
    # The nations whose bots are thinking, each with the number of its question.
    thinking: dict[Nation, int] = {}
    questions: int = 0
    # The turn takes no more orders, and waits for the bots alone.
    closed: bool = False
    clash: Clash | None = None
    rewind: Rewind | None = None

    @property
    def turn(self) -> int:
        return self.world.turn + (self.stage in ("orders", "duels", "review"))

    @property
    def fog_is_lifted(self) -> bool:
        """A map that was never played on stays its author's."""
        return self.stage == "over" and self.has_begun

    def viewer(self, actor: Actor) -> Viewer:
        seat = self.master.seat if actor.host else actor.seat
        member = None if seat is None else self.members[seat]
        nation = member.nation if member and not member.dismissed else None
        sees_all = self.fog_is_lifted or (actor.host and seat is None)
        return Viewer(seat, nation, actor.host, sees_all)

    def heroes_of(self, seat: int | None) -> tuple[HeroName, ...]:
        return tuple(hero for hero in HEROES if seat is not None and self.leaders.get(hero) == seat)

    def seats_of(self, nation: Nation) -> tuple[int, ...]:
        return tuple(
            seat
            for seat, member in enumerate(self.members)
            if member.nation == nation and not member.dismissed
        )

    def waiting(self) -> tuple[HeroName, ...]:
        """The heroes who have no action yet."""
        return tuple(h for h in HEROES if h not in self.plans or not self.plans[h].action)

    def require(self, *stages: Stage, turn: int | None = None) -> None:
        if turn is not None and turn != self.turn:
            raise Refused("STALE_TURN", turn=self.turn)
        if self.stage not in stages:
            raise Refused("WRONG_STAGE", stage=self.stage)
