import pytest

from kermesse_sdk.filya import FILYA
from tests.social.town.folk import buy, get, item_of, put
from tests.support.players import play_out, silver, spend
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture
async def edit(mayor):
    """`await edit(name, old, new)` replaces a ruleset, which is restored after the test."""

    async def replace(name, old, new, **more):
        stored = await get(mayor, f"staff/rulesets/{name}")
        assert old in stored["text"]
        body = {"text": stored["text"].replace(old, new, 1), "revision": stored["revision"]}
        return await put(mayor, f"staff/rulesets/{name}", **body | more)

    yield replace
    for name in ("town", "filya"):
        revision = (await get(mayor, f"staff/rulesets/{name}"))["revision"]
        restored = await put(mayor, f"staff/rulesets/{name}", text="", revision=revision)
        assert not restored["replaced"]


async def test_a_new_price_is_checked_applied_logged_and_kept_across_a_restart(
    crowd, stack, mayor, edit
):
    buyer = await crowd.player()
    dearer = ("town", '"speed", price = 150', '"speed", price = 175')
    checked = await edit(*dearer, check_only=True)
    assert checked["changes"] == [{"path": "items.speed.price", "before": "150", "after": "175"}]
    assert (await item_of(buyer, "speed"))["price"] == 150

    applied = await edit(*dearer)
    with refusal("RULESET_CHANGED", revision=applied["revision"]):
        await edit("town", "gift = 10", "gift = 11", revision=checked["revision"])
    await stack.kill("social")
    with refusal("PRICE_CHANGED", price=175):
        await buy(buyer, "speed", price=150)
    await buy(buyer, "speed", price=175)
    assert await silver(buyer) == 825

    async def is_logged():
        return "150 → 175" in str(await get(mayor, "staff/log"))

    await eventually(is_logged)


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("town", "0, 100, 300", "0, 300, 300", "start at 0 and rise"),
        ("town", "price = 150", "price = -1", "price"),
        ("town", "[levels]", "[levels", "line"),
        ("filya", "entry = 100", "entri = 100", "entr"),
    ],
)
async def test_a_wrong_ruleset_is_refused_with_its_cause(mayor, edit, name, old, new, complaint):
    with refusal("INVALID_RULESET") as caught:
        await edit(name, old, new)
    assert complaint in caught.value.params["detail"]
    assert not (await get(mayor, f"staff/rulesets/{name}"))["replaced"]


async def test_a_deal_keeps_its_ruleset_and_the_next_gets_the_new_one(crowd, edit):
    (player, _), matches = await crowd.table("two")
    await edit("filya", "entry = 100", "entry = 70")
    await play_out(*matches)
    played = await get(player, f"matches/{matches[0].match_id}/replay")
    offered = await get(player, "games/filya")
    assert [each["ruleset"]["silver"]["entry"] for each in (played, offered)] == [100, 70]


async def test_a_waiting_player_is_not_seated_at_a_stake_that_has_risen(crowd, edit):
    early, late = await crowd.players(2)
    ticket = await early.open_table(FILYA, "two")
    await edit("filya", "entry = 100", "entry = 300")

    async def matchmaking_knows():
        with refusal("INSUFFICIENT_FUNDS") as refused:
            await poor.open_table(FILYA, "two")
        return refused.value.params["needed"] == 300

    poor = await crowd.player()
    await spend(crowd.stack, poor, 1000)
    await eventually(matchmaking_knows)
    await late.request("POST", "/v1/filya/tickets", {"table_id": ticket.table_id})
    with refusal("PRICE_CHANGED", price=300):
        await early.seated(ticket)
    assert [await silver(each) for each in (early, late)] == [1000, 1000]


async def test_new_thresholds_and_goals_show_in_the_profile_at_once(crowd, edit):
    player = await crowd.player()
    await edit("town", "0, 100, 300", "0, 40, 300")
    await edit("town", '"level", goal = 5', '"level", goal = 1')
    assert (await player.me()).level_to == 40
    listed = (await get(player, "me/achievements"))["achievements"]
    assert [each["key"] for each in listed if each["earned_at"]] == ["level_5"]
