"""Boufbowl's cups: one played out to its final, and one that is open, with opponents in it."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Bot, Fair, together, unless_refused
from kermesse_cli.demo.scenes import organising
from kermesse_sdk.tournaments import Format, Prize

OPENING = Format(
    game="boufbowl",
    mode="qualifier",
    title="Opening cup",
    prizes=(Prize(credits=100), Prize(credits=50)),
    bot_accounts=True,
)
DAILY = replace(OPENING, title="Cup of the day")
_LOOK_SECONDS = 4


async def play_one_out(fair: Fair) -> None:
    coaches, routes = fair.troupe("coaches"), fair.the("organiser").client.tournaments
    cup = await organising.open_tournament(fair, OPENING)
    if cup.state in ("coming", "open"):
        await together(coach.client.tournaments.register(cup.tournament_id) for coach in coaches)
        await _meet(coaches, cup.tournament_id)
        await routes.end(cup.tournament_id)
    while (view := await routes.get(cup.tournament_id)).tournament.state != "finished":
        # Two who both ask need not wait for their round's hour.
        ties = [tie for each in view.bracket for tie in each.ties if not tie.winner_id]
        due = {side.account_id for tie in ties if len(tie.sides) == 2 for side in tie.sides}
        await _meet([coach for coach in coaches if coach.id in due], cup.tournament_id)
        await asyncio.sleep(0.5)


async def keep_one_open(fair: Fair) -> None:
    await attend(fair)
    await asyncio.sleep(_LOOK_SECONDS)


async def attend(fair: Fair) -> None:
    """Two coaches enter the day's cup and meet once. Then they wait for people."""
    coaches = fair.troupe("coaches")[2:]
    # A knockout hands them their tickets unasked.
    await tables.finish_what_was_begun(coaches)
    cup = await organising.open_tournament(fair, DAILY)
    view = await coaches[0].client.tournaments.get(cup.tournament_id)
    if cup.state == "open":
        if not view.tournament.registered:
            await together(each.client.tournaments.register(cup.tournament_id) for each in coaches)
            await _meet(coaches, cup.tournament_id)
        elif any(each.account_id not in fair.bots for each in view.waiting):
            await _meet([fair.draws.choice(coaches)], cup.tournament_id)


async def _meet(coaches: Sequence[Bot], tournament_id: str) -> None:
    async def play(coach: Bot) -> None:
        with unless_refused():  # its round is yet to be made
            ticket = await coach.client.tournaments.ask_for_seat(tournament_id)
            await tables.play_ticket(coach, ticket)

    await together(map(play, coaches))
