"""Filya: a deal of every mode, and a table to watch."""

import asyncio

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Fair, together

# Six bots play each line at once. The pro tables come once all have three deals behind them.
_ROUNDS = (
    [("bot_easy", 1), ("bot", 1), ("bot_hard", 1)] * 2,
    [("four", 4), ("two", 2)],
    [("three", 3), ("three", 3)],
    [("pairs", 4), ("two", 2)],
    [("pro_four", 4), ("pro_two", 2)],
    [("pro_pairs", 4)],
    [("pro_three", 3)],
)


async def opening(fair: Fair) -> None:
    bots = fair.troupe("companions")
    await tables.finish_what_was_begun(bots)
    for line in _ROUNDS:
        modes = [mode for mode, seats in line for _ in range(seats)]
        await together(
            tables.join_queue(bot, "filya", mode) for bot, mode in zip(bots, modes, strict=False)
        )


async def play_a_deal(fair: Fair) -> None:
    bots = fair.troupe("contestants")
    await tables.finish_what_was_begun(bots)
    await together(bot.go("yard") for bot in bots)
    await tables.play_together(bots, "filya", fair.draws.choice(["four", "pairs"]))
    await asyncio.sleep(3)
