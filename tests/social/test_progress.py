from importlib import resources

import msgspec
import pytest

from kermesse.core.v1.matches_pb2 import MatchFinished, Result, Seat, Summary
from kermesse.social.v1.profiles_pb2 import GetProfileRequest, ListAchievementsRequest
from kermesse.social.v1.profiles_pb2_grpc import ProfilesStub
from kermesse_core.bus import NEWS, News
from kermesse_core.rulesets import RulesetError
from kermesse_core.service import Service, running
from kermesse_core.settings import Settings
from kermesse_social import ruleset
from kermesse_social.progress.levels import standing
from kermesse_social.service import SERVICE as SOCIAL
from tests.social.support import open_town
from tests.support.servers import free_port
from tests.support.waiting import eventually

BUILT_IN = (resources.files("kermesse_social") / "town.toml").read_text()


async def build_nothing(process):
    pass


GAME_SERVICE = Service("cards", Settings, build_nothing, ("kermesse_core",))


@pytest.mark.parametrize(
    ("experience", "expected"),
    [
        (0, (1, 0, 0, 100)),
        (99, (1, 0, 0, 100)),
        (100, (2, 0, 100, 300)),
        (66_599, (36, 0, 63_000, 66_600)),
        (66_600, (37, 0, 66_600, 76_600)),
        (76_600, (37, 1, 76_600, 86_600)),
        (1_000_000, (37, 93, 996_600, 1_006_600)),
    ],
)
def test_37_levels_are_followed_by_prestige_without_end(experience, expected):
    assert standing(experience, ruleset.load(None).levels) == expected


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("0, 100, 300", "0, 300, 300", "start at 0 and rise"),
        ("0, 100, 300", "1, 100, 300", "start at 0 and rise"),
        ("0, 100, 300", "0, 300", "thresholds"),
        ("prestige_step = 10_000", "prestige_step = 0", "prestige_step"),
        ("silver = 1_000", "silver = -1", "silver"),
        ("silver = 1_000", "silver = 1_000\ngold = 5", "gold"),
        ("version = 1", "version = 2", "version"),
    ],
)
def test_a_wrong_town_ruleset_is_refused_by_name(tmp_path, old, new, complaint):
    (tmp_path / "town.toml").write_text(BUILT_IN.replace(old, new))
    with pytest.raises(RulesetError, match=complaint):
        ruleset.load(tmp_path)


@pytest.mark.parametrize(
    ("silver", "lines"), [(250, [("welcome", "welcome", "silver", 250)]), (0, [])]
)
async def test_the_organiser_sets_the_starting_silver(servers, tmp_path, silver, lines):
    (tmp_path / "town.toml").write_text(BUILT_IN.replace("silver = 1_000", f"silver = {silver}"))
    async with open_town(servers, rulesets=tmp_path) as town:
        assert await town.statement(await town.sign_up("Newcomer")) == lines


async def finish(game, *earnings):
    summary = Summary(
        seats=[Seat(account_id=account_id) for account_id, _ in earnings],
        results=[Result(experience=earned) for _, earned in earnings],
    )
    async with game.backend.db.transaction() as tx:
        await game.backend.outbox.add(tx, MatchFinished(summary=summary))


async def test_each_finished_match_gives_its_experience_once_and_tells_the_player(servers):
    async with open_town(servers) as town:
        winner, loser = await town.sign_up("Winner"), await town.sign_up("Loser")
        game = await town.start(GAME_SERVICE)
        news = []

        async def hear(message):
            news.append(msgspec.msgpack.decode(message, type=News))

        async def winner_has(experience):
            return (await town.me(winner)).experience == experience

        await game.bus.listen(NEWS, hear)
        await eventually(lambda: game.bus.connected)
        await game.bus.flush()
        await finish(game, (winner.account_id, 200), ("", 100), (loser.account_id, 0))
        await eventually(lambda: winner_has(200))
        assert await eventually(lambda: news) == [News([winner.account_id], "me", "")]

        # A replica that starts later reads the same feed.
        async with running(SOCIAL, await town.site.settings(SOCIAL, grpc_port=free_port())):
            await finish(game, (loser.account_id, 10), (winner.account_id, 100))
            await eventually(lambda: winner_has(300))
        assert (await town.me(winner)).level == 3
        assert (await town.me(loser)).experience == 10


async def test_feats_earn_achievements_a_vip_earns_double_and_a_trial_pays_once_a_day(servers):
    async with open_town(servers) as town:
        player = await town.sign_up("Player")
        game = await town.start(GAME_SERVICE)
        profiles = ProfilesStub(town.peers.channel("social", await town.caller(player)))
        asked = GetProfileRequest(account_id=player.account_id)
        moscow_midnight = 1_800_046_800_000
        played = 0

        async def experience_after(at=0, vip=False, feats=(), **result):
            nonlocal played
            played += 1
            summary = Summary(
                game="filya",
                finished_at=at,
                seats=[Seat(account_id=player.account_id, vip=vip)],
                results=[Result(feats=["finished", *feats], **result)],
            )
            async with game.backend.db.transaction() as tx:
                await game.backend.outbox.add(tx, MatchFinished(summary=summary))

            async def counted():
                return (await profiles.GetProfile(asked)).matches == played

            # A profile is read in several queries, so the one that saw the count may be half old.
            await eventually(counted)
            return (await profiles.GetProfile(asked)).experience

        trial = {"experience": 100, "daily": "npc_abbot", "feats": ["npc_abbot"]}
        assert await experience_after(experience=50, vip=True) == 100
        assert await experience_after(moscow_midnight - 2, **trial) == 200
        assert await experience_after(moscow_midnight - 1, **trial) == 200
        assert await experience_after(moscow_midnight, **trial) == 300
        assert await experience_after(feats=["zero"] * 49) == 300
        assert await experience_after(feats=["zero"]) == 1300
        assert await experience_after(feats=["zero"]) == 1300

        listed = (await profiles.ListAchievements(ListAchievementsRequest())).achievements
        earned = {each.key for each in listed if each.earned_at}
        assert earned == {"first_deal", "abbot", "first_zero", "skunk", "level_5"}
        assert [(a.progress, a.goal) for a in listed if a.key == "regular"] == [(7, 100)]


async def test_a_deck_wears_in_any_finished_deal_and_in_no_other_game(servers):
    async with open_town(servers) as town:
        player = await town.sign_up("Player")
        game = await town.start(GAME_SERVICE)
        await town.sql(
            "INSERT INTO belongings VALUES (%s, 'gzhel', 'deck', 100, true)", [player.account_id]
        )
        seat = Seat(account_id=player.account_id, deck="gzhel")
        async with game.backend.db.transaction() as tx:
            for name, result in [
                ("filya", Result(in_person=False)),
                ("filya", Result(voided=True)),
                ("boufbowl", Result(experience=10)),
            ]:
                summary = Summary(game=name, seats=[seat], results=[result])
                await game.backend.outbox.add(tx, MatchFinished(summary=summary))

        async def all_are_counted():
            return (await town.me(player)).experience == 10

        await eventually(all_are_counted)
        assert await town.sql("SELECT remaining FROM belongings") == [(99,)]
