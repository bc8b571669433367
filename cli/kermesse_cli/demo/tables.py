"""Sitting down, in the games that seat by ticket."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from kermesse_cli.demo.bot import Bot, together, unless_refused
from kermesse_cli.players import boufbowl, filya
from kermesse_sdk.models import Ticket

STYLES = {style.name: style for style in (filya.STYLE, boufbowl.EARNEST)}
# An entry, and the worst that a deal can bring.
PURSE = 600
_SEAT_SECONDS = 15


async def play_ticket(bot: Bot, ticket: Ticket) -> Ticket | None:
    """To the end of its match. None if nobody came."""
    client = bot.client
    while not ticket.match_id:
        with suppress(TimeoutError):
            ticket = await asyncio.wait_for(client.seated(ticket), _SEAT_SECONDS)
            break
        with unless_refused():  # it is being seated
            await client.cancel(ticket.ticket_id)
            return None
    await bot.play(STYLES[ticket.game], ticket.match_id)
    await client.settled(ticket.match_id)
    return ticket


async def join_queue(bot: Bot, game: str, mode: str) -> Ticket | None:
    if game == "filya":
        await bot.afford("silver", PURSE)
    return await play_ticket(bot, await bot.client.ask_for_seat(STYLES[game].game, mode))


async def play_together(bots: Sequence[Bot], game: str, mode: str) -> None:
    """In the public queue, so a person who is there first takes one's seat."""
    await together(join_queue(bot, game, mode) for bot in bots)


async def finish_what_was_begun(bots: Sequence[Bot]) -> None:
    """After a restart, or a failure."""

    async def finish(bot: Bot) -> None:
        ticket = await bot.client.latest_ticket()
        if ticket and ticket.state in ("waiting", "seating", "seated"):
            await play_ticket(bot, ticket)

    await together(map(finish, bots))
