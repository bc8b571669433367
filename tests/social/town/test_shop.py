import asyncio
from functools import partial

from tests.social.town.folk import (
    HOUR,
    MINUTE,
    buy,
    get,
    item_of,
    outcomes,
    profile,
    put,
    travel,
)
from tests.support.players import play_out, silver, spend
from tests.support.problems import refusal
from tests.support.waiting import eventually


async def has_left(player, item, remaining):
    async def holds():
        return (await item_of(player, item))["remaining"] == remaining

    await eventually(holds)


async def test_two_clicks_at_once_buy_one_item_and_send_one_gift(crowd):
    buyer, friend = await crowd.players(2)
    with refusal("WRONG_PLACE", place="shop"):
        await buy(buyer, "ushanka")
    await travel(buyer, "shop")
    assert (await outcomes(buy(buyer, "ushanka"), buy(buyer, "ushanka"))).count("ok") == 1
    await asyncio.gather(*(buy(buyer, "flowers", friend, id="same") for _ in range(2)))
    assert await silver(buyer) == 1000 - 300 - 50
    assert (await profile(buyer, friend))["gifts"] == [{"item": "flowers", "count": 1}]
    assert (await profile(friend, buyer))["person"]["outfit"] == "ushanka"


async def test_a_refused_purchase_gives_nothing_takes_nothing_and_counts_for_nothing(crowd, stack):
    buyer, friend = await crowd.players(2)
    with refusal("PRICE_CHANGED", price=50):
        await buy(buyer, "flowers", friend, price=49)
    with refusal("NOT_YOURSELF"):
        await buy(buyer, "flowers", buyer)
    await spend(stack, buyer, 951)
    with refusal("INSUFFICIENT_FUNDS", needed=50, balance=49):
        await buy(buyer, "flowers", friend)
    assert (await silver(buyer), (await item_of(buyer, "flowers"))["left_today"]) == (49, 10)
    assert (await profile(buyer, friend))["gifts"] == []


async def test_ten_gifts_and_three_fireworks_a_day_until_moscow_midnight(crowd, mayor):
    giver, friend = await crowd.players(2)
    await mayor.start_a_day()
    gift = partial(buy, giver, "gingerbread", friend)
    assert await outcomes(*(gift() for _ in range(9))) == ["ok"] * 9
    assert await outcomes(gift(), gift()) == ["DAILY_LIMIT", "ok"]
    fireworks = await outcomes(*(buy(giver, "firework") for _ in range(4)))
    assert fireworks == ["DAILY_LIMIT", "ok", "ok", "ok"]
    assert await silver(giver) == 1000 - 10 * 20 - 3 * 100

    midnight = await mayor.next_midnight()
    assert midnight % (24 * HOUR) == 21 * HOUR
    await mayor.advance_to(midnight - MINUTE)
    with refusal("DAILY_LIMIT", max=10, until=midnight):
        await gift()
    await mayor.advance_to(midnight)
    assert await outcomes(gift(), buy(giver, "firework")) == ["ok", "ok"]


async def test_each_joke_is_played_once_an_hour_on_someone_in_the_same_place(crowd, mayor):
    joker, butt, away = await crowd.players(3)
    await travel(away, "shop")
    with refusal("NOT_HERE"):
        await buy(joker, "kick", away)
    await buy(joker, "kick", butt)
    [line, *_] = (await get(butt, "chats/place/lines"))["lines"]
    assert (line["kind"], line["about"], line["target"]["name"]) == ("joke", "kick", butt.name)
    await buy(joker, "flick", butt)
    await mayor.advance(59 * MINUTE)
    with refusal("TOO_SOON"):
        await buy(joker, "kick", butt)
    await mayor.advance(MINUTE)
    assert (await buy(joker, "kick", butt))["state"] == "done"


async def test_a_deck_is_seen_loses_one_a_deal_and_must_be_repaired_at_zero(crowd, stack):
    owner, other = await crowd.players(2)
    for player in (owner, other):
        await travel(player, "shop")
    await owner.top_up("silver", 1000)
    await buy(owner, "gzhel")
    with refusal("NOTHING_TO_REPAIR"):
        await buy(owner, "gzhel", repair=True)

    async def deal():
        _, matches = await crowd.table("two", [owner, other])
        await play_out(*matches)
        await owner.settled(matches[0].match_id)
        return (await get(other, f"matches/{matches[0].match_id}/summary"))["seats"][0]["deck"]

    assert await deal() == "gzhel"
    await has_left(owner, "gzhel", 99)
    wear = "UPDATE belongings SET remaining = 1 WHERE account_id = %s RETURNING item"
    await stack.sql("social", wear, [owner.account_id])
    await deal()
    await has_left(owner, "gzhel", 0)
    with refusal("WORN_OUT"):
        await put(owner, "me/equipment/deck", item="gzhel")
    assert (await profile(other, owner))["deck"] == ""

    before = await silver(owner)
    await buy(owner, "gzhel", repair=True)
    deck = await item_of(owner, "gzhel")
    assert (deck["remaining"], deck["equipped"], before - await silver(owner)) == (100, True, 150)


async def test_clothes_wear_out_in_100_hours_online_then_come_off_and_are_kept(crowd, stack, mayor):
    wearer, absent = await crowd.players(2)
    for player in (wearer, absent):
        await travel(player, "shop")
        await buy(player, "sailor")
    await crowd.socket(wearer.token)
    await absent.sign_out()
    clothes = "SELECT remaining FROM belongings WHERE account_id = %s"
    seen = "SELECT FROM residents WHERE account_id = %s AND seen_clock > 0"
    await eventually(lambda: stack.sql("social", seen, [wearer.account_id]))

    await mayor.advance(99 * HOUR)

    async def nearly_worn():
        return 0 < (await item_of(wearer, "sailor"))["remaining"] <= HOUR

    await eventually(nearly_worn)
    await mayor.advance(HOUR)
    await has_left(wearer, "sailor", 0)
    kit = await item_of(wearer, "sailor")
    assert (kit["owned"], kit["equipped"]) == (True, False)
    [(left,)] = await stack.sql("social", clothes, [absent.account_id])
    assert left > 99 * HOUR


async def test_a_purchase_cut_off_before_its_charge_ends_with_the_item_and_one_charge(crowd, stack):
    buyer = await crowd.player()
    pending = "SELECT FROM purchases WHERE buyer_id = %s AND state = 'pending'"
    with stack.frozen("ledger"):
        buying = asyncio.create_task(buy(buyer, "speed"))
        await eventually(lambda: stack.sql("social", pending, [buyer.account_id]))
        assert (await get(buyer, "town"))["speed_until"] == 0
        killed = asyncio.create_task(stack.kill("social"))
        await eventually(lambda: stack.pid("social") is None)
    await asyncio.gather(killed, buying)

    async def speed_ms():
        town = await get(buyer, "town")
        return max(town["speed_until"] - town["now"], 0)

    assert 23 * HOUR < await eventually(speed_ms) <= 24 * HOUR
    assert await silver(buyer) == 850
