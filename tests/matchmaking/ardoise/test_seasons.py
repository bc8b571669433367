"""The rating, the flag, and a season from its first run to its prizes."""

from kermesse_sdk.ardoise import commands
from tests.matchmaking.ardoise.pupils import play_round
from tests.matchmaking.ardoise.school import credits, raise_the_flag, until_credits
from tests.social.office import sanction
from tests.support.problems import refusal
from tests.support.waiting import eventually


async def table(player, season="current"):
    found = await player.request("GET", f"/v1/ardoise/seasons/{season}")
    return [(place["name"], place["rating"], place["prize"]) for place in found["places"]]


async def rating(player):
    return (await player.ardoise.career()).rating


async def flag_of(moderator, player):
    flags = (await moderator.request("GET", "/v1/staff/ardoise/flags"))["flags"]
    (flag,) = [flag for flag in flags if flag["account_id"] == player.account_id]
    return flag


async def test_a_season_from_its_first_run_to_its_prizes(school):
    year = school.year() + 1
    await school.go_to(year, 2, 1, 0, 0)
    moderator = await school.office.staff("moderator")
    # In the order of their accounts' age.
    players = [await school.office.player() for _ in range(7)]
    champion, elder, younger, cleared, upheld, hasty, brief = players

    for _ in range(2):
        match = await school.run(champion, "ww")
    # 24 × (1 − 0.749), and less as he rises.
    changes = (await champion.ardoise.run(match.match_id)).changes
    assert [(each.change, each.rating) for each in changes] == [(6, 1018), (6, 1024)]
    await until_credits(champion, 2 * 5)
    await champion.close()

    for player in (younger, elder, cleared, upheld, hasty):
        await school.run(player, "ww")
        await school.run(player, "ll" if player in (elder, younger) else "wlw")
    await school.run(brief, "ww")
    await (await school.run(brief, "w")).send(commands.Abandon())
    await school.run(brief, "ww", "free")
    assert [await rating(player) for player in (elder, cleared, brief)] == [976, 1006, 1018]

    # Two are refunded a loss by their flags. The third only has a win taken back.
    for player, first in ((cleared, "l"), (upheld, "l"), (hasty, "w")):
        match = await school.run(player, first)
        await school.cheat(match)
        assert await rating(player) == 1006
        assert (await player.ardoise.career()).combats == 5
    assert match.state.view.ending == "won" and (await hasty.ardoise.run(match.match_id)).flagged
    assert [name for name, _, _ in await table(elder)] == [
        player.name for player in (champion, hasty, elder, younger)
    ]
    flags = [await flag_of(moderator, player) for player in (cleared, upheld, hasty)]
    assert [(flag["rating_change"], bool(flag["refunded_seasons"])) for flag in flags] == [
        (18, True),
        (18, True),
        (-6, False),
    ]
    for flag, state in zip(flags, ("cleared", "upheld"), strict=False):
        await moderator.request(
            "PUT", f"/v1/staff/ardoise/flags/{flag['flag_id']}", {"state": state}
        )
    assert [(await player.ardoise.career()).held for player in (cleared, upheld)] == [False, True]

    final = [
        (champion.name, 1024, 150),
        (cleared.name, 1006, 100),
        (hasty.name, 1006, 60),
        (elder.name, 976, 25),
        (younger.name, 976, 25),
    ]
    await school.go_to(year, 2, 28, 23, 58)
    assert await table(brief) == final and await credits(elder) == 5
    await school.go_to(year, 3, 1, 0, 1)
    await until_credits(younger, 5 + 25)
    back = await school.office.sign_in(champion.name)
    earned = {
        back: 10 + 150,
        cleared: 10 + 100,
        hasty: 10 + 60,
        elder: 5 + 25,
        upheld: 10,
        brief: 5,
    }
    for player, amount in earned.items():
        await until_credits(player, amount)
    career = await back.ardoise.career()
    assert (career.rating, career.last_prize.place, career.finished_runs) == (1012, 1, 0)
    assert (await table(brief, f"{year}-02"), await table(brief)) == (final, [])
    feed = (await brief.request("GET", "/v1/ardoise/feed"))["highlights"]
    assert [(each["kind"], each["place"]) for each in feed[:4]] == [
        *(("season", place) for place in (1, 2, 3)),
        ("run", 0),
    ]

    await school.go_to(year, 7, 1, 12, 0)
    assert await rating(back) == 1012
    await school.run(back, "l")
    assert await rating(back) == 1012 - 18
    prizes = [line async for line in back.statement() if line.kind == "prize"]
    assert [line.amount for line in prizes] == [150]
    with refusal("SEASON_NOT_FOUND"):
        await table(back, f"{year}-04")


async def test_a_run_counts_in_the_month_of_its_end_and_its_flag_reaches_back(school):
    year = school.year() + 1
    await school.go_to(year, 5, 31, 23, 0)
    honest, cheat = players = await school.office.players(2)
    matches = [await school.run(player, "l") for player in players]
    await school.go_to(year, 6, 1, 1, 0)
    await school.play(matches[0], "l")
    career = await honest.ardoise.career()
    assert (career.rating, career.combats, career.finished_runs) == (991 - 18, 1, 1)
    await school.play(matches[1], "w")
    assert await rating(cheat) == 991 + 6
    await school.cheat(matches[1])
    career = await cheat.ardoise.career()
    assert (career.rating, career.combats, career.finished_runs, career.held) == (1000, 0, 0, True)


async def test_a_flag_withdraws_the_runs_ghosts_and_a_moderator_cannot_clear_himself(school):
    moderator = await school.office.staff("moderator")
    match = await moderator.ardoise.play("free")
    await play_round(match, 1)
    await school.caught_up()
    own = "SELECT FROM ghosts WHERE match_id = %s", [match.match_id]
    assert await school.sql(*own)
    await raise_the_flag(match)
    await school.caught_up()
    assert not await school.sql(*own)
    flag = await flag_of(moderator, moderator)
    assert [each["training"] for each in flag["sums"]] == [False, True]
    with refusal("NOT_YOURSELF"):
        await moderator.request(
            "PUT", f"/v1/staff/ardoise/flags/{flag['flag_id']}", {"state": "cleared"}
        )


async def test_a_ghosts_frozen_rating_sets_the_change_and_its_owner_keeps_his(school):
    owner, rival = await school.office.players(2)
    await school.sql("DELETE FROM ghosts")
    await play_round(await owner.ardoise.play("free"), 1)
    await school.caught_up()
    await school.sql("UPDATE ghosts SET rating = 1190")
    assert await play_round(await rival.ardoise.play("ranked"), 0) == "loss"
    await school.caught_up()
    assert [await rating(owner), await rating(rival)] == [1000, 1000 - 12]


async def test_a_player_sees_his_sums_and_a_moderator_his_rate_of_best_orders(school):
    player, moderator = await school.office.player(), await school.office.staff("moderator")
    await school.run(player, "wl")
    progress = await player.request("GET", "/v1/ardoise/progress")
    totals = [sum(kind[figure] for kind in progress["sums"]) for figure in ("asked", "right")]
    assert (totals, [each["rating"] for each in progress["ratings"]]) == ([2, 1], [1006, 988])
    await school.sql(
        "UPDATE ratings SET face_offs = 40, best_orders = 38, by_chance = 4 WHERE account_id = %s",
        [player.account_id],
    )
    top = (await moderator.request("GET", "/v1/staff/ardoise/order-rates"))["players"][0]
    assert (top["name"], top["best_percent"], top["chance_percent"]) == (player.name, 95, 10)


async def test_prizes_wait_for_a_winners_open_flag_and_pass_over_a_banned_player(school):
    year = school.year() + 1
    await school.go_to(year, 9, 29, 12, 0)
    moderator = await school.office.staff("moderator")
    players = banned, idle, busy, flagged = [await school.office.player() for _ in range(4)]
    for player in players:
        match = await school.run(player, "l")
    await school.cheat(match)
    for player, figures in zip(players, [(1300, 9), (1100, 9), (1100, 10), (1200, 9)], strict=True):
        await school.sql(
            "UPDATE ratings SET finished_runs = 2, rating = %s, combats = %s WHERE account_id = %s",
            [*figures, player.account_id],
        )
    await sanction(moderator, banned, "ban")

    async def without_him():
        return await table(idle) == [(busy.name, 1100, 150), (idle.name, 1100, 100)]

    await eventually(without_him)
    # A ban that has run out unnoticed, and one that never will.
    await school.sql("UPDATE careers SET barred = true WHERE account_id = %s", [idle.account_id])
    await school.office.sql("UPDATE sanctions SET ends_at = NULL")
    await school.go_to(year, 10, 2, 12, 0)
    # Days are swept as often as the season, so three of them outlast one round of its sweep.
    for day in ("1999-01-01", "1999-01-02", "1999-01-03"):
        await school.sql("INSERT INTO days VALUES (%s, 0, '', '')", [day])
        await eventually(lambda: school.sql("SELECT WHERE (SELECT bool_and(closed) FROM days)"))
    assert not (await busy.request("GET", f"/v1/ardoise/seasons/{year}-09"))["closed"]
    flag = await flag_of(moderator, flagged)
    await moderator.request(
        "PUT", f"/v1/staff/ardoise/flags/{flag['flag_id']}", {"state": "cleared"}
    )
    for player, prize in ((flagged, 150), (busy, 100), (idle, 60)):
        await until_credits(player, prize)
