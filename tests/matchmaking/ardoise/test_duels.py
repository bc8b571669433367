"""Each way in which a duel ends, and where its credits go."""

import asyncio
from types import SimpleNamespace

import pytest

from kermesse.core.v1.matches_pb2 import CloseMatchRequest
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse_core.instants import DAY, HOUR
from kermesse_matchmaking.ardoise.duel_ends import decide
from kermesse_sdk.ardoise import commands
from tests.matchmaking.ardoise.pupils import do_focus, do_shopping, fight, play_round
from tests.matchmaking.ardoise.school import credits
from tests.social.office import sanction
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture
async def pair(school):
    players = await school.office.players(2)
    for player in players:
        await player.top_up("credits", 100)
    await school.sql("DELETE FROM ghosts")
    return players


async def accepted(pair, stake=30):
    duel = await pair[0].ardoise.challenge(pair[1].account_id, stake)
    assert await purses(pair) == [100, 100]
    answers = await asyncio.gather(*(pair[1].ardoise.accept(duel.duel_id) for _ in range(2)))
    assert [each.state for each in answers] == ["playing"] * 2
    assert await purses(pair) == [100 - stake] * 2
    return duel.duel_id


async def purses(pair):
    return [await credits(player) for player in pair]


async def ended(pair, duel_id):
    async def over():
        duel = await pair[0].ardoise.duel(duel_id)
        return duel.state == "over" and duel

    duel = await eventually(over)
    winner = [player.account_id == duel.winner_id for player in pair]
    return duel.outcome, winner.index(True) if any(winner) else None, await purses(pair)


@pytest.mark.parametrize(
    ("first", "second", "late", "expected"),
    [
        ("wlw", "ww", False, ("record", 1, [70, 130])),
        ("ww", "wll", False, ("record", 0, [130, 70])),
        ("ww", "ww", False, ("draw", None, [100, 100])),
        ("w", "ll", True, ("record", 0, [130, 70])),
        ("ll", None, True, ("forfeit", 0, [130, 70])),
        (None, "", True, ("forfeit", 1, [70, 130])),
        (None, None, True, ("cancelled", None, [100, 100])),
    ],
)
async def test_the_better_record_wins_and_the_deadline_judges_what_is_left(
    school, pair, first, second, late, expected
):
    duel_id = await accepted(pair)
    for player, verdicts in zip(pair, (first, second), strict=True):
        if verdicts is not None:
            await school.play(await player.ardoise.play_duel(duel_id), verdicts)
    if late:
        await school.office.let_pass(23 * HOUR)
        assert (await pair[0].ardoise.duel(duel_id)).state == "playing"
        await school.office.let_pass(HOUR)
    assert await ended(pair, duel_id) == expected
    if first is None:
        with refusal("DUEL_NOT_IN_PLAY"):
            await pair[0].ardoise.play_duel(duel_id)


def test_a_tie_goes_to_the_margin_and_then_to_the_right_answers():
    def winner(*records):
        fields = "wins", "losses", "margin", "right_answers"
        runs = {
            name: SimpleNamespace(
                ending="won", flagged=False, **dict(zip(fields, record, strict=True))
            )
            for name, record in zip("ab", records, strict=True)
        }
        return decide(runs, is_late=False)[1]

    assert winner((8, 1, 10, 50), (8, 1, 11, 40)) == "b"
    assert winner((8, 1, 10, 50), (8, 1, 10, 49)) == "a"


async def test_a_duel_for_nothing_has_a_winner_too(school, pair):
    duel_id = await accepted(pair, stake=0)
    await (await pair[0].ardoise.play_duel(duel_id)).send(commands.Abandon())
    assert await ended(pair, duel_id) == ("abandoned", 1, [100, 100])


async def test_abandoning_loses_whatever_the_record(school, pair):
    duel_id = await accepted(pair)
    await school.play(await pair[1].ardoise.play_duel(duel_id), "ll")
    match = await school.play(await pair[0].ardoise.play_duel(duel_id), "w")
    await match.send(commands.Abandon())
    assert await ended(pair, duel_id) == ("abandoned", 1, [70, 130])


async def test_a_flagged_run_wins_no_stake(school, pair):
    duel_id = await accepted(pair)
    await school.cheat(await school.play(await pair[0].ardoise.play_duel(duel_id), "w"))
    await school.play(await pair[1].ardoise.play_duel(duel_id), "ll")
    assert await ended(pair, duel_id) == ("flagged", 1, [70, 130])


async def test_a_challenge_is_declined_withdrawn_lapses_or_finds_no_credits(school, pair):
    ann, bob = pair

    async def challenge():
        return (await ann.ardoise.challenge(bob.account_id, 100)).duel_id

    for player, outcome in ((bob, "declined"), (ann, "withdrawn")):
        duel_id = await challenge()
        await player.ardoise.decline(duel_id)
        assert await ended(pair, duel_id) == (outcome, None, [100, 100])
    duel_id = await challenge()
    assert (await bob.ardoise.career()).duels_waiting == 1
    await school.office.let_pass(DAY)
    with refusal("CHALLENGE_CLOSED"):
        await bob.ardoise.accept(duel_id)
    assert await ended(pair, duel_id) == ("lapsed", None, [100, 100])

    duel_id, third = await challenge(), await school.office.player()
    await third.top_up("credits", 1)
    await third.ardoise.accept((await ann.ardoise.challenge(third.account_id, 1)).duel_id)
    await bob.ardoise.accept(duel_id)
    assert await ended(pair, duel_id) == ("unfunded", None, [99, 100])


async def test_a_challenge_says_why_it_is_refused(school, pair):
    ann, bob = pair
    poor = await school.office.player()
    await poor.request("PUT", f"/v1/me/blocks/{bob.account_id}", {})
    duel_id = (await ann.ardoise.challenge(poor.account_id, 5)).duel_id
    for reason, attempt in {
        "NOT_YOURSELF": ann.ardoise.challenge(ann.account_id),
        "ACCOUNT_NOT_FOUND": ann.ardoise.challenge("nobody"),
        "BLOCKED": bob.ardoise.challenge(poor.account_id),
        "ALREADY_CHALLENGED": poor.ardoise.challenge(ann.account_id),
        "FIELD_OUT_OF_RANGE": ann.ardoise.challenge(bob.account_id, 10_001),
        "INSUFFICIENT_FUNDS": poor.ardoise.accept(duel_id),
        "NOT_CHALLENGED": ann.ardoise.accept(duel_id),
        "DUEL_NOT_FOUND": bob.ardoise.accept(duel_id),
        "DUEL_NOT_IN_PLAY": ann.ardoise.play_duel(duel_id),
    }.items():
        with refusal(reason):
            await attempt


async def test_both_meet_the_same_sums_offers_and_ghosts_and_neither_his_own(school, pair):
    ann, bob = pair
    stranger = await school.office.player()
    for player in (ann, bob, stranger):
        await player.ardoise.set_ghost_privacy("named")
        await play_round(await player.ardoise.play("free"), 1)
    await school.caught_up()
    duel_id = await accepted(pair)
    await school.sql("DELETE FROM ghosts")
    met = []
    for player in pair:
        match = await player.ardoise.play_duel(duel_id)
        await do_focus(match, 1)
        offers = match.state.view.you.offers
        await do_shopping(match)
        await fight(match)
        you = match.state.view.you
        met.append((you.marks[0].text, offers, you.opponent))
    assert met[0] == met[1] and you.opponent.name == stranger.name


async def test_a_rivals_record_waits_for_the_end_and_his_combats_for_his_consent(school, pair):
    ann, bob = pair
    duel_id = await accepted(pair)
    path = f"/v1/ardoise/duels/{duel_id}/combat"
    await ann.ardoise.set_ghost_privacy("named")
    await school.play(await ann.ardoise.play_duel(duel_id), "ww")
    rival = (await bob.ardoise.duel(duel_id)).rival
    assert (rival.finished, rival.wins, rival.match_id) == (True, 0, "")
    with refusal("REPORTS_PRIVATE"):
        await bob.request("GET", path, round=1)
    await school.play(await bob.ardoise.play_duel(duel_id), "ll")
    assert (await bob.request("GET", path, round=2))["fought"]["fight"]["report"][
        "verdict"
    ] == "win"
    with refusal("REPORTS_PRIVATE"):
        await ann.request("GET", path, round=1)


async def test_a_jailed_challenger_loses_his_challenge_and_no_credits(school, pair):
    ann, bob = pair
    duel_id = (await ann.ardoise.challenge(bob.account_id, 30)).duel_id
    await sanction(await school.office.staff("moderator"), ann, "jail")
    with refusal("CHALLENGE_CLOSED"):
        await bob.ardoise.accept(duel_id)
    assert await ended(pair, duel_id) == ("withdrawn", None, [100, 100])
    with refusal("JAILED"):
        await ann.ardoise.start("free")


async def test_a_voided_run_cancels_its_duel(school, pair):
    duel_id = await accepted(pair)
    match = await school.play(await pair[0].ardoise.play_duel(duel_id), "w")
    voiding = CloseMatchRequest(match_id=match.match_id, reason="voided")
    await MatchesStub(school.office.peers.channel("battle")).CloseMatch(voiding)
    assert await ended(pair, duel_id) == ("cancelled", None, [100, 100])


async def test_a_duel_whose_stakes_support_returned_still_ends_and_pays_nothing(school, pair):
    duel_id, support = await accepted(pair), await school.office.staff("support")
    await support.request("POST", "/v1/staff/books/voids", {"match_id": duel_id, "reason": "Stuck"})
    match = await school.play(await pair[0].ardoise.play_duel(duel_id), "w")
    await match.send(commands.Abandon())
    assert await ended(pair, duel_id) == ("abandoned", 1, [100, 100])


async def test_an_outage_puts_the_deadline_off_for_a_player_who_has_not_begun(school, pair):
    duel_id = await accepted(pair)
    deadline = (await pair[1].ardoise.duel(duel_id)).deadline
    await school.play(await pair[0].ardoise.play_duel(duel_id), "ll")
    # As the heartbeat would record it, but for no match.
    outage = "INSERT INTO outages VALUES (-1, %s, %s)", [deadline - HOUR, deadline + HOUR]
    await school.office.site.sql("battle", *outage)

    async def is_put_off():
        return (await pair[1].ardoise.duel(duel_id)).deadline >= deadline + 2 * HOUR

    await eventually(is_put_off)
    await school.office.let_pass(DAY + HOUR)
    await school.play(await pair[1].ardoise.play_duel(duel_id), "ww")
    assert await ended(pair, duel_id) == ("record", 1, [70, 130])


async def test_the_ghosts_are_drawn_around_the_mean_of_the_two_ratings(school, pair):
    owners = await school.office.players(3)
    for owner in owners:
        await owner.ardoise.set_ghost_privacy("named")
    await school.run(pair[0], "l")
    await school.sql("UPDATE ratings SET rating = 1600 WHERE account_id = %s", [pair[0].account_id])
    await school.sql("DELETE FROM ghosts")
    for owner, rating in zip(owners, (1000, 1300, 1600), strict=True):
        await school.sql(
            "INSERT INTO ghosts (round, day, wins, losses, rating, account_id, match_id, slate)"
            " VALUES (1, '', 0, 0, %s, %s, '', '[null, null, null, null, null, null, null, null]')",
            [rating, owner.account_id],
        )
    match = await pair[1].ardoise.play_duel(await accepted(pair))
    await play_round(match, 1)
    assert match.state.view.you.opponent.name == owners[1].name
