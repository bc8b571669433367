"""Bugs in payments and the books."""

import secrets

from chaos_bugs import bug


def _fresh_keys(*kinds):
    from kermesse_core.ledger import Ledger

    post = Ledger.post

    async def under_fresh_key(self, entry):
        if entry.kind in kinds:
            entry.key += secrets.token_hex(4)
        return await post(self, entry)

    Ledger.post = under_fresh_key


@bug("cards")
def pays_a_reward_again_under_a_fresh_key():
    from kermesse_core.ledger import Ledger

    _fresh_keys("reward")
    post = Ledger.post

    async def hedged(self, entry):
        await post(self, entry)
        return await post(self, entry)

    Ledger.post = hedged


@bug("cards")
def settles_under_a_fresh_key():
    _fresh_keys("settlement")


@bug("social")
def welcomes_under_a_fresh_key():
    _fresh_keys("welcome")


@bug("cards")
def pays_the_next_seat():
    from msgspec.structs import replace

    from kermesse_core.matches import payments

    account = payments._account

    def off_by_one(head, line):
        if isinstance(line.party, int) and head.mode != "bot":
            line = replace(line, party=(line.party + 1) % len(head.seats))
        return account(head, line)

    payments._account = off_by_one


@bug("matchmaking")
def pays_prizes_under_fresh_keys():
    _fresh_keys("prize")


@bug("social")
def charges_under_a_fresh_key():
    _fresh_keys("purchase")


@bug("ledger")
def writes_the_balance_before_the_posting():
    from kermesse_ledger import books

    posting = books.Posting

    def with_stale_balance(entry_id, line, account, currency, amount, balance, *rest):
        return posting(entry_id, line, account, currency, amount, balance - amount, *rest)

    books.Posting = with_stale_balance
