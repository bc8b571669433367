"""Short tournaments of the organiser's, through the gateway."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from kermesse_core.instants import DAY, HOUR, MINUTE
from kermesse_sdk import Problem
from kermesse_sdk.filya import FILYA
from kermesse_sdk.tournaments import Prize
from tests.matchmaking import contest
from tests.matchmaking.contest import PAIRS, announce, entrants, format_of, names, visitors
from tests.matchmaking.residents import befriend, make_vip, put
from tests.support.players import PASSWORD, gather_crowd, new_name, play_out, silver, spend
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def organiser(stack):
    async with gather_crowd(stack) as crowd:
        yield await crowd.staff("organiser")


async def logged(stack, target):
    rows = await stack.sql(
        "social", "SELECT action FROM staff_log WHERE target = %s ORDER BY number", [target]
    )
    return [action for (action,) in rows]


async def test_the_regular_windows_are_saturday_and_sunday_from_20_to_22_in_moscow(organiser):
    current = await organiser.tournaments.current()
    for weekday, mode in (("saturday", contest.SINGLE), ("sunday", PAIRS)):
        event = [each for each in current if each.tournament_id.startswith(weekday)][-1]
        opens = datetime.fromtimestamp(event.opens_at / 1000, ZoneInfo("Europe/Moscow"))
        assert f"{opens:%A %H:%M}".lower() == f"{weekday} 20:00"
        assert event.closes_at - event.opens_at == 2 * HOUR
        usual = {"matches": 10, "replays": 2, "house_wait_ms": MINUTE}
        assert event.format == format_of(mode, (10_000, 5000, 3000), **usual)


async def test_a_player_registers_in_the_hall_and_plays_only_in_the_window(crowd, organiser):
    cup = await announce(organiser, opens_in=DAY)
    outsider, [player] = await crowd.player(), await visitors(crowd, 1)
    with refusal("WRONG_PLACE", place="tournament"):
        await outsider.tournaments.register(cup)
    with refusal("NOT_REGISTERED"):
        await player.tournaments.ask_for_seat(cup)
    views = await asyncio.gather(*(player.tournaments.register(cup) for _ in range(3)))
    assert {(view.tournament.teams, view.tournament.registered) for view in views} == {(1, True)}
    with refusal("TOURNAMENT_NOT_OPEN", opens_at=views[0].tournament.opens_at):
        await player.tournaments.ask_for_seat(cup)
    assert (await player.tournaments.withdraw(cup)).tournament.teams == 0
    assert (await organiser.tournaments.end(cup)).state == "cancelled"
    with refusal("TOURNAMENT_CLOSED"):
        await player.tournaments.register(cup)


async def test_a_partner_is_a_friend_in_the_hall_who_accepts(crowd, organiser):
    cup = await announce(organiser, PAIRS)
    ann, bob, cat = await visitors(crowd, 3)
    with refusal("PARTNER_NEEDED"):
        await ann.tournaments.register(cup)
    with refusal("NOT_FRIENDS"):
        await ann.tournaments.offer_partnership(cup, bob.account_id)
    for friend in (bob, cat):
        await befriend(ann, friend)
        sent = await ann.tournaments.offer_partnership(cup, friend.account_id)
    assert (sent.team, names(*sent.invited)) == (None, names(bob, cat))
    assert (await bob.tournaments.decline_partnership(cup, ann.account_id)).invited_by == []
    await ann.tournaments.offer_partnership(cup, bob.account_id)

    await put(crowd.stack, "bar", ann)
    with refusal("PARTNER_ELSEWHERE"):
        await bob.tournaments.offer_partnership(cup, ann.account_id)
    await put(crowd.stack, "tournament", ann)
    answers = await asyncio.gather(
        *(friend.tournaments.offer_partnership(cup, ann.account_id) for friend in (bob, cat)),
        return_exceptions=True,
    )
    assert [a.reason for a in answers if isinstance(a, Problem)] == ["PARTNER_TAKEN"]
    view = await ann.tournaments.get(cup)
    assert (view.tournament.teams, len(view.team.members), view.invited) == (1, 2, [])

    ticket = await ann.tournaments.ask_for_seat(cup)
    for friend in (bob, cat):
        await friend.tournaments.withdraw(cup)
    with refusal("NOT_REGISTERED"):
        await ann.seated(ticket)


async def test_bot_accounts_play_only_where_the_organiser_lets_them_in(crowd, organiser):
    program = await (await crowd.player()).create_bot(new_name())
    await put(crowd.stack, "tournament", program)
    bot = await crowd.client(program.key)
    with refusal("PEOPLE_ONLY"):
        await bot.tournaments.register(await announce(organiser))
    view = await bot.tournaments.register(await announce(organiser, bot_accounts=True))
    assert view.team.members[0].automated


async def test_a_deal_takes_1000_silver_shows_no_vip_and_is_watched_from_the_hall(crowd, organiser):
    cup = await announce(organiser)
    *players, poor = await entrants(crowd, cup, 5)
    await make_vip(players[0])
    await spend(crowd.stack, poor, contest.PURSE - 999)
    with refusal("INSUFFICIENT_FUNDS", needed=1000, balance=999):
        await poor.tournaments.ask_for_seat(cup)
    matches = await contest.sit_down(cup, players)
    assert {await silver(player) for player in players} == {contest.PURSE - 1000}
    summary = await poor.request("GET", f"/v1/matches/{matches[0].match_id}/summary")
    assert not any(seat["vip"] for seat in summary["seats"])
    with refusal("ALREADY_PLAYED"):
        await players[0].tournaments.withdraw(cup)

    assert (await organiser.tournaments.get(cup)).in_play == []
    [listed] = (await poor.tournaments.get(cup)).in_play
    assert [seat.name for seat in listed.seats] == [player.name for player in players]
    with refusal("WRONG_PLACE", place="tournament"):
        await organiser.watch(FILYA, listed.match_id)
    await contest.may_watch(poor, listed.match_id)
    watched = (await poor.watch(FILYA, listed.match_id)).state
    assert not (watched.view.hand or watched.legal)
    await play_out(*matches)


async def test_prizes_wait_for_the_last_deal_and_a_shared_place_burns_its_remainder(
    crowd, organiser
):
    cup = await announce(organiser, prizes=(1000, 500, 302, 7))
    *players, late = await entrants(crowd, cup, 5)
    _, line = await contest.steered(crowd.stack, cup, players, contest.only_loser(3))
    ticket = await late.tournaments.ask_for_seat(cup)
    await organiser.tournaments.end(cup)
    with refusal("TOURNAMENT_CLOSED"):
        await late.seated(ticket)
    with refusal("TOURNAMENT_CLOSED"):
        await late.tournaments.ask_for_seat(cup)
    assert (await late.tournaments.get(cup)).tournament.state == "closing"

    await contest.follow(line)
    await contest.until_state(late, cup, "finished")
    assert await contest.table(late, cup) == {
        **{names(winner): (1, 100, 600) for winner in players[:3]},
        names(players[3]): (4, 10, 7),
        names(late): (0, 0, 0),
    }
    paid = [await contest.prizes_paid(player, cup) for player in (*players, late)]
    assert paid == [[("prize", 600)]] * 3 + [[("prize", 7)], []]
    burned = await crowd.stack.sql(
        "ledger",
        "SELECT amount FROM postings JOIN entries ON entries.id = entry_id"
        " WHERE entries.reference = %s AND account = 'house:burn'",
        [cup],
    )
    assert burned == [(2,)]
    [exported] = (await players[3].export())["tournaments"]
    assert (exported["team"]["place"], exported["scores"][0]["experience"]) == (4, 10)
    assert cup in [each.tournament_id async for each in late.tournaments.past()]


async def test_partners_sit_opposite_and_each_gets_the_teams_full_prize(crowd, organiser):
    cup = await announce(organiser, PAIRS, prizes=(1000, 500))
    ann, bob, cat, dan = players = await visitors(crowd, 4)
    await contest.pair_up(cup, ann, bob)
    await contest.pair_up(cup, cat, dan)
    matches, line = await contest.steered(crowd.stack, cup, players, contest.drawn)
    assert [match.state.view.seat for match in matches] == [0, 2, 1, 3]
    await contest.follow(line)
    await organiser.tournaments.end(cup)
    await contest.until_state(ann, cup, "finished")
    assert await contest.table(ann, cup) == {
        names(ann, bob): (1, 100, 750),
        names(cat, dan): (1, 100, 750),
    }
    assert {await silver(player) for player in players} == {contest.PURSE + 750}


async def test_those_who_have_their_deals_sit_in_only_where_a_table_needs_them(crowd, organiser):
    cup = await announce(organiser)
    *players, last = await entrants(crowd, cup, 5)
    await play_out(*await contest.sit_down(cup, players))
    for player in players:
        await player.tournaments.ask_for_seat(cup)

    async def all_are_scored():
        return all([(await player.tournaments.get(cup)).scores for player in players])

    await eventually(all_are_scored)
    before = await contest.table(last, cup)
    await play_out(*await contest.sit_down(cup, [last, *players[:3]]))
    assert (await players[3].latest_ticket()).state == "waiting"
    await organiser.tournaments.end(cup)
    view = await contest.until_state(players[0], cup, "finished")
    assert [score.kind for score in view.scores] == ["counted", "sat_in"]
    after = await contest.table(last, cup)
    assert all(after[names(player)][1] == before[names(player)][1] for player in players)


async def test_house_bots_fill_a_table_after_the_wait_and_within_the_budget(crowd, organiser):
    cup = await announce(organiser, matches=3, house_budget=5999, house_wait_ms=HOUR)
    [player] = await entrants(crowd, cup, 1)
    ticket = await player.tournaments.ask_for_seat(cup)
    view = await player.tournaments.get(cup)
    assert (ticket.state, view.house_bots_at) == ("waiting", ticket.created_at + HOUR)
    event = view.tournament
    sooner = replace(event.format, house_wait_ms=100)
    await organiser.tournaments.schedule(cup, sooner, event.opens_at, event.closes_at)

    # A deal that is called off gives the house its stakes back, and is not one of his.
    await contest.call_off(crowd.stack, (await player.seated(ticket)).match_id)
    match = await player.tournaments.play(FILYA, cup)
    assert [seat.name for seat in match.state.view.players] == [player.name, "", "", ""]
    await play_out(match)
    await player.tournaments.ask_for_seat(cup)

    async def scored():
        view = await player.tournaments.get(cup)
        return view.scores and view

    view = await eventually(scored)
    assert (view.tournament.house_staked, view.house_bots_at) == (3000, 0)
    assert (view.team.members[0].left, names(*view.waiting)) == (2, names(player))


async def test_a_failed_seating_leaves_the_tournament_able_to_finish(crowd, organiser):
    cup = await announce(organiser)
    broke, *players = await entrants(crowd, cup, 5)
    ticket = await broke.tournaments.ask_for_seat(cup)
    await spend(crowd.stack, broke, contest.PURSE)
    for player in players[:3]:
        await player.tournaments.ask_for_seat(cup)
    with refusal("INSUFFICIENT_FUNDS"):
        await broke.seated(ticket)
    await play_out(*await contest.sit_down(cup, players))
    await organiser.tournaments.end(cup)
    await contest.until_state(broke, cup, "finished")


async def test_a_called_off_tournament_stays_listed_for_its_entrants(crowd, organiser):
    cup = await announce(organiser, opens_in=HOUR)
    [entrant] = await entrants(crowd, cup, 1)
    await organiser.tournaments.end(cup)
    for player, states in ((entrant, ["cancelled"]), (organiser, [])):
        current = await player.tournaments.current()
        assert [each.state for each in current if each.tournament_id == cup] == states


async def test_the_table_follows_a_new_name_and_forgets_a_deleted_one(crowd, organiser):
    cup = await announce(organiser)
    renamed, deleted = await entrants(crowd, cup, 2)
    ticket = await deleted.tournaments.ask_for_seat(cup)
    name = new_name()
    await renamed.request("PUT", "/v1/me/name", {"name": name, "password": PASSWORD})
    await deleted.request("POST", "/v1/me/deletion", {"password": PASSWORD})

    async def followed():
        assert set(await contest.table(renamed, cup)) == {frozenset([name]), frozenset([""])}
        query = "SELECT name, refusal FROM tickets WHERE id = %s"
        return await crowd.stack.sql("matchmaking", query, [ticket.ticket_id]) == [("", "BARRED")]

    await eventually(followed)


async def test_an_organisers_change_is_checked_first_and_logged_once(crowd, organiser):
    now = await contest.server_now(organiser)
    usual = format_of(prizes=(10, 5))

    def put_cup(format=usual, opens_at=now, closes_at=now + HOUR, cup="checked-cup"):
        return organiser.tournaments.schedule(cup, format, opens_at, closes_at)

    for reason, wrong in [
        ("PRIZES_OUT_OF_ORDER", {"format": format_of(prizes=(5, 10))}),
        ("UNKNOWN_MODE", {"format": format_of("four")}),
        ("FIELD_OUT_OF_RANGE", {"format": format_of(prizes=(-1,))}),
        ("FIELD_REQUIRED", {"format": None}),
        ("FIELD_REQUIRED", {"format": format_of(matches=0)}),
        ("NOT_IN_FORMAT", {"format": replace(usual, prizes=(Prize(credits=1),))}),
        ("WRONG_WINDOW", {"closes_at": now - 1}),
        ("WINDOW_PASSED", {"opens_at": now - 2 * HOUR, "closes_at": now - HOUR}),
        ("INVALID_ID", {"cup": "Checked cup"}),
    ]:
        with refusal(reason):
            await put_cup(**wrong)
    assert await put_cup() == await put_cup()
    with refusal("FORMAT_FIXED", field="prizes"):
        await put_cup(replace(usual, prizes=(Prize(1, 1),)))
    assert (await put_cup(closes_at=now + 2 * HOUR)).closes_at == now + 2 * HOUR
    for _ in range(2):
        await organiser.tournaments.end("checked-cup")
    with refusal("TOURNAMENT_CLOSED"):
        await put_cup()
    await eventually(lambda: _has_logged(crowd.stack, "checked-cup", "close_tournament"))
    expected = ["schedule_tournament", "schedule_tournament", "close_tournament"]
    assert await logged(crowd.stack, "checked-cup") == expected


async def test_a_changed_window_moves_its_next_tournament_unless_someone_has_registered(
    crowd, organiser
):
    today = datetime.fromtimestamp(await contest.server_now(organiser) / 1000, ZoneInfo("UTC"))

    async def put_window(days_ahead, zone="UTC"):
        weekday = (today.weekday() + days_ahead) % 7 + 1
        body = {"weekday": weekday, "minutes": 60, "zone": zone, "format": format_of()}
        await organiser.request("PUT", "/v1/staff/windows/midweek", body)
        return await planned()

    async def planned():
        ids = [each.tournament_id for each in await organiser.tournaments.current()]
        return [each for each in ids if each.startswith("midweek")]

    with refusal("UNKNOWN_TIME_ZONE"):
        await put_window(2, "Europe")
    [first], [moved] = await put_window(2), await put_window(3)
    assert moved != first
    await entrants(crowd, moved, 1)
    assert await put_window(2) == await put_window(2) == [first, moved]
    await organiser.request("DELETE", "/v1/staff/windows/midweek")
    assert await planned() == [moved]
    await eventually(lambda: _has_logged(crowd.stack, "midweek", "remove_window"))
    assert await logged(crowd.stack, "midweek") == ["schedule_window"] * 3 + ["remove_window"]


async def _has_logged(stack, target, action):
    return action in await logged(stack, target)
