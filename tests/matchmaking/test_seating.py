"""Matchmaking in the test's own process, with two replicas, seating the game of Bids."""

import asyncio
import dataclasses
import time

import pytest

from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse_bids import game as bids
from kermesse_core import crashpoints
from kermesse_core.errors import Refused, Unavailable
from kermesse_core.matches.game import Mode
from kermesse_core.presence import ACCOUNTS
from tests.core.booth import open_booth
from tests.matchmaking.hall import Hall
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture
async def booth(servers):
    async with open_booth(servers) as booth:
        yield booth


async def put(hall, who, place):
    await hall.sql("social", "UPDATE residents SET place = %s WHERE account_id = %s", [place, who])


async def test_one_pairing_makes_one_match_across_replicas_and_retries(booth):
    hall = await Hall().open(booth)
    people = await asyncio.gather(*(hall.person() for _ in range(20)))
    await asyncio.gather(*(hall.ask(who, "staked") for who in people * 3))
    tickets = [await hall.until(who, pb.TICKET_STATE_SEATED) for who in people]
    assert len({ticket.match_id for ticket in tickets}) == 10
    assert await booth.sql("SELECT count(*) FROM matches") == [(10,)]
    assert {await hall.wallet(who) for who in people} == {(990, 10)}


@pytest.mark.parametrize("failure", [Refused("NOT_TODAY"), ZeroDivisionError()])
async def test_a_match_that_will_not_start_returns_its_stakes_and_frees_its_players(booth, failure):
    class Unwilling(bids.Bids):
        def start(self, setup, seed, now):
            raise failure

    hall = await Hall().open(booth, dataclasses.replace(bids.BIDS, make=Unwilling))
    people = [await hall.person(), await hall.person()]
    for who in people:
        await hall.ask(who, "staked")
    for who in people:
        assert (await hall.until(who, pb.TICKET_STATE_REFUSED)).refusal == "SEATING_FAILED"
        assert await hall.wallet(who) == (1000, 0)
    assert await hall.sql("matchmaking", "SELECT FROM claims") == []


async def test_one_who_leaves_while_a_seating_is_cut_off_plays_or_has_his_stake_back(
    booth, monkeypatch
):
    hall = await Hall().open(booth)

    async def cut_off(point):
        stays, leaves = await hall.person(), await hall.person()
        reached = asyncio.Event()

        def reach(name):
            if name == point:
                reached.set()
                raise Unavailable("UNAVAILABLE")

        with monkeypatch.context() as patch:
            patch.setattr(crashpoints, "reach", reach)
            await hall.ask(stays, "staked")
            asking = asyncio.create_task(hall.ask(leaves, "staked"))
            await reached.wait()
            await put(hall, leaves, "bar")
            await asking
        return stays, leaves

    for who in await cut_off("seat.after_match"):
        await hall.until(who, pb.TICKET_STATE_SEATED)
        assert await hall.wallet(who) == (990, 10)

    stays, leaves = await cut_off("seat.after_stakes")
    assert (await hall.until(leaves, pb.TICKET_STATE_REFUSED)).refusal == "WRONG_PLACE"
    await hall.until(stays, pb.TICKET_STATE_WAITING)
    assert {await hall.wallet(who) for who in (stays, leaves)} == {(1000, 0)}


async def test_a_game_that_is_open_from_anywhere_gathers_all_but_the_jailed(booth):
    class Everywhere(bids.Bids):
        def modes(self):
            return [Mode("free", 2, anywhere=True)]

    hall = await Hall().open(booth, dataclasses.replace(bids.BIDS, make=Everywhere))
    ann, bob, convict = [await hall.person() for _ in range(3)]
    await put(hall, bob, "bar")
    await put(hall, convict, "jail")
    with refusal("JAILED"):
        await hall.ask(convict, "free")
    for who in (ann, bob):
        await hall.ask(who, "free")
    assert len({(await hall.until(w, pb.TICKET_STATE_SEATED)).match_id for w in (ann, bob)}) == 1


async def test_a_ticket_lapses_when_its_owner_leaves_and_not_while_he_stays(booth):
    hall = await Hall().open(booth, ticket_ms=2500)
    presence = hall.replicas[0].presence(ACCOUNTS)
    stays, leaves, newcomer = [await hall.person() for _ in range(3)]
    await hall.ask(stays, "staked")
    await hall.ask(leaves, "free")
    presence.touch(leaves)

    async def one_has_lapsed():
        presence.touch(stays)
        hall.replicas[0].backend.rpc.gateway_heard_at = time.monotonic()
        return await hall.sql(
            "matchmaking", "SELECT account_id FROM tickets WHERE state = 'lapsed'"
        )

    assert await eventually(one_has_lapsed) == [(leaves,)]
    assert (await hall.ask(newcomer, "free")).state == pb.TICKET_STATE_WAITING
    await hall.until(stays, pb.TICKET_STATE_WAITING)
