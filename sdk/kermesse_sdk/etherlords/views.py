"""An Etherlords campaign as one person may know it. The game's schemas explain the fields."""

from msgspec import Struct

__all__ = [
    "Champion",
    "Duel",
    "Enemy",
    "Fighter",
    "OpenDuel",
    "Order",
    "Person",
    "Plan",
    "Resources",
    "Settings",
    "Territory",
    "Treasury",
    "View",
]


class Resources(Struct, frozen=True):
    primary: int
    secondary: int
    major: int


class Settings(Struct, frozen=True):
    turns: int
    turn_minutes: int
    duel_minutes: int
    reminder_percent: int
    duels: str
    own_land_steps: int
    duel_odds: int
    defeat_penalty: int
    weak_turns: int
    outnumbered_penalty: int
    level_2: Resources
    level_3: Resources
    points: Resources
    width: int
    height: int
    home: Resources
    fair_steps: int
    richest: Resources
    native_percent: int
    strongest_native: int


class Person(Struct, frozen=True):
    seat: int
    account_id: str
    name: str
    nation: str | None
    heroes: tuple[str, ...]


class Territory(Struct, frozen=True):
    number: int
    # Axial, on a torus. A nation counts them from its home.
    x: int
    y: int
    # now, before or heard. Of one that is only heard of, the zeros below mean unknown.
    sight: str
    primary: int = 0
    secondary: int = 0
    major: int = 0
    native: int = 0
    owner: str | None = None
    home: bool = False
    # When it was seen before.
    turn: int = 0


class Champion(Struct, frozen=True):
    """A hero, with all that he may be ordered to do."""

    name: str
    territory: int
    army: int
    level: int
    weak_turns: int
    purse: Resources
    moves: tuple[int, ...]
    targets: tuple[str, ...]
    natives: tuple[int, ...]
    can_buy: bool


class Enemy(Struct, frozen=True):
    name: str
    territory: int
    # He is still there. If not, he was there in that turn.
    now: bool
    turn: int


class Treasury(Struct, frozen=True):
    nation: str
    territories: int
    production: Resources
    remainder: Resources


class Order(Struct, frozen=True):
    hero: str
    # move, attack, hunt (a native), rest or buy.
    verb: str
    territory: int | None = None
    target: str | None = None
    level: int | None = None

    def __str__(self) -> str:
        """As `GiveOrders` takes it."""
        place = "" if self.territory is None else f" T{self.territory}"
        words = {
            "move": f"D{place}",
            "attack": f"A {self.target}",
            "hunt": f"A I{place}",
            "rest": "R",
            "buy": f"L {self.level}",
        }
        return f"{self.hero} {words[self.verb]}"


class Plan(Struct, frozen=True):
    action: Order | None
    purchase: Order | None
    # Who gave the one, and the other: player, master or bot.
    by: str | None
    bought_by: str | None


class Fighter(Struct, frozen=True):
    # None for the native.
    hero: str | None
    level: int
    weak: bool
    outnumbered: bool


class Duel(Struct, frozen=True):
    territory: int
    one: Fighter
    other: Fighter
    winner: str | None
    # Who recorded the winner. Empty when it was drawn.
    by: str


class OpenDuel(Struct, frozen=True):
    sides: tuple[str, str]
    winner: str | None
    may_record: bool
    # None for a game master who plays, when it is other nations' duel.
    duel: Duel | None


class View(Struct, frozen=True):
    name: str
    master: str
    master_plays: bool
    settings: Settings
    people: tuple[Person, ...]
    # gathering, orders, duels, review, closing or over.
    stage: str
    turn: int
    closes_at: int | None
    paused: bool
    left_ms: int | None
    scores: dict[str, int]
    places: dict[str, int]
    ending: str | None
    seat: int | None
    nation: str | None
    is_master: bool
    sees_all: bool
    # The heroes that you may give orders to now.
    at_command: tuple[str, ...]
    territories: tuple[Territory, ...]
    heroes: tuple[Champion, ...]
    enemies: tuple[Enemy, ...]
    treasuries: tuple[Treasury, ...]
    plans: dict[str, Plan]
    # The heroes who have no action yet.
    waiting: tuple[str, ...]
    wave: int
    duels: tuple[OpenDuel, ...]
    fought: tuple[Duel, ...]

    @property
    def own(self) -> list[Champion]:
        """The heroes that you lead yourself."""
        led = () if self.seat is None else self.people[self.seat].heroes
        return [hero for hero in self.heroes if hero.name in led]
