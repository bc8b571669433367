"""Plays a deal to a chosen number of tricks for each seat, knowing all the hands."""

from random import Random

from kermesse_cards.filya.rules.tricks import legal_cards, winning_index
from kermesse_sdk.filya.commands import Play
from tests.support.players import play_out

TRIES = 4000


def line_to(tricks, hands, leader, trump):
    """Seats and cards in the order of play, or None if random tries find no such line."""
    chance = Random(1)
    for _ in range(TRIES):
        left, taken, line, lead = [list(hand) for hand in hands], [0] * len(hands), [], leader
        while left[0] and all(took <= wanted for took, wanted in zip(taken, tricks, strict=True)):
            trick = ()
            for step in range(len(hands)):
                seat = (lead + step) % len(hands)
                card = chance.choice(legal_cards(tuple(left[seat]), trick, trump))
                left[seat].remove(card)
                trick += (card,)
                line.append((seat, card))
            lead = (lead + winning_index(trick, trump)) % len(hands)
            taken[lead] += 1
        if taken == list(tricks):
            return line
    return None


async def deal_with(crowd, mode, tricks, new_players=None):
    """Seats new players until a deal allows these tricks. Returns them and their settled match."""
    for _ in range(60):
        players, matches = await crowd.table(mode, new_players and await new_players())
        view = matches[0].state.view
        hands = [match.state.view.hand for match in matches]
        if line := line_to(tricks, hands, view.turn, view.trump):
            for seat, card in line:
                await matches[seat].send(Play(card))
            for match in matches:
                assert (await match.finished()).view.tricks == list(tricks)
            await players[0].settled(matches[0].match_id)
            return players, matches
        await play_out(*matches)
    raise AssertionError(f"no deal allowed the tricks {tricks}")
