"""Prizes from the house. A saga may pay them again and again: each has its own key."""

import asyncio
from collections.abc import Mapping

from kermesse_core import crashpoints, ledger
from kermesse_core.ledger import Ledger
from kermesse_core.matches.game import Currency
from kermesse_core.telemetry.logs import log

HOUSE = ledger.house("prizes")


async def pay(books: Ledger, contest: str, currency: Currency, amounts: Mapping[str, int]) -> None:
    """`amounts` go by ledger account."""

    async def post(payee: str) -> None:
        key = f"prize:{contest}:{payee}"
        entry = ledger.transfer(
            key, "prize", HOUSE, payee, amounts[payee], currency, reference=contest
        )
        # Only a full wallet can refuse. The key keeps that answer, and the others must not wait.
        if refusal := (await books.post(entry)).refusal:
            log.error("a prize was refused", key=key, refusal=refusal)

    if payees := [payee for payee, amount in amounts.items() if amount]:
        await post(payees[0])
        crashpoints.reach("prize.half_paid")
        await asyncio.gather(*map(post, payees[1:]))
        crashpoints.reach("prize.after_ledger")
