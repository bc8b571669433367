import re

from playwright.async_api import expect

from tests.browser.visitor import fresh_name

pytest_plugins = ["tests.browser.fixtures"]


async def test_a_refused_name_or_password_is_explained_and_stays_in_its_box(visit):
    owner = await (await visit()).sign_up()
    visitor = await visit(locale="ru")
    await visitor.page.goto("/sign-up")
    await visitor.submit_account(owner.name.upper())
    await visitor.sees("Это имя или очень похожее уже занято")
    await visitor.submit_account("a<b>c")
    await visitor.sees("В имени не может быть символа «<»")
    name = fresh_name("Гостья")
    await visitor.submit_account(name, "short")
    await visitor.sees("от 8 до 256 символов")
    await expect(visitor.page.get_by_label("Имя")).to_have_value(name)
    visitor.expect_refusals(409, 400, 400)


async def test_signing_out_reaches_every_tab_and_signing_in_returns_to_the_page(visit):
    player = await (await visit()).sign_up()
    other_tab = await player.context.new_page()
    await other_tab.goto("/wallet")
    await expect(other_tab.get_by_text("Welcome gift")).to_be_visible()
    await player.button("Menu").click()
    await player.button("Sign out").click()
    await expect(player.link("Join the fair")).to_be_visible()

    player.page = other_tab
    await player.sees("Welcome back")
    await player.submit_account(player.name, "not the password")
    await player.sees("The name or the password is wrong")
    await player.submit_account(player.name)
    await expect(player.page).to_have_url(re.compile("/wallet$"))
    player.expect_refusals(401)


async def test_language_theme_and_sound_are_remembered(visit):
    visitor = await visit()
    await visitor.page.goto("/filya/rules")
    await visitor.button("Mute the sound").click()
    await visitor.button("Menu").click()
    await visitor.button("Night").click()
    await visitor.button("Français").click()
    await visitor.sees("Les règles de Filya")
    await visitor.page.reload()
    await visitor.sees("Les règles de Filya")
    await expect(visitor.page.locator("body")).to_have_css("background-color", "rgb(27, 26, 38)")
    await expect(visitor.button("Couper le son")).to_have_attribute("aria-pressed", "true")


async def test_gold_is_exchanged_for_silver_and_the_statement_is_paged(visit):
    player = await (await visit(phone=True)).sign_up()
    for number in range(20):
        body = {"id": str(number), "currency": "credits", "amount": 1}
        await player.api("POST", "/v1/test/top-ups", body)
    await player.page.locator(".purse").click()
    await player.page.get_by_label("Gold to exchange").fill("3")
    await player.button("Get 300 silver").click()
    await player.sees("You need 3 gold and have 0")
    player.expect_refusals(409)

    top_up = player.page.locator("form", has_text="Test top-up")
    await top_up.get_by_role("button", name="Gold").click()
    await top_up.get_by_label("Amount").fill("5")
    await player.button("Top up").click()
    balances = player.page.locator(".balance .money")
    await expect(balances).to_have_text(["1,000", "5", "20"])
    await player.button("Get 300 silver").click()
    await expect(balances).to_have_text(["1,300", "2", "20"])

    lines = player.page.locator(".statement li")
    await expect(lines.first).to_contain_text("Gold exchange")
    await expect(lines).to_have_count(20)
    await player.button("Show more").click()
    await expect(lines).to_have_count(24)
    await expect(lines.last).to_contain_text("Welcome gift")
