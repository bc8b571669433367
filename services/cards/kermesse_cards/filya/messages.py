"""What Filya's players send and are shown."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kermesse_core.instants import Instant
from kermesse_core.matches.game import Verdict

Suit = Literal["C", "S", "H", "D"]
Card = Annotated[str, Meta(pattern=r"^[6-9TJQKA][CSHD]$", max_length=2)]
Cause = Literal["horn", "tryukha"]
Reason = Literal[
    "entry", "horn_fine", "tryukha_fine", "stink_paid", "stink_received", "pool_share", "bot_reward"
]


class Play(Struct, frozen=True, tag="play", forbid_unknown_fields=True, omit_defaults=True):
    """Play a card.

    Refusals: NOT_YOUR_TURN, CARD_NOT_IN_HAND {card}, MUST_FOLLOW_SUIT {suit},
    MUST_PLAY_TRUMP {suit}, MUST_PLAY_MAMKA, STALE_MOVE {move}, MOVE_TIMED_OUT.
    With `move` taken from the view, a late card cannot land on a later turn.
    """

    card: Card
    move: Annotated[int, Meta(ge=0, le=1000)] | None = None


class Resume(Struct, frozen=True, tag="resume", forbid_unknown_fields=True):
    """Take your seat back from the bot. Refusals: NOT_ON_AUTOPILOT."""


Command = Play | Resume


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
    """

    tricks: int
    side_tricks: int
    cause: Cause | None
    stink: int
    verdict: Verdict
    experience: int
    silver: tuple[SilverLine, ...]
    net: int


class DealResult(Struct, frozen=True):
    seats: tuple[SeatResult, ...]
    burned: int
    next_dealer: int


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
    a bot is to move, and `turn` once the deal is over.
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
    result: DealResult | None


class Dealt(Struct, frozen=True, tag="dealt"):
    dealer: int
    trump: Suit


class HandDealt(Struct, frozen=True, tag="hand_dealt"):
    """For that seat alone, until the replay."""

    seat: int
    cards: tuple[Card, ...]
    trump_card: Card | None


class Played(Struct, frozen=True, tag="played"):
    seat: int
    card: Card
    by_bot: bool


class TrickTaken(Struct, frozen=True, tag="trick_taken"):
    winner: int


class TimedOut(Struct, frozen=True, tag="timed_out"):
    seat: int


class WentAway(Struct, frozen=True, tag="went_away"):
    seat: int


class CameBack(Struct, frozen=True, tag="came_back"):
    seat: int


class Ended(Struct, frozen=True, tag="ended"):
    result: DealResult


class Voided(Struct, frozen=True, tag="voided"):
    """The deal was stopped: it has no result, and the entries go back."""

    reason: str


Record = Dealt | HandDealt | Played | TrickTaken | TimedOut | WentAway | CameBack | Ended | Voided
