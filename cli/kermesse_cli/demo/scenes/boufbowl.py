"""Boufbowl: four clubs, a match of each mode, and one always in play to watch."""

import asyncio

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Fair, together
from kermesse_cli.demo.scenes import cups

CLUBS = ("Clockwork Rams", "Tin Hedgehogs", "Copper Geese", "Wind-up Wolves")
# Its matches are the shortest.
_STADIUM = "kara"


async def opening(fair: Fair) -> None:
    coaches = fair.troupe("coaches")
    await tables.finish_what_was_begun(coaches)
    for coach, name in zip(coaches, CLUBS, strict=True):
        routes = coach.client.boufbowl
        await routes.replace_club(name, _STADIUM, (await routes.club()).players)
    await together(
        tables.join_queue(coach, "boufbowl", mode)
        for coach, mode in zip(coaches, ("quick", "quick", "easy", "hard"), strict=True)
    )
    await cups.play_one_out(fair)
    await cups.attend(fair)


async def play_a_match(fair: Fair) -> None:
    """The other two coaches are kept for the cup."""
    coaches = fair.troupe("coaches")[:2]
    await tables.finish_what_was_begun(coaches)
    await tables.play_together(coaches, "boufbowl", "quick")
    await asyncio.sleep(3)
