"""Commands, concurrency, secrets and storage, on the game of Bids."""

import asyncio
import dataclasses
import hashlib
import json

import msgspec
import pytest

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.ledger.v1 import ledger_pb2
from kermesse_bids import game as bids
from kermesse_core import ledger
from kermesse_core.errors import Unavailable
from kermesse_core.matches import store
from kermesse_core.matches.game import Close, Joined, Line, Payment, Seat
from kermesse_core.matches.naming import TOO_LARGE, Push, new_match_id, push_subject
from kermesse_ledger.service import SERVICE as LEDGER
from tests.core.booth import open_booth, view
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def booth(servers):
    async with open_booth(servers) as booth:
        await booth.start(LEDGER)
        await booth.worker()
        booth.one, booth.two = await booth.replica(), await booth.second_replica()
        yield booth


async def pushes_of(replica, match_id):
    heard = []

    async def hear(message):
        heard.append(msgspec.msgpack.decode(message, type=Push))

    await replica.process.bus.listen(push_subject(match_id), hear)
    await replica.process.bus.flush()
    return heard


async def stake(booth, match_id, players):
    def entry(kind, moves, **more):
        postings = [
            ledger_pb2.Posting(account=account, currency="silver", amount=amount, reason=kind)
            for account, amount in moves
        ]
        return ledger_pb2.Entry(
            key=f"{kind}:{match_id}", kind=kind, reference=match_id, postings=postings, **more
        )

    wallets = [(ledger.player(who), 10) for who in players]
    stakes = [*((wallet, -10) for wallet, _ in wallets), (ledger.escrow(match_id), 20)]
    for each in (
        entry("welcome", [(ledger.house("mint"), -20), *wallets]),
        entry("stake", stakes, escrow=ledger_pb2.ESCROW_ACTION_STAKE),
    ):
        assert not (await booth.one.process.backend.ledger.post(each)).refusal


async def received(booth, match_id, kind):
    return await booth.site.sql(
        "ledger",
        """
        SELECT account, amount FROM postings JOIN entries ON entries.id = entry_id
        WHERE entries.reference = %s AND entries.kind = %s AND amount > 0 ORDER BY account
        """,
        [match_id, kind],
    )


async def test_simultaneous_orders_on_two_replicas_both_land(booth):
    matches = [await booth.one.create() for _ in range(10)]
    await asyncio.gather(*(booth.two.get(match_id) for match_id in matches))
    await asyncio.gather(
        *(booth.one.bid(match_id, "ann", 3) for match_id in matches),
        *(booth.two.bid(match_id, "bob", 7) for match_id in matches),
    )
    for match_id in matches:
        assert view(await booth.one.until_round(match_id, 2))["scores"] == [0, 1]


async def test_a_command_sent_to_both_replicas_at_once_is_applied_once(booth):
    match_id = await booth.one.create()
    replicas = [booth.one, booth.two] * 5
    answers = await asyncio.gather(*(r.bid(match_id, "ann", 3, id="same") for r in replicas))
    assert {view(answer)["bids"][0] for answer in answers} == {3}
    assert (await booth.inputs(match_id)).count("bid") == 1


async def test_a_late_repeat_does_not_undo_a_newer_command(booth):
    match_id = await booth.one.create()
    await booth.one.bid(match_id, "ann", 3, id="first")
    await booth.one.bid(match_id, "ann", 5, id="second")
    assert view(await booth.one.bid(match_id, "ann", 3, id="first"))["bids"][0] == 5


async def test_an_id_belongs_to_its_account_and_to_one_command(booth):
    match_id = await booth.one.create()
    await booth.one.bid(match_id, "ann", 3, id="1")
    with refusal("REQUEST_ID_REUSED"):
        await booth.two.bid(match_id, "ann", 4, id="1")
    await booth.one.bid(match_id, "bob", 4, id="1")
    assert (await booth.inputs(match_id)).count("bid") == 2


async def test_a_refusal_is_not_remembered(booth):
    match_id = await booth.one.create()
    with refusal("STALE_ROUND"):
        await booth.one.bid(match_id, "ann", 3, round=2, id="1")
    assert view(await booth.one.bid(match_id, "ann", 3, id="1"))["bids"][0] == 3


async def test_a_replica_with_a_stale_cache_neither_refuses_nor_shows_from_it(booth):
    refusing, showing = await booth.one.create(), await booth.one.create()
    for match_id in (refusing, showing):
        await booth.two.bid(match_id, "ann", 3)
        await booth.two.bid(match_id, "bob", 4)
        await booth.two.until_round(match_id, 2)
    assert view(await booth.one.bid(refusing, "ann", 6, round=2))["bids"][0] == 6
    assert view(await booth.one.get(showing))["round"] == 2


async def test_creating_a_match_again_changes_nothing(booth):
    match_id = await booth.one.create()
    before = await booth.one.bid(match_id, "ann", 3)
    await booth.two.create(match_id=match_id)
    after = await booth.two.get(match_id)
    assert (after.view, after.seed_digest) == (before.view, before.seed_digest)


async def test_an_abandoned_id_never_starts_and_a_started_match_cannot_be_abandoned(booth):
    async def abandon(match_id):
        answer = await booth.two.stub().AbandonMatch(pb.AbandonMatchRequest(match_id=match_id))
        return not answer.started

    started, late = await booth.one.create(), new_match_id("bids")
    assert [await abandon(match_id) for match_id in (started, late, late)] == [False, True, True]
    await booth.one.bid(started, "ann", 3)
    with refusal("MATCH_NOT_FOUND"):
        await booth.one.create(match_id=late)
    with refusal("MATCH_NOT_FOUND"):
        await booth.one.stub().InspectMatch(pb.InspectMatchRequest(match_id=late))


async def test_each_audience_gets_its_own_part_of_a_push(booth):
    match_id = await booth.one.create(host_id="hal")
    heard = await pushes_of(booth.two, match_id)
    await booth.one.bid(match_id, "ann", 8)
    push = await eventually(lambda: next((p for p in heard if b"ready" in p.parts["bob"]), None))
    parts = {who: json.loads(part) for who, part in push.parts.items()}
    assert {who: part["view"]["bids"][0] for who, part in parts.items()} == {
        "ann": 8,
        "bob": None,
        "hal": 8,
    }
    assert [record["what"] for record in parts["bob"]["records"]] == ["ready"]
    assert [record["what"] for record in parts["hal"]["records"]] == ["ready", "bid"]
    assert push.public is None


async def test_a_part_past_64_kib_is_pushed_as_its_seq_alone(booth):
    class Wordy(bids.Bids):
        def legal(self, state, actor):
            return [*super().legal(state, actor)] * (300 if actor.seat == 0 else 1)

    wordy = await booth.second_replica(game=dataclasses.replace(bids.BIDS, make=Wordy))
    match_id = await wordy.create()
    heard = await pushes_of(booth.one, match_id)
    await wordy.bid(match_id, "bob", 8)
    await eventually(lambda: heard)
    await wordy.stop()
    assert heard[-1].parts["ann"] == TOO_LARGE
    assert json.loads(heard[-1].parts["bob"])["seq"] == heard[-1].seq


async def test_a_stranger_can_neither_play_nor_watch_nor_replay(booth):
    match_id = await booth.one.create()
    eve = booth.one.stub("eve")
    with refusal("NOT_SEATED"):
        await booth.one.bid(match_id, "eve", 1)
    with refusal("NO_SPECTATORS"):
        await booth.one.get(match_id, "eve")
    with refusal("NO_SPECTATORS"):
        await eve.GetSummary(pb.GetSummaryRequest(match_id=match_id))
    await booth.one.play_out(match_id)
    with refusal("NO_REPLAY"):
        await eve.GetReplay(pb.GetReplayRequest(match_id=match_id))


async def test_each_match_has_its_own_seed_shown_only_at_the_end(booth):
    first, second = await booth.one.create(), await booth.one.create()
    start = await booth.one.get(first)
    assert start.seed == ""
    assert start.seed_digest != (await booth.one.get(second)).seed_digest
    end = await booth.one.play_out(first)
    assert hashlib.sha256(bytes.fromhex(end.seed)).hexdigest() == start.seed_digest


async def test_a_settled_match_is_compacted_and_still_knows_its_commands(booth):
    match_id = await booth.one.create()
    with refusal("MATCH_NOT_FINISHED"):
        await booth.one.stub("ann").GetReplay(pb.GetReplayRequest(match_id=match_id))
    end = await booth.one.play_out(match_id)
    assert json.loads((await booth.one.settled(match_id)).carry) == {"best": 0}
    assert await booth.inputs(match_id) == []

    replay = await booth.two.stub("ann").GetReplay(pb.GetReplayRequest(match_id=match_id))
    assert [step.seq for step in replay.steps] == list(range(1, end.seq + 1))
    assert [step.command_id for step in replay.steps if step.command_id] == ["last-1", "last-2"]
    assert (await booth.two.bid(match_id, "ann", 9, round=2, id="last-2")).seq == end.seq
    with refusal("MATCH_FINISHED"):
        await booth.two.bid(match_id, "ann", 9, round=2)


async def test_the_last_step_pays_the_stakes_out_once(booth):
    match_id = new_match_id("bids")
    await stake(booth, match_id, ["ann", "bob"])
    await booth.one.create("staked", match_id)
    await booth.two.play_out(match_id)
    await booth.one.settled(match_id)
    assert await received(booth, match_id, "settlement") == [("player:ann", 20)]


async def test_closing_a_match_returns_its_stakes(booth):
    match_id = new_match_id("bids")
    await stake(booth, match_id, ["cat", "dan"])
    await booth.one.create("staked", match_id, players=["cat", "dan"])
    for replica in (booth.one, booth.two):
        assert (await replica.matches.runtime.notify(match_id, lambda _: Close("voided"))).finished
    await booth.one.settled(match_id)
    assert await received(booth, match_id, "refund") == [("player:cat", 10), ("player:dan", 10)]


async def test_a_latecomer_who_joins_can_play_on_any_replica_and_finds_it_in_his_history(booth):
    match_id = await booth.one.create()
    await booth.two.get(match_id)
    await booth.one.matches.runtime.notify(
        match_id, lambda head: Joined(len(head.seats), Seat("zoe", "Zoe"))
    )
    assert view(await booth.two.bid(match_id, "zoe", 2))["bids"] == [None, None, 2]
    listed = await booth.two.stub("zoe").ListMatches(pb.ListMatchesRequest(game="bids"))
    assert [match.match_id for match in listed.matches] == [match_id]


async def test_history_comes_in_pages_from_the_newest(booth):
    made = [await booth.one.create(players=["hugo", "iris"]) for _ in range(5)]
    found, token = [], ""
    for _ in range(3):
        request = pb.ListMatchesRequest(game="bids", page_size=2, page_token=token)
        page = await booth.two.stub("iris").ListMatches(request)
        found += [match.match_id for match in page.matches]
        token = page.next_page_token
    assert (found, token) == (made[::-1], "")


async def test_a_match_keeps_the_ruleset_that_it_began_with(booth, tmp_path):
    old = await booth.one.create()
    (tmp_path / "bids.toml").write_text("rounds = 5\nround_ms = 60000\nstake = 10\n")
    changed = await booth.second_replica(rulesets=tmp_path)
    new = await changed.create()
    assert view(await changed.get(old))["rounds"] == 2
    assert view(await booth.one.get(new))["rounds"] == 5
    await changed.stop()


async def test_a_state_of_an_older_version_is_upgraded_and_a_newer_one_is_left_alone(booth):
    match_id = await booth.one.create()
    upgrades = {1: lambda state: state | {"scores": [40, 2]}}
    newer = await booth.second_replica(
        game=dataclasses.replace(bids.BIDS, state_version=2, upgrades=upgrades)
    )
    assert view(await newer.bid(match_id, "ann", 1))["scores"] == [40, 2]
    with pytest.raises(Unavailable):
        await booth.one.get(match_id)
    await newer.matches.runtime.notify(match_id, lambda _: Close("done"))
    await newer.stop()


async def test_one_bad_row_fails_alone_in_a_shared_commit(booth):
    matches = [await booth.one.create() for _ in range(8)]
    await booth.sql(
        f"ALTER TABLE match_log ADD CONSTRAINT bad CHECK (match_id <> '{matches[4]}') NOT VALID"
    )
    answers = await asyncio.gather(
        *(booth.one.bid(match_id, "ann", 3) for match_id in matches), return_exceptions=True
    )
    await booth.sql("ALTER TABLE match_log DROP CONSTRAINT bad")
    assert [getattr(answer, "reason", "") for answer in answers] == [""] * 4 + ["INTERNAL"] + [
        ""
    ] * 3
    assert view(await booth.one.get(matches[4]))["bids"][0] == 0


async def test_a_commit_whose_reply_is_lost_is_found_by_the_retry(booth, monkeypatch):
    match_id = await booth.one.create()
    db = booth.one.process.backend.db
    value = db.value

    async def lose_reply(sql, params=None):
        answer = await value(sql, params)
        if "commit_steps" in sql:
            raise Unavailable("UNAVAILABLE")
        return answer

    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(db, "value", lose_reply)
        await booth.one.bid(match_id, "ann", 3, id="1")
    assert view(await booth.one.bid(match_id, "ann", 3, id="1"))["bids"][0] == 3
    assert (await booth.inputs(match_id)).count("bid") == 1


async def test_the_cache_keeps_to_its_bytes_and_a_match_that_left_it_plays_on(booth, monkeypatch):
    kept, first = booth.one.matches.store, await booth.one.create()
    monkeypatch.setattr(store, "MAX_CACHED_BYTES", 2 * kept._sizes[first])
    later = [await booth.one.create() for _ in range(3)]
    assert list(kept._cache) == later[1:]
    await booth.one.play_out(first)


async def test_a_reward_whose_answer_is_lost_is_paid_once_under_its_matchs_key(booth, monkeypatch):
    reward = Payment("reward", (Line("mint", -5, "won"), Line(0, 5, "won")), name="reward")
    end, post, lost = bids._end, ledger.Ledger.post, []

    async def losing_an_answer(self, entry):
        decision = await post(self, entry)
        if entry.kind == "reward" and not lost:
            lost.append(entry.key)
            raise Unavailable("UNAVAILABLE")
        return decision

    monkeypatch.setattr(bids, "_end", lambda state, _, best: end(state, [reward], best))
    monkeypatch.setattr(ledger.Ledger, "post", losing_an_answer)
    match_id = await booth.one.create()
    await booth.one.play_out(match_id)
    await booth.one.settled(match_id)
    assert lost == [f"reward:{match_id}"]
    assert await received(booth, match_id, "reward") == [("player:ann", 5)]
