"""Company for whoever waits in a queue. A place's queues are seen from there alone."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Bot, Fair, unless_refused
from kermesse_cli.demo.scenes.town import HOMES
from kermesse_sdk import Problem
from kermesse_sdk.models import Queue, Ticket

_LOOK_SECONDS = 3
# How long a bot stays at its table, in case a person wants another match.
_STAY_SECONDS = 30


async def keep(fair: Fair) -> None:
    companions, prisoners = fair.troupe("companions"), fair.troupe("prisoners")
    townsfolk = fair.troupe("townsfolk")
    lookouts = [
        *((bot, "filya", place, companions) for bot, place in zip(townsfolk, HOMES, strict=True)),
        (townsfolk[0], "boufbowl", "", companions),
        (prisoners[0], "filya", "jail", prisoners),
    ]
    busy: set[Bot] = set()

    async def occupied(bot: Bot, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except Problem:  # such as a sanction from the console, which is this bot's trouble alone
            await asyncio.sleep(_STAY_SECONDS)
        finally:
            busy.remove(bot)

    async with asyncio.TaskGroup() as group:

        def send(bot: Bot, work: Coroutine[Any, Any, None]) -> None:
            busy.add(bot)
            group.create_task(occupied(bot, work))

        for bot in (*companions, *prisoners):
            send(bot, tables.finish_what_was_begun([bot]))
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            for lookout, game, place, troupe in lookouts:
                for queue in await _with_people(fair, lookout, game):
                    free = [bot for bot in troupe if bot not in busy]
                    if len(free) >= (needed := queue.players - len(queue.waiting)):
                        for bot in free[:needed]:
                            send(bot, _join(fair, bot, game, queue.mode, place))


async def _with_people(fair: Fair, lookout: Bot, game: str) -> Sequence[Queue]:
    try:
        queues = await lookout.client.lobby(tables.STYLES[game].game)
    except Problem:
        return ()
    return [q for q in queues if any(each.account_id not in fair.bots for each in q.waiting)]


async def _join(fair: Fair, bot: Bot, game: str, mode: str, place: str) -> None:
    if place:
        await bot.go(place)
    ticket = await tables.join_queue(bot, game, mode)
    while ticket and await _is_wanted_again(fair, bot, ticket):
        await bot.afford("silver", tables.PURSE)
        again = await bot.client.ask_for_seat(tables.STYLES[game].game, table_id=ticket.table_id)
        ticket = await tables.play_ticket(bot, again)


async def _is_wanted_again(fair: Fair, bot: Bot, ticket: Ticket) -> bool:
    for _ in range(_STAY_SECONDS):
        await asyncio.sleep(1)
        seats = (await bot.client.table(ticket.table_id)).seats
        people = [seat for seat in seats if seat.account_id and seat.account_id not in fair.bots]
        if not people:
            break
        if any(seat.state == "ready" for seat in people):
            return True
    with unless_refused():
        await bot.client.leave_table(ticket.table_id)
    return False
