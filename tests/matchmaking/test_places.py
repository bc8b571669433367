from kermesse_sdk.filya import FILYA
from tests.matchmaking.residents import make_bot, make_vip, put, set_finished
from tests.support.players import play_out, silver
from tests.support.problems import refusal


async def queues(player):
    return {q.mode: [waiter.name for waiter in q.waiting] for q in await player.lobby(FILYA)}


async def test_only_players_of_one_place_play_together(crowd):
    ann, bob, cat = await crowd.players(3)
    await put(crowd.stack, "bar", ann, cat)
    await put(crowd.stack, "temple", bob)
    assert (await ann.ask_for_seat(FILYA, "two")).place == "bar"
    assert (await bob.ask_for_seat(FILYA, "two")).state == "waiting"
    assert (await queues(cat))["two"] == [ann.name]
    match = await cat.play(FILYA, "two")
    assert [player.name for player in match.state.view.players] == [ann.name, cat.name]
    assert (await queues(bob))["two"] == [bob.name]


async def test_a_private_table_and_its_next_deal_stand_in_one_place(crowd):
    host, guest = await crowd.players(2)
    await put(crowd.stack, "bar", host)
    table_id = (await host.open_table(FILYA, "two")).table_id
    assert (await guest.table(table_id)).place == "bar"
    with refusal("WRONG_PLACE", place="bar"):
        await guest.ask_for_seat(FILYA, table_id=table_id)
    await put(crowd.stack, "bar", guest)
    matches = [await player.play(FILYA, table_id=table_id) for player in (guest, host)]
    await put(crowd.stack, "yard", guest)
    assert (await guest.ask_for_seat(FILYA, table_id=table_id)).state == "seated"
    await play_out(*matches)
    with refusal("WRONG_PLACE", place="bar"):
        await guest.ask_for_seat(FILYA, table_id=table_id)


async def test_a_waiting_ticket_ends_with_its_reason_when_its_owner_leaves(crowd):
    player = await crowd.player()
    await put(crowd.stack, "mechanic", player)
    ticket = await player.ask_for_seat(FILYA, "four")
    await player.request("PUT", "/v1/me/place", {"place": "shop"})
    with refusal("WRONG_PLACE", place="mechanic"):
        await player.seated(ticket)


async def test_one_who_has_just_moved_gets_a_ticket_for_where_he_is(crowd):
    player = await crowd.player()
    await player.ask_for_seat(FILYA, "four")
    await put(crowd.stack, "sheriff", player)
    assert (await player.ask_for_seat(FILYA, "four")).place == "sheriff"


async def test_players_are_looked_at_again_as_they_are_seated(crowd):
    gone, stays = await crowd.players(2)
    await put(crowd.stack, "mechanic", gone, stays)
    ticket = await gone.ask_for_seat(FILYA, "two")
    await put(crowd.stack, "jail", gone)
    await stays.ask_for_seat(FILYA, "two")
    with refusal("JAILED"):
        await gone.seated(ticket)
    assert (await queues(stays))["two"] == [stays.name]
    assert [await silver(player) for player in (gone, stays)] == [1000, 1000]


async def test_a_character_is_played_only_where_he_lives(crowd):
    player = await crowd.player()
    with refusal("WRONG_PLACE", place="sheriff"):
        await player.ask_for_seat(FILYA, "npc_sheriff")
    await put(crowd.stack, "sheriff", player)
    assert [mode for mode in await queues(player) if "npc" in mode] == ["npc_sheriff"]
    assert await player.play(FILYA, "npc_sheriff")


async def test_a_jailed_player_has_the_jails_games_and_no_others(crowd):
    free, jailed = await crowd.players(2)
    await put(crowd.stack, "jail", jailed)
    for mode in ("bot", "two"):
        with refusal("JAILED"):
            await jailed.ask_for_seat(FILYA, mode)
    with refusal("WRONG_PLACE", place="jail"):
        await free.ask_for_seat(FILYA, "jail_two")
    assert await jailed.play(FILYA, "jail_bot")


async def test_pro_tables_open_after_100_deals_and_to_people_only(crowd):
    player, program = await crowd.players(2)
    await set_finished(crowd.stack, player, 99)
    with refusal("TOO_FEW_MATCHES", needed=100, finished=99):
        await player.open_table(FILYA, "pro_two")
    for each in (player, program):
        await set_finished(crowd.stack, each, 100)
    await make_bot(crowd.stack, program, owner=player)
    table_id = (await player.open_table(FILYA, "pro_two")).table_id
    with refusal("PEOPLE_ONLY"):
        await program.ask_for_seat(FILYA, table_id=table_id)


async def test_a_tournaments_mode_takes_no_ordinary_ticket(crowd):
    player = await crowd.player()
    await put(crowd.stack, "tournament", player)
    for ask in (player.ask_for_seat, player.open_table):
        with refusal("TOURNAMENT_ONLY"):
            await ask(FILYA, "tournament_single")


async def test_a_player_brings_his_vip_to_the_table(crowd):
    player = await crowd.player()
    await make_vip(player)
    match = await player.play(FILYA, "bot")
    summary = await player.request("GET", f"/v1/matches/{match.match_id}/summary")
    assert [seat["vip"] for seat in summary["seats"]] == [True, False]
