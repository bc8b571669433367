from msgspec.structs import replace

from kermesse_cards.filya.commands import CallOut, Play, Resume
from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.rules.cards import DECK, arranged
from kermesse_cards.filya.tasks import TASKS
from kermesse_cards.filya.views import Breach
from kermesse_core.conformance.subject import Subject
from tests.cards.filya.table import setup_for


def any_command(deal, chance):
    if chance.random() < 0.1:
        return Resume()
    if chance.random() < 0.1:
        return CallOut(chance.randrange(4), chance.choice([None, 0, 1]))
    cards = chance.choice([DECK, *(chair.hand or DECK for chair in deal.chairs)])
    return Play(chance.choice(cards), chance.choice([None, deal.move, chance.randrange(40)]))


def unseen_cards(deal, actor):
    own = () if actor.seat is None else deal.chairs[actor.seat].hand
    return [card for card in DECK if card not in own + deal.gone + deal.trick]


def any_breach(deal, chance):
    """Who has cheated is as secret as the hands that would show it."""
    if not deal.format.pro or not deal.gone:
        return None
    return chance.choice([None, Breach(1, deal.gone[1], "MUST_FOLLOW_SUIT")])


def judges_a_call(deal, step):
    return deal.check and not step.state.check


def redraw(deal, actor, chance):
    pack = unseen_cards(deal, actor)
    chance.shuffle(pack)
    chairs = tuple(
        chair
        if seat == actor.seat
        else replace(
            chair,
            hand=arranged([pack.pop() for _ in chair.hand], deal.trump),
            breach=any_breach(deal, chance),
        )
        for seat, chair in enumerate(deal.chairs)
    )
    if deal.check and deal.check.call.accused != actor.seat:
        deal = replace(deal, check=replace(deal.check, breach=any_breach(deal, chance)))
    if actor.seat == deal.first_leader:
        return replace(deal, chairs=chairs)
    trump_card = chance.choice([card for card in DECK if card[1] == deal.trump])
    return replace(deal, chairs=chairs, trump_card=trump_card)


FILYA_SUBJECT = Subject(
    FILYA,
    TASKS,
    setups=[
        *map(setup_for, ("bot", "two", "three", "four", "pairs", "npc_elder", "jail_three")),
        *map(setup_for, ("pro_two", "pro_four", "pro_pairs")),
        setup_for("pro_three", vips=[0]),
        setup_for("tournament_pairs", vips=[0], house=[1, 2]),
    ],
    any_command=any_command,
    redraw=redraw,
    secrets=unseen_cards,
    reveals=judges_a_call,
    # Or the first cheat would be caught at once, and no deal would reach its last card.
    weight=lambda command: 0.03 if isinstance(command, CallOut) else 1,
)
