"""Filya's tournaments: two that are over, and one that is open, with the house's bots."""

import asyncio

from msgspec.structs import replace

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Bot, Fair, together, unless_refused
from kermesse_cli.demo.scenes import organising
from kermesse_sdk.tournaments import Format, Prize

SINGLES = Format(
    game="filya",
    mode="tournament_single",
    title="Opening singles",
    matches=2,
    replays=2,
    prizes=(Prize(10_000, 1000), Prize(5000, 500), Prize(3000, 300)),
    bot_accounts=True,
)
PAIRS = replace(SINGLES, mode="tournament_pairs", title="Opening pairs", matches=1)
DAILY = replace(SINGLES, title="Singles of the day", house_budget=10**6, house_wait_ms=5000)


async def opening(fair: Fair) -> None:
    bots = fair.troupe("contestants")
    await tables.finish_what_was_begun(bots)
    await together(bot.go("tournament") for bot in bots)
    for format in (SINGLES, PAIRS):
        tournament_id = await _play(fair, format)
        await fair.the("organiser").client.tournaments.end(tournament_id)
    await _play(fair, DAILY)


async def keep_one_open(fair: Fair) -> None:
    await organising.open_tournament(fair, DAILY)
    await asyncio.sleep(60)


async def _play(fair: Fair, format: Format) -> str:
    bots = fair.troupe("contestants")
    tournament_id = (await organising.open_tournament(fair, format)).tournament_id

    async def deal(bot: Bot) -> None:
        await bot.afford("silver", 10 * tables.PURSE)
        with unless_refused():  # it has played all of its deals
            await tables.play_ticket(bot, await bot.client.tournaments.ask_for_seat(tournament_id))

    if format is PAIRS:
        partners = list(zip(bots, bots[::-1], strict=True))
        for bot, partner in partners:
            await bot.put(f"/v1/me/friends/{partner.id}")
        for bot, partner in partners:
            with unless_refused():
                await bot.client.tournaments.offer_partnership(tournament_id, partner.id)
    else:
        await together(bot.client.tournaments.register(tournament_id) for bot in bots)
    for _ in range(format.matches):
        await together(map(deal, bots))
    return tournament_id
