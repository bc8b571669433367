"""How a deal moves on: a card, the move clock, a player leaving or coming back."""

from msgspec.structs import replace

from kermesse_cards.filya.records import CameBack, Played, TimedOut, TrickTaken, WentAway
from kermesse_cards.filya.rules import ending
from kermesse_cards.filya.rules.cards import HAND_SIZE
from kermesse_cards.filya.rules.deal import Chair, Deal
from kermesse_cards.filya.rules.ruleset import Clock, Ruleset
from kermesse_cards.filya.rules.tricks import broken_rule, check_card, winning_index
from kermesse_cards.filya.views import Breach
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Record, Step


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
    chair = deal.chairs[seat]
    hand, by_bot, breach = chair.hand, deal.deadline is None, chair.breach
    if by_bot or not deal.format.pro or card not in hand:
        check_card(card, hand, deal.trick, deal.trump)
    elif not breach and (rule := broken_rule(card, hand, deal.trick, deal.trump)):
        breach = Breach(len(deal.winners) + 1, card, rule)
    place = hand.index(card)
    chairs = deal.chairs_with(
        seat,
        hand=hand[:place] + hand[place + 1 :],
        missed=chair.missed if by_bot else 0,
        bot_moves=chair.bot_moves + by_bot,
        dropped=chair.dropped or (by_bot and chair.away),
        breach=breach,
    )
    trick = (*deal.trick, card)
    records = [Record(Played(seat, card, by_bot))]

    if len(trick) < len(chairs):
        deal = replace(deal, chairs=chairs, trick=trick)
    else:
        winner = (deal.leader + winning_index(trick, deal.trump)) % len(chairs)
        winners = (*deal.winners, winner)
        deal = replace(deal, chairs=chairs, trick=(), gone=deal.gone + trick, winners=winners)
        records.append(Record(TrickTaken(winner)))
        if len(winners) == HAND_SIZE and deal.format.pro:
            closes_at = now + rules.call_outs.window_ms
            return Step(replace(deal, deadline=None, timed_out=False, closes_at=closes_at), records)
        if len(winners) == HAND_SIZE:
            return ending.finish(deal, records, rules, now)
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
