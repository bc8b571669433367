from msgspec.structs import replace

from kermesse_cards.filya.bots.tasks import TASKS
from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.messages import Play, Resume
from kermesse_cards.filya.rules.cards import DECK, arranged
from tests.cards.filya import setup_for
from tests.conformance.subject import Subject


def any_command(deal, chance):
    if chance.random() < 0.1:
        return Resume()
    cards = chance.choice([DECK, *(chair.hand or DECK for chair in deal.chairs)])
    return Play(chance.choice(cards), chance.choice([None, deal.move, chance.randrange(40)]))


def unseen_cards(deal, actor):
    own = () if actor.seat is None else deal.chairs[actor.seat].hand
    return [card for card in DECK if card not in own + deal.gone + deal.trick]


def redraw(deal, actor, chance):
    pack = unseen_cards(deal, actor)
    chance.shuffle(pack)
    chairs = tuple(
        chair
        if seat == actor.seat
        else replace(chair, hand=arranged([pack.pop() for _ in chair.hand], deal.trump))
        for seat, chair in enumerate(deal.chairs)
    )
    if actor.seat == deal.first_leader:
        return replace(deal, chairs=chairs)
    trump_card = chance.choice([card for card in DECK if card[1] == deal.trump])
    return replace(deal, chairs=chairs, trump_card=trump_card)


FILYA_SUBJECT = Subject(
    FILYA,
    TASKS,
    setups=[setup_for(mode) for mode in ("bot", "two", "three", "four", "pairs")],
    any_command=any_command,
    redraw=redraw,
    secrets=unseen_cards,
)
