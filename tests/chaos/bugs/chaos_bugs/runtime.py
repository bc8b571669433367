"""Bugs in commits, retries and events."""

import asyncio

from chaos_bugs import bug


def _write_behind():
    from kermesse_core.matches.store import Store

    commit, writes = Store.commit, set()

    async def write_behind(self, change):
        await asyncio.sleep(0.03)
        await commit(self, change)

    async def answer_first(self, change):
        if not change.command_id:
            return await commit(self, change)
        self._remember(change.after, size=0)
        writes.add(asyncio.create_task(write_behind(self, change)))
        return True

    Store.commit = answer_first


@bug("cards")
def answers_before_the_commit():
    _write_behind()


@bug("social")
def skips_events_that_it_did_not_hear():
    from kermesse_core.events.inbox import _Feed

    async def jump_to_the_head(self):
        from kermesse.core.v1.events_pb2 import ListEventsRequest

        page = await self._source.ListEvents(ListEventsRequest())
        await self._db.execute(
            "UPDATE positions SET position = greatest(position, %(head)s)"
            " WHERE producer = %(producer)s",
            {"head": page.head, "producer": self._producer},
        )

    _Feed._catch_up = jump_to_the_head


@bug("matchmaking")
def keeps_its_claims_after_a_match():
    from kermesse_core.events.inbox import _Feed

    async def ignore(self, tx, event):
        pass

    _Feed.handle = ignore


@bug("campaign")
def answers_an_order_before_the_commit():
    _write_behind()


@bug("cards")
def forgets_command_ids():
    from kermesse_core.matches import history

    async def no_receipt(*_):
        return None

    history.receipt = no_receipt
