"""How a deal moves on: a card, the move clock, a player leaving or coming back, the end."""

from msgspec import Struct
from msgspec.structs import replace

from kermesse_cards.filya.messages import (
    CameBack,
    Ended,
    Played,
    TimedOut,
    TrickTaken,
    Voided,
    WentAway,
)
from kermesse_cards.filya.rules import payments
from kermesse_cards.filya.rules.cards import HAND_SIZE
from kermesse_cards.filya.rules.deal import Chair, Deal
from kermesse_cards.filya.rules.ruleset import Clock, Ruleset
from kermesse_cards.filya.rules.settlement import settle, settle_bot_game
from kermesse_cards.filya.rules.tricks import check_card, winning_index
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Outcome, Payment, Record, Result, Step


class Carry(Struct, frozen=True):
    """What a table keeps between deals."""

    dealer: int


def on_autopilot(chair: Chair, clock: Clock) -> bool:
    return chair.missed >= clock.missed_moves_before_autopilot


def begin_move(deal: Deal, clock: Clock, now: Instant) -> Deal:
    """Starts the clock of whoever is to move, unless the bot plays for him."""
    turn = deal.turn
    assert turn is not None
    chair = deal.chairs[turn]
    by_bot = not chair.account_id or on_autopilot(chair, clock)
    return replace(deal, deadline=None if by_bot else now + clock.move_ms, timed_out=False)


def play_card(deal: Deal, seat: int, card: str, rules: Ruleset, now: Instant) -> Step[Deal]:
    """Plays for the seat whose turn it is, or refuses the card."""
    hand = deal.chairs[seat].hand
    check_card(card, hand, deal.trick, deal.trump)
    place = hand.index(card)
    by_bot = deal.deadline is None
    missed = deal.chairs[seat].missed if by_bot else 0
    chairs = deal.chairs_with(seat, hand=hand[:place] + hand[place + 1 :], missed=missed)
    trick = (*deal.trick, card)
    records = [Record(Played(seat, card, by_bot))]

    if len(trick) < len(chairs):
        deal = replace(deal, chairs=chairs, trick=trick)
    else:
        winner = (deal.leader + winning_index(trick, deal.trump)) % len(chairs)
        winners = (*deal.winners, winner)
        deal = replace(deal, chairs=chairs, trick=(), gone=deal.gone + trick, winners=winners)
        records.append(Record(TrickTaken(winner)))
        if len(winners) == HAND_SIZE:
            return _finish(deal, records, rules, now)
    return Step(begin_move(deal, rules.clock, now), records)


def time_out(deal: Deal) -> Step[Deal]:
    seat = deal.turn
    if seat is None or deal.deadline is None:
        return Step(deal)
    chairs = deal.chairs_with(seat, missed=deal.chairs[seat].missed + 1, in_person=False)
    late = replace(deal, chairs=chairs, deadline=None, timed_out=True)
    return Step(late, [Record(TimedOut(seat))])


def restart_clock(deal: Deal, clock: Clock, now: Instant) -> Step[Deal]:
    return Step(deal if deal.deadline is None else begin_move(deal, clock, now))


def go_away(deal: Deal, seat: int) -> Step[Deal]:
    if deal.chairs[seat].away:
        return Step(deal)
    return Step(replace(deal, chairs=deal.chairs_with(seat, away=True)), [Record(WentAway(seat))])


def come_back(deal: Deal, seat: int, clock: Clock, now: Instant) -> Step[Deal]:
    chair = deal.chairs[seat]
    if not chair.away and not chair.missed:
        return Step(deal)
    deal = replace(deal, chairs=deal.chairs_with(seat, away=False, missed=0))
    # A running clock is left alone, or reconnecting over and over would stall the table.
    if deal.turn == seat and deal.deadline is None and not deal.timed_out:
        deal = begin_move(deal, clock, now)
    return Step(deal, [Record(CameBack(seat))])


def void(deal: Deal, reason: str) -> Step[Deal]:
    """Ends the deal as if it had not been played: the same player deals again."""
    results = tuple(Result("draw", in_person=chair.in_person) for chair in deal.chairs)
    return Step(
        replace(deal, over=True, deadline=None, timed_out=False),
        [Record(Voided(reason))],
        payments=[] if deal.mode == "bot" else [Payment("refund")],
        outcome=Outcome(results, Carry(deal.dealer)),
    )


def _finish(deal: Deal, records: list[Record], rules: Ruleset, now: Instant) -> Step[Deal]:
    in_person = [chair.in_person for chair in deal.chairs]
    if deal.mode == "bot":
        result = settle_bot_game(deal.tricks, in_person, deal.dealer, rules)
        to_pay = payments.bot_rewards(result, rules.bot_reward, now)
    else:
        result = settle(deal.tricks, deal.pairs, deal.dealer, rules)
        to_pay = [payments.settlement(result)]
    results = tuple(
        Result(seat.verdict, seat.experience, played_himself, detail=seat)
        for seat, played_himself in zip(result.seats, in_person, strict=True)
    )
    return Step(
        replace(deal, over=True, result=result, deadline=None, timed_out=False),
        [*records, Record(Ended(result))],
        payments=to_pay,
        outcome=Outcome(results, Carry(result.next_dealer)),
    )
