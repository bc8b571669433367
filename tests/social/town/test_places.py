from kermesse_core.ids import new_id
from tests.social.town.folk import (
    HOUR,
    MINUTE,
    SECOND,
    arrived,
    buy,
    get,
    next_line,
    profile,
    say,
    texts,
    travel,
)
from tests.support.problems import refusal
from tests.support.waiting import eventually


async def way_to(player, place):
    return next(p for p in (await get(player, "town"))["places"] if p["place"] == place)[
        "travel_ms"
    ]


async def test_a_traveller_stays_in_the_old_chat_until_the_server_moves_him_across_a_restart(
    crowd, stack, mayor
):
    traveller, neighbour, mechanic = await crowd.players(3)
    await mayor.bring("mechanic", mechanic)
    socket = await crowd.socket(traveller.token)
    journey = await travel(traveller, "mechanic")
    assert (journey["place"], journey["arrives_at"] - journey["left_at"]) == ("yard", 3 * MINUTE)

    await stack.kill("social")
    await mayor.advance_to(journey["arrives_at"] - 30 * SECOND)
    assert (await travel(traveller, "mechanic"))["arrives_at"] == journey["arrives_at"]
    await say(mechanic, "place", "In the garage")
    await say(neighbour, "place", "In the yard")
    assert (await next_line(socket))["text"] == "In the yard"

    await mayor.advance_to(journey["arrives_at"])
    await arrived(traveller, "mechanic")
    while (await socket.next("news"))["topic"] != "town":
        pass
    assert (await texts(traveller, "place"))[0] == "In the garage"

    async def hears_the_garage():
        await say(mechanic, "place", new_id())
        await say(traveller, "circle", "Anything?")
        return (await next_line(socket))["scope"] == "place"

    await eventually(hears_the_garage)
    assert (await profile(neighbour, traveller))["person"]["place"] == "mechanic"


async def test_the_shop_is_reached_at_once_and_a_journey_can_be_called_off(crowd, mayor):
    player = await crowd.player()
    assert (await travel(player, "shop"))["place"] == "shop"
    assert (await travel(player, "bar"))["destination"] == "bar"
    assert (await travel(player, "shop"))["destination"] == ""
    with refusal("PLACE_CLOSED"):
        await travel(player, "jail")
    with refusal("PLACE_NOT_FOUND"):
        await travel(player, "moon")

    async def is_listed():
        people = (await get(player, "places/shop/people"))["people"]
        return player.name in [person["name"] for person in people]

    await eventually(is_listed)


async def test_the_speed_buff_halves_a_journey_even_one_in_hand(crowd):
    player = await crowd.player()
    await travel(player, "temple")
    await buy(player, "speed")
    town = await get(player, "town")
    assert town["arrives_at"] - town["left_at"] == 2 * MINUTE
    assert await way_to(player, "sheriff") == 90 * SECOND


async def test_a_vip_day_costs_100_gold_and_makes_travel_instant_until_it_ends(crowd, mayor):
    player = await crowd.player()
    with refusal("INSUFFICIENT_FUNDS", currency="gold", needed=100, balance=0):
        await buy(player, "vip")
    await player.top_up("gold", 130)
    before = await mayor.now()
    await buy(player, "vip")
    ends = (await get(player, "town"))["vip_until"]
    assert before <= ends - 24 * HOUR <= await mayor.now()
    assert (await player.wallet()).balances.gold == 30

    await mayor.advance_to(ends - MINUTE)
    assert (await travel(player, "temple"))["place"] == "temple"
    assert (await profile(player, player))["person"]["vip"]
    await mayor.advance_to(ends)
    assert (await travel(player, "sheriff"))["place"] == "temple"
    assert not (await profile(player, player))["person"]["vip"]
