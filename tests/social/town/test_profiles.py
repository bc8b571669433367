from tests.social.town.folk import befriend, buy, get, profile, say
from tests.support.problems import refusal


async def test_others_see_place_level_experience_and_gifts_but_never_a_balance(crowd):
    rich, reader = await crowd.players(2)
    await rich.top_up("silver", 7_654_321 - 1000)
    await rich.top_up("gold", 1_357_913)
    await buy(reader, "matryoshka", rich)
    await befriend(rich, reader)
    await say(rich, "circle", "Guess how much")

    seen = await profile(reader, rich)
    assert (seen["person"]["place"], seen["person"]["level"]) == ("yard", 1)
    assert (seen["experience"], seen["tournament_experience"], seen["achievements"]) == (0, 0, [])
    [gift] = (await get(reader, f"accounts/{rich.account_id}/gifts"))["gifts"]
    assert (gift["item"], gift["giver"]["name"]) == ("matryoshka", reader.name)

    found = await get(reader, "accounts", name=rich.name.upper())
    assert found["account_id"] == rich.account_id
    others = [await get(reader, path) for path in ("me/circle", "chats/circle/lines")]
    for secret in ("7654321", "1357913", "silver", "gold"):
        assert secret not in str([seen, found, others])
    with refusal("ACCOUNT_NOT_FOUND"):
        await get(reader, "accounts/nobody")
