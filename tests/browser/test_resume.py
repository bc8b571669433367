from playwright.async_api import expect

from tests.browser.line import Line

pytest_plugins = ["tests.browser.fixtures"]


async def in_a_bot_deal(player):
    await player.sign_up()
    await player.join("bot")
    await player.is_seated()
    return player


async def test_a_reload_and_a_second_tab_come_back_to_the_same_deal(visit):
    player = await in_a_bot_deal(await visit())
    await player.play()
    await player.legal_card()
    hand = await player.hand()
    await player.page.reload()
    assert await player.hand() == hand

    first_tab, player.page = player.page, await player.context.new_page()
    await player.page.goto("/")
    await player.link("Your turn").click()
    assert await player.hand() == hand
    card = await player.play()
    await expect(first_tab.locator(f'[data-card="{card}"]')).to_have_count(0)

    await player.page.close()
    player.page = first_tab
    await player.play()
    await player.legal_card()
    assert len((await player.match())["view"]["hand"]) == 6


async def test_a_card_played_as_the_connection_drops_is_sent_again_under_its_id(visit):
    player = await visit(phone=True)
    line = await Line().attach(player)
    await in_a_bot_deal(player)
    line.holding = True
    card = await player.play()
    await line.cut()
    await player.sees("Reconnecting")
    assert card in (await player.match())["view"]["hand"]

    line.holding = line.down = False
    await player.legal_card()
    await expect(player.page.get_by_text("Reconnecting")).to_have_count(0)
    first, second = line.commands
    assert (first["id"], first["command"]["card"]) == (second["id"], card)
    assert sorted((await player.match())["view"]["hand"]) == sorted(await player.hand())


async def test_a_card_moves_at_once_and_returns_with_the_reason_if_it_is_refused(visit):
    player = await visit()
    line = await Line().attach(player)
    await in_a_bot_deal(player)
    await player.legal_card()
    hand = await player.hand()
    line.holding = True
    card = await player.play()
    await expect(player.page.locator(".played.near")).to_be_visible()

    # Arriving for a turn that is not this one, the card is refused whatever the deal holds.
    line.commands[-1]["command"]["move"] += 2
    line.release()
    await expect(player.page.get_by_role("alert")).to_contain_text("came too late")
    await expect(player.page.locator(".played.near")).to_have_count(0)
    assert await player.hand() == hand
    await player.play(card)
