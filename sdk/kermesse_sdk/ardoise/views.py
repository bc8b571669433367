"""An Ardoise run or lounge as one person sees it. The game's schemas explain the fields."""

from msgspec import Struct

__all__ = [
    "Best",
    "Bout",
    "Desk",
    "Effect",
    "Entrant",
    "Exchange",
    "Fight",
    "Figures",
    "Forecast",
    "Gift",
    "Hit",
    "Mark",
    "Offer",
    "OpenQuestion",
    "Opponent",
    "Piece",
    "Report",
    "Room",
    "Strike",
    "View",
]


class Figures(Struct, frozen=True):
    rounds: int
    wins: int
    losses: int
    questions: int
    reroll_price: int
    reserve: int
    sale_prices: list[int]
    reward_credits: int


class Bout(Struct, frozen=True):
    round: int
    verdict: str
    margin: int
    missed: bool


class Piece(Struct, frozen=True):
    unit: str
    level: int
    rank: int
    atk: int
    hp: int
    power: int
    reach: bool


class OpenQuestion(Struct, frozen=True):
    text: str
    tier: int
    deadline: int
    limit_ms: int
    slot: int | None


class Mark(Struct, frozen=True):
    text: str
    kind: str
    answer: int
    given: int | None
    ms: int
    training: bool


class Offer(Struct, frozen=True):
    piece: Piece
    price: int
    flash: bool
    taken: bool


class Opponent(Struct, frozen=True):
    origin: str
    name: str
    wins: int
    losses: int
    slate: list[Piece | None]


class Effect(Struct, frozen=True):
    cause: str
    source: str
    target: str
    amount: int


class Hit(Struct, frozen=True):
    target: str
    value: int
    ignored: bool
    reduced: int
    absorbed: int
    damage: int


class Strike(Struct, frozen=True):
    source: str
    atk: int
    times: int
    bonus: int
    doubled: bool
    at_least: int
    blow: int
    hits: list[Hit]


class Gift(Struct, frozen=True):
    source: str
    target: str
    atk: int


class Exchange(Struct, frozen=True):
    strikes: list[Strike]
    falls: list[str]
    gifts: list[Gift]
    climbs: list[str]


class Report(Struct, frozen=True):
    a: list[Piece | None]
    b: list[Piece | None]
    opening: list[Effect]
    exchanges: list[Exchange]
    verdict: str
    margin: int
    decided_by: str


class Best(Struct, frozen=True):
    order: list[int]
    verdict: str
    margin: int
    equals: int


class Fight(Struct, frozen=True):
    order: list[int]
    report: Report
    best: Best


class Desk(Struct, frozen=True):
    phase: str
    turn: int
    gold: int
    income: int
    wins: int
    losses: int
    margin: int
    right_answers: int
    bouts: list[Bout]
    flagged: bool
    slate: list[Piece | None]
    question: OpenQuestion | None
    marks: list[Mark]
    offers: list[Offer]
    opponent: Opponent | None
    fight: Fight | None


class Forecast(Struct, frozen=True):
    order: list[int]
    verdict: str
    margin: int
    best: Best


class Entrant(Struct, frozen=True):
    seat: int
    name: str
    guest: bool
    away: bool
    phase: str
    place: int | None
    wins: int
    losses: int
    margin: int
    bouts: list[Bout]


class Room(Struct, frozen=True):
    code: str
    title: str
    guests: bool
    door_open: bool
    shop_ms: int
    face_off_ms: int
    min_players: int
    max_players: int
    stage: str
    is_host: bool
    seat: int | None
    gone: str | None
    entrants: list[Entrant]


class View(Struct, frozen=True):
    mode: str
    round: int
    figures: Figures
    you: Desk | None
    deadline: int | None
    ending: str | None
    closes_at: int | None
    duel_id: str
    forecast: Forecast | None
    lounge: Room | None
