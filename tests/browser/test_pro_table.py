import asyncio

from playwright.async_api import expect

from kermesse_core.ids import new_id
from tests.e2e.pros import make_pro, proper_and_foul

pytest_plugins = ["tests.browser.fixtures"]


async def sit_down(stack, host, guest):
    """Returns the one who leads, then the other."""
    for player in (host, guest):
        await make_pro(stack, (await player.api("GET", "/v1/me"))["account_id"])
    table_id = (await host.api("POST", "/v1/filya/tables", {"mode": "pro_two"}))["table_id"]
    ticket = await guest.api("POST", "/v1/filya/tickets", {"table_id": table_id})
    for player in (host, guest):
        await player.page.goto(f"/filya/matches/{ticket['match_id']}")
        await player.is_seated()
    return (host, guest) if (await host.match())["view"]["turn"] == 0 else (guest, host)


async def call_out(accuser, accused):
    await accuser.button("Call out").click()
    await accuser.page.get_by_role("dialog").get_by_role("button", name=accused.name).click()


async def test_pros_shout_and_a_muted_one_moos(visit, stack, crowd):
    desk, phone = await visit(), await visit(phone=True, color_scheme="dark")
    moderator, *_ = await asyncio.gather(crowd.staff("moderator"), desk.sign_up(), phone.sign_up())
    await sit_down(stack, desk, phone)

    await phone.button("Shout").click()
    await expect(phone.button("Let it brew")).to_be_disabled()
    await phone.check_page()
    await phone.button("Good luck!").click()
    await expect(desk.page.locator(".far .bubble")).to_contain_text("Good luck!")
    await phone.api("POST", "/v1/purchases", {"id": new_id(), "item": "tea"})
    await phone.button("Shout").click()
    await phone.button("Let it brew").click()
    await expect(desk.page.locator(".far .bubble")).to_contain_text("Let it brew")

    muted = (await desk.api("GET", "/v1/me"))["account_id"]
    sentence = {"kind": "mute", "reason": "Rude", "duration_ms": 60_000}
    await moderator.request(
        "POST", f"/v1/staff/players/{muted}/sanctions", {"id": new_id(), "sentence": sentence}
    )
    await desk.button("Shout").click()
    await desk.button("Good luck!").click()
    await expect(phone.page.locator(".far .bubble")).to_contain_text("Moo")

    await phone.button(f"About {desk.name}").click()
    await expect(phone.button("Report")).to_be_visible()
    await phone.button("Close").click()


async def test_pros_call_out_falsely_and_catch_a_cheat(visit, stack):
    """On a deal of its own, since the first card must be played within the move's time."""
    desk, phone = await visit(), await visit(phone=True, color_scheme="dark")
    await asyncio.gather(desk.sign_up(), phone.sign_up())
    honest, cheat = await sit_down(stack, desk, phone)

    await call_out(cheat, honest)
    await honest.sees(f"False call: {cheat.name} pays {honest.name}.")

    view = (await cheat.match())["view"]
    lead, foul = next(
        (lead, foul)
        for lead in await honest.hand()
        for foul in proper_and_foul(view["hand"], [lead], view["trump"])[1]
    )
    await honest.play(lead)
    await expect(cheat.card(foul).get_by_role("img", name="against the rules")).to_be_visible()
    await phone.check_page()
    await phone.check_table_fits()
    # Nobody cheats by one slip: the first touch only lifts the card.
    await cheat.touch_card(foul)
    await expect(cheat.page.locator(".lifted")).to_have_attribute("data-card", foul)
    await cheat.touch_card(foul)
    await expect(honest.page.locator(".last-trick .mini-card")).to_have_count(2)

    await call_out(honest, cheat)
    for player, headline, net in (
        (honest, "You caught a cheat", 300),
        (cheat, "were caught", -300),
    ):
        await expect(player.page.get_by_role("heading", level=1)).to_contain_text(headline)
        await expect(player.page.locator(".purse")).to_have_text(f"{1000 + net:,}")
        await player.check_page()
    await cheat.sees("personal stink")
    await honest.button("Report").click()
    await expect(honest.page.get_by_role("radio", name=cheat.name)).to_be_visible()
    await cheat.page.goto("/wallet")
    await cheat.sees("Paid for a false call")
    await cheat.sees("Paid for cheating")
