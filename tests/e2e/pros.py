"""Players who may sit at a pro table, and a card of theirs against the rules."""

from kermesse_cards.filya.rules.tricks import legal_cards


async def make_pro(stack, account_id):
    await stack.sql(
        "social", "INSERT INTO feats VALUES (%(id)s, 'filya.finished', 100)", {"id": account_id}
    )


def proper_and_foul(hand, trick, trump):
    proper = legal_cards(tuple(hand), trick, trump)
    return proper, [card for card in hand if card not in proper]
