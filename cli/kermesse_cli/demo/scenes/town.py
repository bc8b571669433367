"""The town: shopping, talk, letters, friends and weddings, and a greeting for each newcomer."""

import asyncio
from contextlib import suppress
from itertools import pairwise

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Bot, Fair, together, unless_refused
from kermesse_cli.demo.scenes import ardoise, etherlords
from kermesse_sdk import Problem

# Where each of the townsfolk lives.
HOMES = ("yard", "bar", "temple", "sheriff", "mechanic", "tournament", "shop")
TRIALS = {
    "bar": "npc_barman",
    "temple": "npc_abbot",
    "sheriff": "npc_sheriff",
    "mechanic": "npc_mechanic",
}
OUTFITS = ("kokoshnik", "ushanka", "crown", "sailor")
DECKS = ("gzhel", "khokhloma", "night")
GIFTS = ("gingerbread", "flowers", "matryoshka", "samovar")
LINES = (
    "Join any queue, and a few of us will come and play.",
    "Take no trick at all, and the whole table pays you.",
    "There is a cup open today, and a Boufbowl match to watch.",
    "Qui veut faire une partie de Filya ?",
    "Le défi du jour vous attend à l’Ardoise.",
    "Une campagne d’Etherlords cherche encore des héros.",
    "Кто сыграет в Филю?",
    "Одна взятка хуже, чем ни одной.",
    "В лавке есть новые колоды и самовары.",
)


async def opening(fair: Fair) -> None:
    folk = fair.troupe("townsfolk")
    await tables.finish_what_was_begun(folk)
    await together(_dress(bot, number) for number, bot in enumerate(folk))
    await together(_visit(*pair, n) for n, pair in enumerate(pairwise([*folk, folk[0]])))
    await _marry(folk[0], folk[1])
    if marriage_id := await _marry(folk[2], folk[3]):
        await folk[2].post(f"/v1/marriages/{marriage_id}/divorce", reason="He trumped my ace.")
    await together(_settle(fair, bot, home) for bot, home in zip(folk, HOMES, strict=True))


async def chat(fair: Fair) -> None:
    """Mostly in the yard, where newcomers are."""
    await asyncio.sleep(fair.draws.uniform(30, 90))
    talkers = [*fair.troupe("townsfolk"), *fair.troupe("contestants"), *fair.troupe("pupils")]
    await fair.draws.choice(talkers).say(fair.draws.choice(LINES))


async def greet(fair: Fair) -> None:
    """So that a person's own pages have something on them too."""
    await asyncio.sleep(3)
    host = fair.troupe("townsfolk")[0]
    for person in (await host.get("/v1/places/yard/people"))["people"]:
        account_id = person["account_id"]
        if person["automated"] or account_id in fair.notes.greeted:
            continue
        fair.notes.mark_greeted(account_id)
        text = (
            "I am a bot, like everyone here whose name says so. Join a queue of Filya or Boufbowl, "
            f"and we will come. The campaign “{etherlords.OPEN}” begins when you take a hero."
        )
        if lounge := await ardoise.open_lounge(fair):
            text += f" For an Ardoise lounge, the code is {lounge.code}."
        with unless_refused():
            await host.say(f"Welcome, {person['name']}!")
            await host.put(f"/v1/me/friends/{account_id}")
            await host.post(
                "/v1/letters",
                id=account_id,
                account_id=account_id,
                subject="Welcome to the fair",
                text=text,
            )
            await fair.draws.choice(fair.troupe("pupils")).client.ardoise.challenge(account_id)
            await host.afford("silver", tables.PURSE)
            await host.buy("gingerbread", account_id)


async def accept_friends(fair: Fair) -> None:
    for bot in fair.bots.values():
        await asyncio.sleep(1)
        with suppress(Problem):  # a bot that was banned must not hold up the others
            for person in (await bot.get("/v1/me/circle"))["asking"]:
                await bot.put(f"/v1/me/friends/{person['account_id']}")


async def _dress(bot: Bot, number: int) -> None:
    await bot.afford("silver", 2000)
    await bot.go("shop")
    for slot, items in {"outfit": OUTFITS, "deck": DECKS}.items():
        with unless_refused():
            await bot.buy(item := items[number % len(items)], once=slot)
            await bot.put(f"/v1/me/equipment/{slot}", item=item)


async def _visit(bot: Bot, neighbour: Bot, number: int) -> None:
    await bot.put(f"/v1/me/friends/{neighbour.id}")
    await neighbour.put(f"/v1/me/friends/{bot.id}")
    await bot.buy(GIFTS[number % len(GIFTS)], neighbour.id, once="gift")
    await bot.say("A deal this evening?", neighbour.id, once="private")
    await bot.say("Off to the tables.", "circle", once="circle")
    subject = "A small present"
    letter = await bot.post(
        "/v1/letters",
        id="present",
        account_id=neighbour.id,
        subject=subject,
        text="I left it on your profile.",
    )
    await neighbour.post(
        "/v1/letters",
        id="thanks",
        account_id=bot.id,
        subject=subject,
        text="Thank you!",
        reply_to=letter["letter_id"],
    )


async def _marry(one: Bot, other: Bot) -> str:
    """Empty if they are married already."""
    await together(bot.go("temple") for bot in (one, other))
    with unless_refused():
        await one.put(f"/v1/me/proposals/{other.id}")
        hearth = await other.post("/v1/marriages", account_id=one.id)
        return str(hearth["marriage"]["marriage_id"])
    return ""


async def _settle(fair: Fair, bot: Bot, home: str) -> None:
    await bot.go(home)
    await bot.say(fair.draws.choice(LINES))
    await bot.buy("kvass" if home == "bar" else "firework", once="arrival")
    if home in TRIALS:
        await tables.join_queue(bot, "filya", TRIALS[home])
