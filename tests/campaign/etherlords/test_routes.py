"""The campaign service's own routes, over HTTP. tests/e2e plays whole campaigns."""

import asyncio
import base64

from msgspec.structs import replace

from bench.etherlords import USUAL
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules.generation import generate
from kermesse_core.ids import new_id
from tests.campaign.etherlords.table import plain_map
from tests.support.players import PASSWORD
from tests.support.problems import refusal
from tests.support.waiting import eventually

CAMPAIGNS = "/v1/etherlords/campaigns"


def saved(text, encoding="utf-8"):
    return base64.b64encode(text.encode(encoding)).decode()


async def create(master, **fields):
    return (await master.request("POST", CAMPAIGNS, {"name": "Spring", **fields}))["match_id"]


async def join(player, match_id, *heroes):
    return await player.request("PUT", f"{CAMPAIGNS}/{match_id}/seat", {"heroes": heroes})


async def send(player, match_id, **command):
    body = {"id": new_id(), "command": command}
    return await player.request("POST", f"/v1/matches/{match_id}/commands", body)


async def view(player, match_id):
    return (await player.request("GET", f"/v1/matches/{match_id}"))["view"]


async def listed(player, path=CAMPAIGNS, **query):
    found = await player.request("GET", path, **query)
    return {each["match_id"]: each for each in found["campaigns"]}


async def chronicle(player, match_id):
    """Its pages' records."""
    pages, page = [], {"up_to": 0, "more": True}
    while page["more"]:
        page = await player.request("GET", f"{CAMPAIGNS}/{match_id}/chronicle", after=page["up_to"])
        pages.append([entry["record"] for entry in page["entries"]])
    return pages


async def test_a_campaign_is_made_once_listed_until_it_begins_and_found_by_its_people(crowd):
    master, ann, bob = await crowd.players(3)
    asked = {"id": "once", "listed": True, "settings": {"turns": 3, "level_2": {"major": 1}}}
    match_id, again = await asyncio.gather(create(master, **asked), create(master, **asked))
    by_link = await create(master)
    assert match_id == again and list(await listed(master)) == [by_link, match_id]
    open_ones = await listed(ann, "/v1/etherlords/open-campaigns")
    assert open_ones[match_id]["turns"] == 3 and by_link not in open_ones

    joins = [join(player, match_id, "HK1", "HK2") for player in (ann, bob)]
    answers = await asyncio.gather(*joins, return_exceptions=True)
    [(loser, problem)] = [
        each for each in zip((ann, bob), answers, strict=True) if isinstance(each[1], Exception)
    ]
    winner = bob if loser is ann else ann
    assert problem.reason == "HERO_TAKEN" and await listed(loser) == {}
    with refusal("MASTER_SEES_ALL"):
        await join(master, match_id, "HV1")

    await send(master, match_id, type="begin")
    assert match_id not in await listed(ann, "/v1/etherlords/open-campaigns")
    own = (await listed(winner))[match_id]
    assert (own["nation"], own["heroes"], own["awaits_you"]) == ("kinets", ["HK1", "HK2"], True)
    assert (await view(winner, match_id))["settings"]["level_2"] == {
        "primary": 600,
        "secondary": 20,
        "major": 1,
    }
    await send(master, match_id, type="call_off")
    assert await listed(winner) == {} and list(await listed(winner, finished="true")) == [match_id]


async def test_a_campaign_that_is_refused_leaves_nothing_behind(crowd):
    master = await crowd.player()
    for fields, reason in [
        ({"settings": {"turns": 501}}, "INVALID_SETTINGS"),
        ({"settings": {"width": 5}}, "INVALID_SETTINGS"),
        ({"name": "\u200b "}, "TEXT_EMPTY"),
        ({"heroes": ["HC1", "HK1"]}, "HEROES_OF_TWO_NATIONS"),
        ({"heroes": ["HC1"], "map_file": saved(plain_map())}, "PLAYING_MASTER_BRINGS_NO_MAP"),
        ({"map_file": saved(plain_map().replace("T34 @3,4", ""))}, "MAP_HOLE"),
        ({"map_file": ""}, "MAP_EMPTY"),
        ({"map_file": saved("\n" * (2**20 + 1))}, "FIELD_TOO_LONG"),
    ]:
        with refusal(reason):
            await create(master, id="tried", **fields)
    assert await listed(master) == {}
    for _ in range(20):
        await create(master)
    with refusal("TOO_MANY_CAMPAIGNS", max=20):
        await create(master)


async def test_the_largest_map_goes_in_is_played_on_and_comes_out_the_same(crowd):
    master, ann = await crowd.players(2)
    chart = generate(replace(USUAL, width=100, height=100), b"largest")
    text = files.written(chart, "csv")
    checked = await master.request(
        "POST", "/v1/etherlords/map-checks", {"map_file": saved(text, "utf-16")}
    )
    assert (checked["width"], checked["survey"]["faults"]) == (100, [])
    match_id = await create(master, name="=1+1", map_file=saved(checked["file"]))
    await join(ann, match_id, "HV1")
    await send(master, match_id, type="begin")
    await send(ann, match_id, type="orders", turn=1, text="HV1 R")

    async def is_in_turn_two():
        return (await view(ann, match_id))["turn"] == 2

    await eventually(is_in_turn_two)
    assert len((await view(master, match_id))["territories"]) == 10_000
    exported = await master.request("GET", f"{CAMPAIGNS}/{match_id}/map", format="csv")
    assert exported["file"] == text
    with refusal("MAP_HIDDEN"):
        await ann.request("GET", f"{CAMPAIGNS}/{match_id}/map")


async def test_a_drawn_map_is_fair_and_a_file_in_either_format(crowd):
    master, path = await crowd.player(), "/v1/etherlords/map-drawings"
    drawn = await master.request("POST", path, {"settings": {"width": 9}, "format": "csv"})
    assert len(files.read(drawn["file"].encode()).numbers) == len(drawn["territories"]) == 9 * 12
    assert drawn["survey"]["faults"] == [] and len(drawn["survey"]["homes"]) == 4
    with refusal("UNKNOWN_MAP_FORMAT"):
        await master.request("POST", path, {"format": "xlsx"})


async def test_reading_orders_stores_nothing_and_tells_what_a_mail_skips(crowd):
    master, ann, visitor = await crowd.players(3)
    match_id = await create(master, map_file=saved(plain_map()))
    await join(ann, match_id, "HC1", "HC2")
    await send(master, match_id, type="begin")
    path, text = f"{CAMPAIGNS}/{match_id}/readings", "Hello\r\nhc1 d 010.\r\n> HC2 R"
    assert await ann.request("POST", path, {"text": text, "mail": True}) == {
        "orders": [{"line": 2, "order": "HC1 D T10"}],
        "skipped": [
            {"line": 1, "text": "Hello", "quoted": False},
            {"line": 3, "text": "> HC2 R", "quoted": True},
        ],
    }
    with refusal("ORDER_WITHOUT_HERO", line=1):
        await ann.request("POST", path, {"text": text})
    with refusal("NO_ORDERS_NOW"):
        await visitor.request("POST", path, {"text": "HC1 R"})
    assert "HC1" not in (await view(ann, match_id))["plans"]


async def test_the_chronicle_and_the_map_stay_in_the_fog_for_a_master_who_plays(crowd):
    master, visitor = await crowd.players(2)
    match_id = await create(master, heroes=["HS1"], begin=True, settings={"turns": 2})

    async def nations(reader):
        pages = await chronicle(reader, match_id)
        return [r["nation"] for page in pages for r in page if r["type"] == "report"]

    await send(master, match_id, type="orders", turn=1, text="HS1 R")
    assert await eventually(lambda: nations(master)) == ["synthets"]
    assert await nations(visitor) == []
    with refusal("MAP_HIDDEN"):
        await master.request("GET", f"{CAMPAIGNS}/{match_id}/map")

    await send(master, match_id, type="orders", turn=2, text="HS1 R")
    await master.settled(match_id)
    assert len(await nations(visitor)) == 8
    assert (await visitor.request("GET", f"{CAMPAIGNS}/{match_id}/map"))["width"] == 12


async def test_a_long_log_comes_in_pages_before_and_after_it_is_archived(crowd):
    master = await crowd.player()
    match_id = await create(master, heroes=["HC1"], begin=True)
    for number in range(110):
        await send(master, match_id, type="extend", turn=1, minutes=number + 1)

    async def extensions():
        return [
            [r["minutes"] for r in page if r.get("minutes")]
            for page in await chronicle(master, match_id)
        ]

    assert await extensions() == [list(range(1, 100)), list(range(100, 111))]
    await send(master, match_id, type="call_off")
    await master.settled(match_id)
    assert await extensions() == [list(range(1, 100)), list(range(100, 111))]


async def test_no_turn_waits_for_a_player_who_has_deleted_his_account(crowd):
    master, ann, bob = await crowd.players(3)
    match_id = await create(master, settings={"turn_minutes": 0})
    await join(ann, match_id, "HC1"), await join(bob, match_id, "HK1")
    await send(master, match_id, type="begin")
    await send(bob, match_id, type="orders", turn=1, text="HK1 R")
    await ann.request("POST", "/v1/me/deletion", {"password": PASSWORD})

    async def is_in_turn_two():
        return (await view(bob, match_id))["turn"] == 2

    await eventually(is_in_turn_two)
    assert [each["name"] for each in (await view(bob, match_id))["people"]] == ["", bob.name]
    with refusal("UNKNOWN_SEAT"):
        await send(master, match_id, type="hand_over", hero="HC1", seat=0)
    await master.request("POST", "/v1/me/deletion", {"password": PASSWORD})
    assert list(await eventually(lambda: listed(bob, finished="true"))) == [match_id]
