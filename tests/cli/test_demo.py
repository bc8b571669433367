"""`kermesse up --demo`. That a folder keeps its mode is in `test_starting_and_stopping`."""

import asyncio
import json

import pytest

from kermesse.social.v1.social_pb2 import AdmitDemoBotRequest
from kermesse.social.v1.social_pb2_grpc import SiteStub
from kermesse_cli.demo.notes import Notes
from kermesse_cli.demo.scenes import cups
from kermesse_cli.errors import Failure
from kermesse_cli.operations import access
from kermesse_cli.registry import GAMES
from kermesse_sdk.boufbowl import BOUFBOWL
from kermesse_sdk.etherlords import ETHERLORDS
from kermesse_sdk.filya import FILYA
from tests.support.players import gather_crowd, play_out
from tests.support.stack import kermesse
from tests.support.waiting import eventually

# What a newcomer who is an admin finds, with the list that must not be empty.
FILLED = {
    "/v1/programme": "attractions",
    "/v1/tournaments": "past",
    "/v1/boufbowl/live-matches": "matches",
    "/v1/etherlords/open-campaigns": "campaigns",
    "/v1/chats/place/lines": "lines",
    "/v1/letters": "letters",
    "/v1/marriages": "marriages",
    "/v1/me/circle": "asking",
    "/v1/ardoise/duels": "duels",
    "/v1/ardoise/seasons/current": "places",
    "/v1/staff/ardoise/flags": "flags",
    "/v1/staff/reports": "reports",
    "/v1/staff/appeals": "sanctions",
    "/v1/staff/prisoners": "terms",
    "/v1/staff/log": "acts",
    "/v1/staff/status": "history",
    "/v1/staff/books/adjustments": "adjustments",
    "/v1/staff/books/escrows": "escrows",
}


async def test_no_bot_is_admitted_outside_a_demo(stack):
    async def admit(peers):
        await SiteStub(peers.channel("social")).AdmitDemoBot(AdmitDemoBotRequest(name="Sly-bot"))

    with pytest.raises(Failure, match="DEMO_ONLY"):
        await asyncio.to_thread(access.call, "social", stack.data, admit)


async def test_marked_bots_come_to_a_new_folder_and_begin_all_four_games(own_stack):
    demo = await own_stack("--demo", test_mode=False).start()
    assert "as a demo" in demo.output

    async def games():
        found = [await demo.sql(each, "SELECT id FROM matches") for each in set(GAMES.values())]
        return {match_id.partition("-")[0] for rows in found for (match_id,) in rows}

    async def all_have_begun():
        return await games() == set(GAMES)

    await eventually(all_have_begun, seconds=90)
    bots = await demo.sql("social", "SELECT name, automated FROM accounts")
    assert {(name[-4:], automated) for name, automated in bots} == {("-bot", True), ("-бот", True)}
    assert "Traceback" not in demo.logs("demo")


async def duel_a_bot(player):
    people = (await player.request("GET", "/v1/places/yard/people"))["people"]
    bot = next(each for each in people if each["automated"])
    duel = await player.ardoise.challenge(bot["account_id"])

    async def has_begun():
        return (await player.ardoise.duel(duel.duel_id)).rival.begun

    await eventually(has_begun, seconds=180)


async def play_in_the_cup(player):
    [cup] = [t for t in await player.tournaments.current() if t.format.title == cups.DAILY.title]
    await player.tournaments.register(cup.tournament_id)
    await player.seated(await player.tournaments.ask_for_seat(cup.tournament_id))


async def play_a_quick_match(player):
    await player.play(BOUFBOWL, "quick")


async def take_a_hero(player):
    [campaign] = (await player.request("GET", "/v1/etherlords/open-campaigns"))["campaigns"]
    await player.etherlords.join(campaign["match_id"], ["HC1"])
    match = await player.watch(ETHERLORDS, campaign["match_id"])
    await match.until(lambda state: state.view.stage == "orders")


@pytest.mark.long
@pytest.mark.timeout(1200)
async def test_a_demo_fills_the_fair_keeps_a_newcomer_company_and_goes_on_after_a_restart(
    own_stack, tmp_path
):
    demo = await own_stack("--demo", test_mode=False).start()
    await eventually(lambda: "play on" in demo.output, seconds=600)
    assert "The fair is filled" in demo.output, demo.logs("demo")
    async with gather_crowd(demo) as crowd:
        newcomer = await crowd.staff("admin")
        await newcomer.connect()
        for path, key in FILLED.items():

            async def is_filled(path=path, key=key):
                answer = await newcomer.http.get(path)
                return answer.is_success and answer.json()[key]

            await eventually(is_filled, seconds=60)

        deal = await newcomer.play(FILYA, "three")
        await play_out(deal)
        seats = (await newcomer.settled(deal.match_id)).seats
        assert sorted(seat.automated for seat in seats) == [False, True, True]
        meetings = (duel_a_bot, play_in_the_cup, play_a_quick_match, take_a_hero)
        company = [meet(await crowd.player()) for meet in meetings]
        await asyncio.wait_for(asyncio.gather(*company), 180)

    closed = json.loads((await demo.cli("finance", "close", "--json")).stdout)
    assert closed["prizes"] and closed["debts"]
    assert all(each["sources"] for each in closed["currencies"])
    compared = await demo.cli("finance", "reconcile", demo.data / "demo/payments.csv", "--json")
    found = {
        (each["kind"], each["reference"]) for each in json.loads(compared.stdout)["discrepancies"]
    }
    assert found == {("missing_grant", "demo-pay-2"), ("charged_back", "demo-pay-3")}
    assert "failed" not in demo.logs("demo")

    async def steps():
        return (await demo.sql("cards", "SELECT sum(seq) FROM matches"))[0][0]

    assert (await demo.cli("backup", tmp_path / "backup")).returncode == 0
    await demo.stop()
    await demo.start()
    before = await steps()

    async def plays_on():
        return await steps() > before + 40

    await eventually(plays_on, seconds=180)
    assert demo.logs("demo").count(" is filled") == len(Notes(demo.data / "demo").done)
    assert "Traceback" not in demo.logs("demo")
    assert (await demo.cli("ledger", "verify")).returncode == 0
    await demo.stop()
    restored = await kermesse("restore", tmp_path / "backup", "--data", tmp_path / "copy")
    assert "--demo" in restored.stdout + restored.stderr
