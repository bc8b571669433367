"""What a seat or a spectator is shown of a deal."""

from typing import Literal

from msgspec import Struct

from kermesse_cards.filya.notation import Card, Cause, Reason, Rule, Suit
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Verdict


class Call(Struct, frozen=True):
    accuser: int
    accused: int


class Breach(Struct, frozen=True):
    """A player's first card against the rules. `trick` counts from 1."""

    trick: int
    card: Card
    rule: Rule


class CallOuts(Struct, frozen=True):
    """`price` is what a false call costs, and `false_calls` counts them by accuser.
    `closes_at` is set once the last card is played.
    """

    price: int
    caught_payment: int
    checking: Call | None
    false_calls: tuple[int, ...]
    last_false: Call | None
    closes_at: Instant | None


class Trick(Struct, frozen=True):
    leader: int
    cards: tuple[Card, ...]
    winner: int


class SilverLine(Struct, frozen=True):
    reason: Reason
    amount: int


class SeatResult(Struct, frozen=True):
    """`side_tricks` counts the partner's too. `stink` is how many other sides took no trick,
    and 0 for a side that took none itself. `net` is the sum of `silver`.
    `call_out` is the seat's part in the upheld call that ended the deal, if one did.
    """

    tricks: int
    side_tricks: int
    cause: Cause | None
    stink: int
    verdict: Verdict
    experience: int
    silver: tuple[SilverLine, ...]
    net: int
    call_out: Literal["accuser", "caught", "witness"] | None = None
    false_calls: int = 0


class DealResult(Struct, frozen=True):
    seats: tuple[SeatResult, ...]
    burned: int
    next_dealer: int
    breach: Breach | None = None


class Player(Struct, frozen=True):
    """`cards` is how many he holds. On `autopilot` a bot plays for him at once.
    `in_person` holds until a bot has moved for him.
    """

    account_id: str
    name: str
    bot: bool
    cards: int
    away: bool
    autopilot: bool
    in_person: bool


class View(Struct, frozen=True):
    """A deal from one seat. A spectator has no `seat` and an empty `hand`.

    `trick` holds the open trick's cards in order, the first from `leader`. `move` counts
    the cards played. `trump_card` is shown to its holder alone. `deadline` is null while
    a bot is to move, and `turn` once no card is left to play. `played` lists every card
    played, in order, for a VIP alone. `call_outs` is null unless the table is a pro one.
    """

    mode: str
    pairs: bool
    players: tuple[Player, ...]
    seat: int | None
    dealer: int
    trump: Suit
    trump_card: Card | None
    hand: tuple[Card, ...]
    turn: int | None
    move: int
    deadline: Instant | None
    move_ms: int
    leader: int
    trick: tuple[Card, ...]
    last_trick: Trick | None
    tricks: tuple[int, ...]
    played: tuple[Card, ...] | None
    call_outs: CallOuts | None
    result: DealResult | None
