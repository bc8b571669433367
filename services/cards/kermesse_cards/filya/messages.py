"""What Filya's players send and are shown."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kermesse_core.instants import Instant
from kermesse_core.matches.game import Verdict

Suit = Literal["C", "S", "H", "D"]
Card = Annotated[str, Meta(pattern=r"^[6-9TJQKA][CSHD]$", max_length=2)]
Cause = Literal["horn", "tryukha"]
Reason = Literal[
    "entry",
    "horn_fine",
    "tryukha_fine",
    "stink_paid",
    "stink_received",
    "pool_share",
    "bot_reward",
    "trial_reward",
    "caught_paid",
    "caught_received",
    "false_call_paid",
    "false_call_received",
]
Rule = Literal["MUST_FOLLOW_SUIT", "MUST_PLAY_TRUMP", "MUST_PLAY_MAMKA"]


class Play(Struct, frozen=True, tag="play", forbid_unknown_fields=True, omit_defaults=True):
    """Play a card.

    Refusals: NOT_YOUR_TURN, CARD_NOT_IN_HAND {card}, MUST_FOLLOW_SUIT {suit},
    MUST_PLAY_TRUMP {suit}, MUST_PLAY_MAMKA, STALE_MOVE {move}, MOVE_TIMED_OUT.
    A pro table takes any card in hand.
    With `move` taken from the view, a late card cannot land on a later turn.
    """

    card: Card
    move: Annotated[int, Meta(ge=0, le=1000)] | None = None


class Resume(Struct, frozen=True, tag="resume", forbid_unknown_fields=True):
    """Take your seat back from the bot. Refusals: NOT_ON_AUTOPILOT."""


class CallOut(Struct, frozen=True, tag="call_out", forbid_unknown_fields=True, omit_defaults=True):
    """Accuse the opponent in `seat` of having broken the rules of play in this deal.

    Refusals: NOT_A_PRO_TABLE, NOT_AN_OPPONENT, CHECK_IN_PROGRESS, STALE_CALL,
    CANNOT_AFFORD_CALL_OUT {needed}. With `false_calls`, the number of your own that the
    view counts, a second click cannot make a second call.
    """

    seat: Annotated[int, Meta(ge=0, le=3)]
    false_calls: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None


Command = Play | Resume | CallOut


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


class CalledOut(Struct, frozen=True, tag="called_out"):
    accuser: int
    accused: int


class CallJudged(Struct, frozen=True, tag="call_judged"):
    """With no `breach`, the call was false."""

    accuser: int
    accused: int
    breach: Breach | None


class Ended(Struct, frozen=True, tag="ended"):
    result: DealResult


class Voided(Struct, frozen=True, tag="voided"):
    """The deal was stopped: it has no result, and the entries go back."""

    reason: str


Record = (
    Dealt
    | HandDealt
    | Played
    | TrickTaken
    | TimedOut
    | WentAway
    | CameBack
    | CalledOut
    | CallJudged
    | Ended
    | Voided
)
