"""The three strengths and the five characters. Each plays only legal cards."""

from collections.abc import Callable

from kermesse_cards.filya.bots.playout import bits_for
from kermesse_cards.filya.bots.sampler import best_card
from kermesse_cards.filya.bots.situation import Situation, chance_for
from kermesse_cards.filya.bots.worth import own_silver
from kermesse_cards.filya.rules.cards import SUIT_IN_PLAY
from kermesse_cards.filya.rules.modes import Bot
from kermesse_cards.filya.rules.tricks import winning_index

# The barman starts counting, and the elder parts with his trumps, with this many cards left.
ENDGAME_CARDS = 4


def easy(situation: Situation) -> str:
    """Looks one trick ahead. Against one side it takes it, and against more only on a cause."""
    trick, trump, causes = situation.trick, situation.trump, situation.causes
    legal = sorted(situation.legal, key=bits_for(trump).of.__getitem__)
    winning = [card for card in legal if winning_index((*trick, card), trump) == len(trick)]
    losing = [card for card in legal if card not in winning]
    fined = situation.taken[situation.side] in (causes.horn_tricks, causes.tryukha_tricks)
    if fined or situation.sides == 2:
        return winning[-1] if winning else legal[0]
    return losing[-1] if losing else legal[0]


def normal(situation: Situation) -> str:
    return best_card(situation, situation.legal, own_silver(situation))


def hard(situation: Situation) -> str:
    # Numba takes over 100 MB, which only a worker that needs it should pay.
    from kermesse_cards.filya.bots import search

    return search.best_card(situation)


def sheriff(situation: Situation) -> str:
    """Leads his strongest card, and wants every trick but one: the horn is for you."""
    if not situation.trick and len(situation.hand) > ENDGAME_CARDS:
        return max(situation.hand, key=bits_for(situation.trump).of.__getitem__)
    silver, side, stake = own_silver(situation), situation.side, situation.silver.entry
    return best_card(situation, situation.legal, lambda end: silver(end) + stake // 2 * end[side])


def barman(situation: Situation) -> str:
    """Throws any card until the end is near, then counts."""
    if len(situation.hand) > ENDGAME_CARDS:
        return chance_for(situation).choice(situation.legal)
    return normal(situation)


def abbot(situation: Situation) -> str:
    """Wants as few tricks as he can have, whatever it costs him."""
    side = situation.side
    return best_card(situation, situation.legal, lambda end: -end[side] + 3 * (end[side] == 0))


def elder(situation: Situation) -> str:
    """Keeps his trumps for the end, and steers you to a tryukha."""
    silver, side, trump = own_silver(situation), situation.side, situation.trump
    tryukha, prize = situation.causes.tryukha_tricks, 4 * situation.silver.entry
    plain = tuple(card for card in situation.legal if SUIT_IN_PLAY[trump][card] != trump)
    cards = plain if plain and len(situation.hand) > ENDGAME_CARDS else situation.legal

    def worth(end: tuple[int, ...]) -> int:
        return silver(end) + prize * (tryukha in end[:side] + end[side + 1 :])

    return best_card(situation, cards, worth)


PLAYERS: dict[Bot, Callable[[Situation], str]] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "sheriff": sheriff,
    "mechanic": hard,
    "barman": barman,
    "abbot": abbot,
    "elder": elder,
}


def choose_card(situation: Situation) -> str:
    return PLAYERS[situation.bot](situation)
