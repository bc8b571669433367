"""Puts players of a real stack in a state that would take long to reach."""


async def put(stack, place, *players):
    """Social makes no event of it."""
    await stack.sql(
        "social",
        "UPDATE residents SET place = %s WHERE account_id = ANY (%s)",
        [place, [player.account_id for player in players]],
    )


async def make_vip(player):
    await player.top_up("gold", 100)
    await player.request("POST", "/v1/purchases", {"item": "vip"})


async def make_bot(stack, player, owner):
    await stack.sql(
        "social",
        "UPDATE accounts SET automated = true, owner_id = %s WHERE id = %s",
        [owner.account_id, player.account_id],
    )


async def set_finished(stack, player, deals):
    await stack.sql(
        "social",
        "INSERT INTO feats VALUES (%s, 'filya.finished', %s)"
        " ON CONFLICT (account_id, name) DO UPDATE SET count = excluded.count",
        [player.account_id, deals],
    )


async def befriend(one, other):
    await one.request("PUT", f"/v1/me/friends/{other.account_id}", {})
    await other.request("PUT", f"/v1/me/friends/{one.account_id}", {})
