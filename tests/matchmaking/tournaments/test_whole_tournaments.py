"""The weekend's own tournaments, from registration to prizes, with the clock moved."""

import pytest

from kermesse_core.ids import new_id
from kermesse_core.instants import SECOND
from kermesse_sdk.filya import FILYA
from tests.matchmaking import contest
from tests.matchmaking.contest import PURSE, names, only_loser
from tests.matchmaking.residents import make_vip
from tests.support.players import silver
from tests.support.problems import refusal
from tests.support.waiting import eventually

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack().start()


class Weekend:
    async def begin(self, crowd, weekday):
        self.stack, self.admin = crowd.stack, await crowd.staff("admin")
        self.players = await contest.visitors(crowd, 4)
        now = await contest.server_now(self.admin)
        if (await self._next(weekday)).opens_at < now + 60 * SECOND:
            await self.move_clock_to((await self._next(weekday)).closes_at)
        self.event = await eventually(lambda: self._next(weekday, "coming"))
        self.cup = self.event.tournament_id
        return self

    async def _next(self, weekday, state=None):
        for each in await self.admin.tournaments.current():
            if each.tournament_id.startswith(weekday) and state in (None, each.state):
                return each
        return None

    async def move_clock_to(self, moment):
        advance = moment - await contest.server_now(self.admin)
        await self.admin.request("POST", "/v1/test/clock", {"id": new_id(), "advance_ms": advance})

    async def open(self):
        with refusal("TOURNAMENT_NOT_OPEN"):
            await self.players[0].tournaments.ask_for_seat(self.cup)
        await self.move_clock_to(self.event.opens_at + SECOND)
        await contest.until_state(self.admin, self.cup, "open")

    async def deal(self, wanted):
        return await contest.steered(self.stack, self.cup, self.players, wanted)

    async def play(self, wanted):
        await contest.follow((await self.deal(wanted))[1])

    async def play_with_first_player_cut_off(self, wanted):
        """He has one card left by then, so the bot's move changes nothing."""
        (his, other, *_), line = await self.deal(wanted)
        last = max(move for move, (match, _) in enumerate(line) if match is his)
        await contest.follow(line[:last])
        his.close()
        state = await other.until(lambda state: state.view.players[his.state.view.seat].away)
        assert state.now < state.view.deadline
        await self.move_clock_to(state.view.deadline + SECOND)
        await other.until(lambda state: state.view.move > last or state.finished)
        await contest.follow(line[last + 1 :])

    async def play_past_the_closing(self, wanted):
        await self.move_clock_to(self.event.closes_at - 20 * SECOND)
        await eventually(self._all_follow_the_clock)
        _, line = await self.deal(wanted)
        await self.move_clock_to(self.event.closes_at + SECOND)
        await contest.until_state(self.admin, self.cup, "closing")
        assert {row[2] for row in (await contest.table(self.admin, self.cup)).values()} == {None}
        await contest.follow(line)
        await contest.until_state(self.admin, self.cup, "finished")
        with refusal("TOURNAMENT_CLOSED"):
            await self.players[0].tournaments.play(FILYA, self.cup)

    async def _all_follow_the_clock(self):
        query = "SELECT offset_ms FROM clock"
        offsets = [await self.stack.sql(name, query) for name in ("social", "cards", "matchmaking")]
        return offsets[0] == offsets[1] == offsets[2]

    async def scores(self, player):
        scores = (await player.tournaments.get(self.cup)).scores
        return [(score.kind, score.experience) for score in scores]

    async def check_profiles(self, expected):
        """Ordinary and tournament experience, by player."""

        async def all_arrived():
            paths = [f"/v1/accounts/{player.account_id}" for player in self.players]
            profiles = [await self.admin.request("GET", path) for path in paths]
            assert [profile["tournament_experience"] for profile in profiles] == expected
            return True

        await eventually(all_arrived)
        verified = await self.stack.cli("ledger", "verify")
        assert verified.returncode == 0, verified.stdout


async def test_a_whole_single_tournament_with_a_tie_and_a_disconnection(crowd):
    weekend = await Weekend().begin(crowd, "saturday")
    ann, bob, cat, dan = weekend.players
    for player in weekend.players:
        await player.tournaments.register(weekend.cup)
    await weekend.open()
    await make_vip(bob)
    await weekend.play_with_first_player_cut_off(only_loser(0))
    for _ in range(9):
        await weekend.play(only_loser(3))
    await weekend.play_past_the_closing(only_loser(3))

    assert await weekend.scores(ann) == [("dropped", 0), ("replayed", 10)] + [("counted", 100)] * 9
    assert await weekend.scores(bob) == [("counted", 100)] * 10 + [("sat_in", 0)]
    assert await contest.table(ann, weekend.cup) == {
        names(bob): (1, 1000, 7500),
        names(cat): (1, 1000, 7500),
        names(ann): (3, 910, 3000),
        names(dan): (4, 190, 0),
    }
    paid = [await contest.prizes_paid(player, weekend.cup) for player in weekend.players]
    assert paid == [[("prize", 3000)], [("prize", 7500)], [("prize", 7500)], []]
    dropped = (await ann.tournaments.get(weekend.cup)).scores[0].match_id
    lines = {line.reason: line.amount async for line in ann.statement(reference=dropped)}
    assert lines in ({"entry": -1000, "horn_fine": -3000}, {"entry": -1000, "tryukha_fine": -1000})
    await weekend.check_profiles([3910, 8500, 8500, 190])
    assert (await bob.me()).experience == (await cat.me()).experience >= 1100


async def test_a_whole_pairs_tournament_with_a_tie_and_a_disconnection(crowd):
    weekend = await Weekend().begin(crowd, "sunday")
    ann, bob, cat, dan = weekend.players
    await contest.pair_up(weekend.cup, ann, bob)
    await contest.pair_up(weekend.cup, cat, dan)
    await weekend.open()
    await weekend.play_with_first_player_cut_off(contest.drawn)
    for _ in range(9):
        await weekend.play(contest.drawn)
    await weekend.play_past_the_closing(contest.drawn)

    assert await weekend.scores(ann) == [("dropped", 0), ("replayed", 50)] + [("counted", 50)] * 9
    assert await weekend.scores(bob) == [("counted", 50)] * 10 + [("sat_in", 0)]
    assert await contest.table(ann, weekend.cup) == {
        names(ann, bob): (1, 1000, 7500),
        names(cat, dan): (1, 1000, 7500),
    }
    assert [await silver(player) for player in weekend.players] == [PURSE + 7500] * 4
    await weekend.check_profiles([8000] * 4)
