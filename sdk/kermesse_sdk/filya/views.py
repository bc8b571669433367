"""A Filya deal as a player or a spectator sees it. The game's schemas explain the fields."""

from msgspec import Struct

__all__ = [
    "Breach",
    "Call",
    "CallOuts",
    "DealResult",
    "Player",
    "SeatResult",
    "SilverLine",
    "Trick",
    "View",
]


class Call(Struct, frozen=True):
    accuser: int
    accused: int


class Breach(Struct, frozen=True):
    trick: int
    card: str
    rule: str


class CallOuts(Struct, frozen=True):
    price: int
    caught_payment: int
    checking: Call | None
    false_calls: list[int]
    last_false: Call | None
    closes_at: int | None


class Trick(Struct, frozen=True):
    leader: int
    cards: list[str]
    winner: int


class SilverLine(Struct, frozen=True):
    reason: str
    amount: int


class SeatResult(Struct, frozen=True):
    tricks: int
    side_tricks: int
    cause: str | None
    stink: int
    verdict: str
    experience: int
    silver: list[SilverLine]
    net: int
    call_out: str | None
    false_calls: int


class DealResult(Struct, frozen=True):
    seats: list[SeatResult]
    burned: int
    next_dealer: int
    breach: Breach | None


class Player(Struct, frozen=True):
    account_id: str
    name: str
    bot: bool
    cards: int
    away: bool
    autopilot: bool
    in_person: bool


class View(Struct, frozen=True):
    mode: str
    pairs: bool
    players: list[Player]
    seat: int | None
    dealer: int
    trump: str
    trump_card: str | None
    hand: list[str]
    turn: int | None
    move: int
    deadline: int | None
    move_ms: int
    leader: int
    trick: list[str]
    last_trick: Trick | None
    tricks: list[int]
    # For a VIP alone.
    played: list[str] | None
    call_outs: CallOuts | None
    result: DealResult | None
