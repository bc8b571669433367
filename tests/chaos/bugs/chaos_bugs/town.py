"""Bugs in the town."""

import secrets

from chaos_bugs import bug


@bug("social")
def delivers_what_the_ledger_refused():
    from kermesse_social.shop import till

    charge = till._charge

    async def deliver_first(town, order):
        if refusal := await charge(town, order):
            async with town.db.transaction() as tx:
                await till._deliver(town, tx, order)
        return refusal

    till._charge = deliver_first


@bug("social")
def posts_a_repeated_letter_again():
    from kermesse_social.mail import letters

    send = letters.send

    def under_a_fresh_id(town, sender, request):
        request.id = secrets.token_hex(8)
        return send(town, sender, request)

    letters.send = under_a_fresh_id
