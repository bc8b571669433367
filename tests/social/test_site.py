import asyncio

from kermesse.core.v1 import options_pb2 as options
from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.instants import DAY, MINUTE
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_social.site import clock
from tests.social.support import open_town, refused
from tests.support.waiting import eventually


async def admin_of(town):
    session = await town.sign_up("Keeper")
    await town.accounts().GrantRole(pb.GrantRoleRequest(name="Keeper", role=options.ROLE_ADMIN))
    return session, town.clock(await town.caller(session))


async def test_the_clock_moves_once_for_each_id_and_other_services_follow(servers):
    async with open_town(servers, ledger=False) as town:
        ledger = await town.start(LEDGER)
        session, site = await admin_of(town)
        before = await site.GetSite(pb.GetSiteRequest())
        assert before.test_mode

        move = pb.MoveClockRequest(id="first", advance_ms=100 * DAY)
        for answer in await asyncio.gather(*(site.MoveClock(move) for _ in range(3))):
            assert 0 <= answer.now - before.now - 100 * DAY < MINUTE
        with refused("REQUEST_ID_REUSED"):
            await site.MoveClock(pb.MoveClockRequest(id="first", advance_ms=DAY))
        await site.MoveClock(pb.MoveClockRequest(id="second", advance_ms=DAY))

        await eventually(lambda: ledger.backend.clock.offset_ms == 101 * DAY)
        assert await town.caller(session), "moving the clock signs nobody out"


async def test_the_clock_stops_at_its_limit(servers):
    async with open_town(servers) as town:
        _, site = await admin_of(town)
        await town.sql("UPDATE clock SET offset_ms = %s", [clock.MAX_OFFSET_MS])
        with refused("CLOCK_TOO_FAR", max_ms=clock.MAX_OFFSET_MS):
            await site.MoveClock(pb.MoveClockRequest(id="far", advance_ms=1))


async def test_only_an_admin_moves_the_clock_and_only_in_test_mode(servers):
    async with open_town(servers, test_mode=False) as town:
        _, site = await admin_of(town)
        move = pb.MoveClockRequest(id="move", advance_ms=DAY)
        assert not (await site.GetSite(pb.GetSiteRequest())).test_mode
        with refused("TEST_MODE_ONLY"):
            await site.MoveClock(move)
        with refused("ROLE_REQUIRED", roles=["admin"]):
            await town.clock(await town.caller(await town.sign_up("Player"))).MoveClock(move)
