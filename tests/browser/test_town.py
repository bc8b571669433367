import re

from playwright.async_api import expect

from tests.matchmaking.residents import make_vip
from tests.social.office import sanction
from tests.social.town.folk import get, mayor_of, post, put, say

pytest_plugins = ["tests.browser.fixtures"]

MARKUP = "<img src=x onerror=alert(1)> **hi**"


async def resident(visit, **options):
    visitor = await (await visit(**options)).sign_up()
    visitor.account_id = (await visitor.api("GET", "/v1/me"))["account_id"]
    return visitor


async def test_a_player_talks_travels_and_marries(visit, crowd):
    mayor, other = await mayor_of(crowd), await crowd.player()
    visitor = await resident(visit, phone=True)
    page = visitor.page
    await page.goto("/town")
    box = page.get_by_role("textbox", name="Your message")
    await box.fill("a" * 501)
    await box.press("Enter")
    await visitor.sees("500 characters at most")
    await expect(box).to_have_value("a" * 501)
    visitor.expect_refusals(400)
    await box.fill("Good morning")
    await box.press("Enter")
    await expect(box).to_have_value("")
    await say(other, "place", MARKUP)
    await expect(page.locator(".line .typed").last).to_have_text(MARKUP)
    await visitor.check_page()

    await visitor.button("Temple").click()
    await visitor.button("Walk there · 4 min").press("Enter")
    await visitor.sees("On the way: Temple")
    # The button has gone, and the keyboard has not lost its place.
    await expect(page.locator(".place:focus-within")).to_have_count(1)
    await mayor.bring("temple", other)
    await expect(page.locator("[aria-current=location]")).to_contain_text("Temple")
    await expect(page.get_by_role("log")).not_to_contain_text("Good morning")

    await put(other, f"me/proposals/{visitor.account_id}")
    await visitor.link("Weddings 1").click()
    await visitor.button("I do").click()
    await visitor.button("Divorce").click()
    await page.get_by_label("Reason").fill(MARKUP)
    await page.get_by_role("dialog").get_by_role("button", name="Divorce").click()
    await expect(page.locator("blockquote").first).to_have_text(MARKUP)
    await visitor.check_page()


async def test_a_player_shops_makes_a_friend_and_answers_his_mail(visit, crowd):
    other = await crowd.player()
    visitor = await resident(visit, locale="fr")
    page = visitor.page
    await page.goto("/town/shop")
    await page.locator(".notice .button").first.click()
    await page.locator(".ware", has_text="Gjel").get_by_role("button", name="600").dblclick()
    await expect(page.locator(".purse .money")).to_have_text("400")
    await visitor.check_page()

    await page.goto(f"/players/{other.account_id}")
    await page.locator(".awning .primary").click()
    await visitor.button("Cadeau").click()
    flowers = page.get_by_role("dialog").get_by_role("button", name="50")
    # The second click comes after the first one's answer, and by the page's clock at once.
    await page.evaluate("() => { performance.now = () => 0; }")
    for _ in range(2):
        async with page.expect_response("**/v1/purchases"):
            await flowers.click()
    assert (await visitor.api("GET", "/v1/wallet"))["balances"]["silver"] == 350
    await expect(page.locator(".purse .money")).to_have_text("350")
    await page.keyboard.press("Escape")
    await expect(page.locator(".gifts")).to_contain_text("× 1")
    await visitor.check_page()

    await put(other, f"me/friends/{visitor.account_id}")
    await say(other, visitor.account_id, "Merci")
    await page.locator(".toast a[href*=messages]").click()
    await expect(page.locator(".line")).to_have_count(2)
    await expect(page.locator(".badge")).to_have_count(0)

    await post(other, "letters", account_id=visitor.account_id, subject=MARKUP, text=MARKUP)
    await page.locator(".town-nav a:has(.badge)").click()
    await page.locator(".entry").click()
    await expect(page.locator(".letter-text")).to_have_text(MARKUP)
    await visitor.button("Répondre").click()
    await page.locator("dialog textarea").fill("Bien reçu")
    await visitor.check_page()
    await visitor.button("Envoyer").click()
    await expect(page.locator(".letter-text")).to_have_text("Bien reçu")
    for path in ("/town/friends", "/achievements"):
        await page.locator(f'.town-nav [href="{path}"]').click()
        await expect(page.locator("h2").first).to_be_visible()
        await visitor.check_page()


async def test_an_organiser_checks_and_applies_a_price_and_announces_it(visit, stack):
    organiser = await resident(visit)
    await stack.cli("staff", "grant", organiser.name, "organiser")
    page = organiser.page
    await page.goto("/staff/rulesets")
    editor = page.locator("textarea").first
    await expect(editor).to_have_value(re.compile("price = 40,"))
    own = await editor.input_value()
    await editor.fill(own.replace("price = 40,", "price = -4,"))
    await organiser.button("Check").click()
    await organiser.sees("This ruleset cannot be used")
    organiser.expect_refusals(400)
    await editor.fill(own.replace("price = 40,", "price = 45,"))
    await organiser.button("Check").click()
    await organiser.sees("items.tea.price40 → 45")
    await organiser.check_page()
    await organiser.button("Apply").click()
    await organiser.button("Go back to the installation").click()
    await organiser.sees("45 → 40")
    await organiser.button("Apply").click()
    await expect(organiser.button("Go back to the installation")).to_have_count(0)

    await page.goto("/staff/announcements")
    await page.locator("textarea").fill("Tea is as cheap as ever")
    await organiser.button("Announce").click()
    await expect(page.get_by_role("log")).to_contain_text("Tea is as cheap as ever")
    await organiser.check_page()


async def test_a_jailed_vip_has_the_jails_tables_and_takes_the_elders_trial(enter, crowd):
    prisoner = await crowd.player()
    await make_vip(prisoner)
    await sanction(await crowd.staff("moderator"), prisoner, "jail")
    visitor = await enter(prisoner, "/filya", phone=True)
    await visitor.sees("Jail: one on one")
    await expect(visitor.page.locator(".mode .price")).to_have_text(["Free"] * 5)
    await visitor.check_page()
    await visitor.button("Take the trial").click()
    await visitor.play()
    await visitor.check_table_fits()
    await visitor.button("Cards played").click()
    await expect(visitor.page.locator(".played-cards [role=img]").first).to_be_visible()
    await visitor.check_page()

    await visitor.play_unseen()
    await visitor.page.reload()
    await expect(visitor.button("Another deal")).to_be_enabled()
    await visitor.page.locator(".brand").click()
    await visitor.button("Play the bot").click()
    await visitor.is_seated()
    assert (await prisoner.latest_ticket()).mode == "jail_bot"


async def test_the_lobby_offers_pro_tables_an_invitation_and_a_choice_of_bot(enter, crowd):
    player, friend = await crowd.players(2)
    visitor = await enter(player, "/filya")
    await visitor.button("Pro tables").click()
    await visitor.sees("Pro tables open after 100 finished deals. You have 0.")
    await visitor.join("two")
    await visitor.sees("you have 0 of the 100 needed")
    visitor.expect_refusals(409)

    await visitor.button("Ordinary tables").click()
    await visitor.button("Invite friends").first.click()
    await visitor.button("Invite a player").click()
    await visitor.page.get_by_label("Player’s name").fill(friend.name)
    await visitor.page.keyboard.press("Enter")
    await visitor.sees(f"Your invitation is with {friend.name}.")
    [line] = (await get(friend, f"chats/{player.account_id}/lines"))["lines"]
    assert line["about"] == f"filya/{(await player.latest_ticket()).table_id}"
    await visitor.page.keyboard.press("Escape")
    await visitor.button("Leave the table").click()

    await visitor.button("Easy").click()
    await visitor.join("bot")
    await visitor.is_seated()
    assert (await player.latest_ticket()).mode == "bot_easy"
