"""A deal's state, and how it begins."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kermesse_cards.filya.notation import Suit
from kermesse_cards.filya.rules.cards import DECK, HAND_SIZE, PRINTED_SUIT, Cards, arranged
from kermesse_cards.filya.rules.modes import FORMATS, Format
from kermesse_cards.filya.views import Breach, Call, DealResult, Trick
from kermesse_core.instants import Instant
from kermesse_core.matches.draws import Draws
from kermesse_core.matches.game import Seat


class Chair(Struct, frozen=True, array_like=True):
    """A seat's occupant and his cards. A bot has no account."""

    account_id: str
    name: str
    hand: Cards
    in_person: bool
    missed: int = 0
    away: bool = False
    vip: bool = False
    bot_moves: int = 0
    # A bot moved for him while he was away.
    dropped: bool = False
    # A secret, until a call-out finds it.
    breach: Breach | None = None


class Check(Struct, frozen=True):
    """A call-out being checked. It is judged by what had been played when it was made."""

    call: Call
    ends_at: Instant
    breach: Breach | None


class Deal(Struct, frozen=True, omit_defaults=True):
    """Written on every move, so it holds nothing that follows from the rest."""

    mode: str
    chairs: tuple[Chair, ...]
    dealer: int
    trump: Suit
    trump_card: str
    # The cards of the finished tricks in the order played, and who took each trick.
    gone: Cards = ()
    winners: tuple[int, ...] = ()
    trick: Cards = ()
    # Set while a person is to move. With a turn and no deadline, the move is the bot's.
    deadline: Instant | None = None
    # The clock ran out on this move, so coming back does not regain it.
    timed_out: bool = False
    check: Check | None = None
    false_calls: tuple[Call, ...] = ()
    # Set while a pro table waits for call-outs after the last card.
    closes_at: Instant | None = None
    over: bool = False
    result: DealResult | None = None

    @property
    def format(self) -> Format:
        return FORMATS[self.mode]

    @property
    def pairs(self) -> bool:
        return self.format.pairs

    @property
    def first_leader(self) -> int:
        return (self.dealer + 1) % len(self.chairs)

    @property
    def leader(self) -> int:
        return self.winners[-1] if self.winners else self.first_leader

    @property
    def turn(self) -> int | None:
        if self.over or self.closes_at:
            return None
        return (self.leader + len(self.trick)) % len(self.chairs)

    @property
    def move(self) -> int:
        return len(self.gone) + len(self.trick)

    @property
    def tricks(self) -> tuple[int, ...]:
        return tuple(map(self.winners.count, range(len(self.chairs))))

    @property
    def last_trick(self) -> Trick | None:
        winners = self.winners
        if not winners:
            return None
        leader = winners[-2] if len(winners) > 1 else self.first_leader
        return Trick(leader, self.gone[-len(self.chairs) :], winners[-1])

    def false_calls_by(self, seat: int) -> int:
        return sum(call.accuser == seat for call in self.false_calls)

    def chairs_with(self, seat: int, **changes: Any) -> tuple[Chair, ...]:
        chairs = list(self.chairs)
        chairs[seat] = replace(chairs[seat], **changes)
        return tuple(chairs)


def shuffle_and_deal(mode: str, seats: Sequence[Seat], dealer: int | None, seed: bytes) -> Deal:
    """Players check finished deals against this procedure, so it must never change."""
    if dealer is None:
        dealer = Draws(seed, "dealer").below(len(seats))
    deck = Draws(seed, "shuffle").shuffled(DECK)
    hands = [deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(len(seats))]
    trump_card = hands[(dealer + 1) % len(seats)][Draws(seed, "trump").below(HAND_SIZE)]
    trump = PRINTED_SUIT[trump_card]
    chairs = tuple(
        Chair(
            seat.account_id,
            seat.name,
            arranged(hand, trump),
            in_person=not seat.is_bot,
            vip=seat.vip and not FORMATS[mode].tournament,
        )
        for seat, hand in zip(seats, hands, strict=True)
    )
    return Deal(mode, chairs, dealer, trump, trump_card)
