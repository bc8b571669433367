"""Starting runs, their ghosts, and the daily challenge."""

import asyncio
from calendar import Calendar
from collections import Counter

import msgspec
import pytest

from kermesse_core.instants import DAY, HOUR
from kermesse_matchmaking.ardoise import ghosts, rules
from kermesse_sdk.ardoise import ARDOISE, commands
from kermesse_sdk.filya import FILYA
from tests.battle.ardoise.table import RULES
from tests.matchmaking.ardoise.pupils import at, do_focus, do_shopping, play_round
from tests.matchmaking.ardoise.school import until_credits
from tests.support.players import PASSWORD
from tests.support.problems import refusal
from tests.support.waiting import eventually


async def test_there_is_one_ranked_run_at_a_time_and_it_is_resumed_as_it_was_left(school):
    player = await school.office.player()
    started = await asyncio.gather(*(player.ardoise.start("ranked") for _ in range(4)))
    assert len({run.match_id for run in started}) == 1
    match = await player.ardoise.play("ranked")
    await do_focus(match, 1)
    elsewhere = await school.office.sign_in(player.name)
    assert (await elsewhere.ardoise.play("ranked")).state.view == match.state.view
    await match.send(commands.Abandon())
    assert (await player.ardoise.start("ranked")).match_id != match.match_id
    assert [run.ending async for run in player.ardoise.runs()] == ["", "abandoned"]


async def test_a_repeated_request_starts_one_free_run_and_their_number_is_limited(school):
    player = await school.office.player()
    body = {"id": "once", "mode": "free"}
    twice = [await player.request("POST", "/v1/ardoise/runs", body) for _ in range(2)]
    assert twice[0]["match_id"] == twice[1]["match_id"]
    await player.ardoise.start("free")
    with refusal("TOO_MANY_RUNS", max=2):
        await player.ardoise.start("free")


async def test_each_mode_is_for_those_whom_the_rulebook_names(school):
    player, guest = await school.office.player(), await school.guest()
    bot = await school.office.client((await player.create_bot("Abacus")).key)
    for who, mode in ((player, "trial"), (player, "duel"), (guest, "ranked"), (guest, "tutorial")):
        with refusal("UNKNOWN_MODE"):
            await who.ardoise.start(mode)
    with refusal("PEOPLE_ONLY"):
        await bot.ardoise.start("ranked")
    with refusal("PEOPLE_ONLY"):
        await bot.ardoise.challenge(player.account_id)
    with refusal("NO_TICKETS"):
        await player.ask_for_seat(ARDOISE, "ranked")


async def test_a_guest_plays_a_trial_and_reaches_no_other_match(school):
    player, guest = await school.office.player(), await school.guest()
    trial = await school.play(await guest.ardoise.play("trial"), "ww")
    assert (trial.state.view.ending, await school.sql("TABLE ghosts")) == ("won", [])
    assert (await guest.ardoise.combat(trial.match_id, 1)).opponent.origin == "house"
    deal, run = await player.play(FILYA, "bot"), await player.ardoise.play("free")
    for match_id in (deal.match_id, run.match_id):
        for path in ("", "/summary", "/replay"):
            with refusal("NO_SPECTATORS"):
                await guest.request("GET", f"/v1/matches/{match_id}{path}")
    with refusal("NOT_SEATED"):
        await player.ardoise.combat(trial.match_id, 1)
    await guest.sign_out()
    assert await school.office.sql("SELECT FROM guests WHERE id = %s", [guest.account_id]) == []


async def test_a_run_left_for_seven_days_expires_with_its_record(school):
    player = await school.office.player()
    match = await school.run(player, "w")
    await school.office.let_pass(7 * DAY)
    assert (await match.finished()).view.ending == "expired"
    await school.caught_up()
    career = await player.ardoise.career()
    assert (career.open_runs, career.finished_runs, career.combats) == ([], 0, 1)


async def opponent_of(player, mode="free"):
    match = await player.ardoise.play(mode)
    await do_focus(match, 0)
    await match.send(commands.CloseShop())
    opponent = (await at(match, "face_off")).opponent
    await match.send(commands.Abandon())
    return opponent


async def test_an_army_is_met_by_others_named_anonymous_or_not_at_all(school):
    owner, other = await school.office.players(2)
    await school.sql("DELETE FROM ghosts")
    match = await owner.ardoise.play("free")
    await play_round(match, 1)
    await school.caught_up()
    assert (await opponent_of(owner)).origin == "house"
    met = await opponent_of(other)
    assert (met.origin, met.name, met.slate) == ("player", "", match.state.view.you.slate)
    await owner.ardoise.set_ghost_privacy("named")
    assert (await opponent_of(other)).name == owner.name
    replay = await other.replay(ARDOISE, (await anext(other.ardoise.runs())).match_id)
    assert {"type": "job_done", "key": "ghost:1"} in [step.input for step in replay.steps]
    await owner.ardoise.set_ghost_privacy("withheld")
    await play_round(await owner.ardoise.play("ranked"), 1)
    await school.caught_up()
    assert (await opponent_of(other)).origin == "house"


async def test_a_deleted_accounts_ghosts_go_and_its_export_held_its_runs(school):
    player = await school.office.player()
    await play_round(await player.ardoise.play("free"), 1)
    await school.caught_up()
    exported = await player.export()
    assert [run["wins"] + run["losses"] for run in exported["ardoise_runs"]] == [1]
    assert sum(each["asked"] for each in exported["ardoise_career"][1]["sums"]) == 1

    def own():
        return school.sql("SELECT FROM ghosts WHERE account_id = %s", [player.account_id])

    async def gone():
        return not await own()

    assert await own()
    await player.request("POST", "/v1/me/deletion", {"password": PASSWORD})
    await eventually(gone)


@pytest.fixture
async def pool(school):
    """`await pool([(owner, wins, losses, rating), …], …)` names the owners that draws give."""
    served = rules.read(msgspec.json.encode(RULES))
    db = school.office.processes["matchmaking"].backend.db

    async def draw_from(rows, times=20, met=(), day=""):
        await school.sql("DELETE FROM ghosts")
        values = {"rows": msgspec.json.encode(rows).decode()}
        stored = await school.sql(
            """
            WITH rows AS (SELECT value AS r FROM json_array_elements(%(rows)s::json)), owners AS (
                INSERT INTO careers SELECT DISTINCT r->>0, r->>0, 0, 'named' FROM rows
                ON CONFLICT DO NOTHING
            )
            INSERT INTO ghosts (round, day, wins, losses, rating, account_id, match_id, slate)
            SELECT 5, coalesce(r->>4, ''), (r->>1)::int, (r->>2)::int, (r->>3)::int, r->>0, '', '[]'
            FROM rows RETURNING account_id, id
            """,
            values,
        )
        matches = ghosts.by_closeness(5, 3, 1, served)
        wish = {"never": ["me"], "met": [dict(stored)[who] for who in met], "day": day}
        drawn = [await ghosts.draw(db, served, 5, matches, 1000, **wish) for _ in range(times)]
        return Counter(ghost and ghost.name for ghost in drawn)

    return draw_from


async def test_the_search_goes_by_record_and_then_widens_the_rating_by_hundreds(pool):
    ladder = [
        ("near", 3, 1, 900),
        ("two hundred", 3, 1, 1101),
        ("five hundred", 3, 1, 500),
        ("same wins", 3, 0, 1000),
        ("same round", 2, 2, 1000),
    ]
    never = [("me", 3, 1, 1000), ("too far", 3, 1, 1501), ("a daily's", 3, 1, 1000, "2027-01-01")]
    for first in range(len(ladder)):
        assert set(await pool(ladder[first:] + never)) == {ladder[first][0]}
    assert set(await pool(never)) == {None}
    assert set(await pool(never, day="2027-01-01")) == {"a daily's"}


async def test_an_owner_already_met_comes_again_only_when_nobody_else_fits(pool):
    friend, stranger = ("friend", 3, 1, 1000), ("stranger", 2, 2, 1400)
    assert set(await pool([friend, stranger], met=["friend"])) == {"stranger"}
    assert set(await pool([friend], met=["friend"])) == {"friend"}


@pytest.mark.parametrize("copies", [1, 100])
async def test_the_pick_is_even_over_the_whole_of_the_first_set(pool, copies):
    rows = [("level", 3, 1, 1000), ("edge", 3, 1, 1100), ("beyond", 3, 1, 1101)] * copies
    drawn = await pool(rows, times=200)
    assert set(drawn) == {"level", "edge"} and min(drawn.values()) > 50


def last_sunday(year, month):
    return [day for day, weekday in Calendar().itermonthdays2(year, month) if day and weekday == 6][
        -1
    ]


@pytest.mark.parametrize(("month", "hours"), [(3, 23), (10, 25)])
async def test_a_daily_lasts_from_midnight_to_midnight_in_paris_when_the_clocks_change(
    school, month, hours
):
    year = school.year() + 1
    day = last_sunday(year, month)
    name = f"{year}-{month:02}-{day}"
    began = await school.go_to(year, month, day, 0, 0)
    players = best, sleeper, facing, quitter, idle = await school.office.players(5)
    await best.ardoise.set_ghost_privacy("named")
    await school.run(best, "ww", "daily")
    second = await best.ardoise.start("daily")
    assert (second.mode, second.day) == ("free", "")
    await (await school.run(quitter, "w", "daily")).send(commands.Abandon())
    assert (await quitter.ardoise.start("daily")).mode == "free"
    stopped = [await school.run(player, "l", "daily") for player in (sleeper, facing)]
    stopped.append(await idle.ardoise.play("daily"))
    assert (await sleeper.ardoise.start("daily")).match_id == stopped[0].match_id
    assert {match.state.view.closes_at for match in stopped} == {began + hours * HOUR}

    await do_focus(stopped[1], 1)
    await do_shopping(stopped[1])
    await school.office.let_pass(began + hours * HOUR - school.now() - 30_000)
    await stopped[1].send(commands.CloseShop())
    await at(stopped[1], "face_off")
    assert not any(match.state.finished for match in stopped)
    await school.office.let_pass(30_000)
    assert [(await match.finished()).view.ending for match in stopped] == ["midnight"] * 3

    async def closed_table():
        table = await idle.request("GET", f"/v1/ardoise/days/{name}")
        return table["closed"] and table

    table = await eventually(closed_table)
    assert [(place["name"], place["wins"], place["losses"]) for place in table["places"]] == [
        (best.name, 2, 0),
        (facing.name, 1, 1),
        (sleeper.name, 0, 1),
    ]
    feed = (await idle.request("GET", "/v1/ardoise/feed"))["highlights"]
    assert [(each["of"], each["place"], each["name"]) for each in feed[:4]] == [
        (name, 1, best.name),
        (name, 2, ""),
        (name, 3, ""),
        ("daily", 0, best.name),
    ]
    tomorrow = await best.ardoise.start("daily")
    assert tomorrow.mode == "daily" and tomorrow.day > name
    for player in players:
        await until_credits(player, 0)


async def test_a_dailys_players_see_the_same_offers_and_its_seed_is_secret_until_midnight(school):
    await school.go_to(school.year() + 1, 1, 10, 12, 0)
    players = await school.office.players(2)
    matches = [await player.ardoise.play("daily") for player in players]
    for match in matches:
        await do_focus(match, 1)
        await match.send(commands.Reroll())
    assert matches[0].state.view.you.offers == matches[1].state.view.you.offers
    last = await matches[0].send(commands.Abandon())
    ((secret,),) = await school.sql("SELECT offer_seed FROM days ORDER BY day DESC LIMIT 1")
    assert last.seed not in ("", secret)
    with refusal("NO_REPLAY"):
        await players[0].replay(ARDOISE, last.match_id)
    await school.office.let_pass(12 * HOUR)
    assert (await players[0].replay(ARDOISE, last.match_id)).steps


async def test_the_days_table_goes_by_wins_fewer_losses_margin_and_the_earlier_end(school):
    players = await school.office.players(5)
    records = [(2, 1, -9, 5), (1, 0, 0, 4), (1, 1, 9, 3), (1, 1, 8, 1), (1, 1, 8, 2)]
    await school.office.let_pass(DAY)
    for player, record in reversed(list(zip(players, records, strict=True))):
        await school.sql(
            "UPDATE runs SET (rounds, ending, wins, losses, margin, ended_at)"
            " = (3, 'closed', %s, %s, %s, %s) WHERE match_id = %s",
            [*record, (await player.ardoise.start("daily")).match_id],
        )
    table = await players[3].request("GET", "/v1/ardoise/days/today")
    assert [place["name"] for place in table["places"]] == [player.name for player in players]
    assert table["you"]["place"] == 4
