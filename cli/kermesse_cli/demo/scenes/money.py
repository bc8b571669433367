"""Support's and finance's day: a void, adjustments, a reversal, a chargeback, a lost payment."""

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Bot, Fair, unless_refused
from kermesse_cli.players import filya

_BOOKS = "/v1/staff/books"


async def opening(fair: Fair) -> None:
    spender, saver = fair.troupe("customers")
    await tables.finish_what_was_begun([spender, saver])
    with unless_refused():  # the spender is in debt already
        await _void_a_deal(fair, spender, saver)
    await _adjust(fair, saver)

    bursar = fair.the("finance")
    await fair.grant(saver, "gold", 20, "demo-pay-1")
    await saver.post("/v1/wallet/exchanges", id="exchange", gold=5)
    # The provider lists it, and nobody granted it.
    fair.notes.add_payment("demo-pay-2", saver.name, 50)
    await fair.grant(saver, "silver", 700, "demo-mistake")
    reversal = f"{await _entry(bursar, 'demo-mistake')}/reversal"
    await bursar.post(reversal, id="mistake", reason="Granted to the wrong player")

    # The gold is spent when the bank takes it back, which leaves a debt in silver.
    await fair.grant(spender, "gold", 30, "demo-pay-3")
    await spender.put("/v1/me/place", place="shop")
    await spender.buy("crown", once="crown")
    chargeback = f"{await _entry(bursar, 'demo-pay-3')}/chargeback"
    await bursar.post(chargeback, id="dispute", reason="Disputed with the bank")


async def _void_a_deal(fair: Fair, one: Bot, other: Bot) -> None:
    game = filya.STYLE.game
    table_id = (await one.client.open_table(game, "two")).table_id
    ticket = await other.client.seated(await other.client.ask_for_seat(game, table_id=table_id))
    await fair.the("support").post(f"{_BOOKS}/voids", match_id=ticket.match_id, reason="Both asked")


async def _adjust(fair: Fair, player: Bot) -> None:
    clerk, bursar = fair.the("support"), fair.the("finance")

    async def ask(cause: str, amount: int, reason: str) -> str:
        body = {"account_id": player.id, "currency": "silver", "amount": amount, "cause": cause}
        asked = await clerk.post(f"{_BOOKS}/adjustments", id=reason, reason=reason, **body)
        return f"{_BOOKS}/adjustments/{asked['number']}"

    await ask("goodwill", 50, "For the voided deal")
    # Those above the cap wait for finance.
    await bursar.post(f"{await ask('refund', 1500, 'A deck that never came')}/approval")
    await bursar.post(f"{await ask('goodwill', 9000, 'He asked nicely')}/refusal", reason="No.")
    await ask("correction", 2000, "A prize that he says is missing")


async def _entry(bursar: Bot, reference: str) -> str:
    found = await bursar.get(f"{_BOOKS}/postings", reference=reference, kind="grant")
    return f"{_BOOKS}/entries/{found['lines'][0]['entry_id']}"
