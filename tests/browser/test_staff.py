"""The console with its second factor on, and a player's own account."""

import json
import re

import pyotp
import pytest
from playwright.async_api import expect

from tests.social.office import open_office, pass_second_factor, sanction, say
from tests.support.players import PASSWORD, new_name

pytest_plugins = ["tests.browser.fixtures"]

INSULT = "<img src=x onerror=alert(1)> you <b>fool</b>"


@pytest.fixture(scope="module")
async def site(servers):
    async with open_office(servers, second_factor=True) as office:
        yield office


async def submit(visitor, fields):
    """Fills the open dialog's fields, by their labels, and sends its form."""
    dialog = visitor.page.get_by_role("dialog")
    for label, text in fields.items():
        await dialog.get_by_label(label).fill(text)
    await dialog.locator("[type=submit]").click()


async def test_a_report_leads_to_a_sanction_that_the_player_sees_and_appeals(site, enter):
    rude, witness = await site.players(2)
    await say(witness, "Good evening")
    await say(rude, INSULT)
    reporter = await enter(witness, "/town")
    await reporter.button("Report this message").click()
    await submit(reporter, {"What is wrong?": "Third time today"})
    await reporter.sees("The staff have your report")

    moderator = await enter(await site.staff("moderator"), "/staff", phone=True)
    await moderator.page.get_by_label("Your password").fill(PASSWORD)
    await moderator.button("Set it up").click()
    secret = await moderator.page.locator(".secret").inner_text()
    await moderator.page.get_by_label("Six-digit").fill(pyotp.TOTP(secret.replace(" ", "")).now())
    await moderator.button("Open the console").click()
    await expect(moderator.page.locator(".desks a")).to_have_text(
        ["Reports", "Appeals", "Players", "Ardoise", "Log"]
    )
    await expect(moderator.page.locator(".exhibits .typed")).to_have_text(["Good evening", INSULT])
    await moderator.check_page()

    player = await enter(rude, "/wallet", phone=True, locale="ru")
    await moderator.button("Sanction…").click()
    await submit(moderator, {"Reason": "x" * 501})
    await moderator.sees("500 characters at most")
    await expect(moderator.page.get_by_label("Reason")).to_have_value("x" * 501)
    moderator.expect_refusals(400)
    await submit(moderator, {"Reason": "No <i>insults</i>"})
    await moderator.sees("No report is waiting")

    await player.sees(re.compile(r"На вас молчание до .*\d\d:\d\d.* No <i>insults</i>"))
    await player.link("Подробности и апелляция").click()
    await player.button("Обжаловать").click()
    await submit(player, {"Почему": "Это была шутка"})
    await player.sees("Ждёт ответа")
    await player.check_page()

    desks = moderator.button("Desk: Reports")
    await expect(moderator.link("Appeals")).to_be_hidden()
    await desks.press("Enter")
    await moderator.link("Appeals").press("Escape")
    await expect(desks).to_be_focused()
    await expect(desks).to_have_attribute("aria-expanded", "false")
    for key in ("Space", "Tab", "Tab", "Enter"):
        await moderator.page.keyboard.press(key)
    await expect(moderator.button("Desk: Appeals")).to_have_attribute("aria-expanded", "false")
    await moderator.sees("Это была шутка")
    await moderator.button("Grant and lift").click()
    await submit(moderator, {"Answer": "This once"})
    await player.sees("This once")
    await say(rude, "Thank you")


async def test_a_banned_player_is_signed_out_reads_why_and_appeals(site, enter):
    rude, moderator = await site.player(), await site.staff("moderator")
    await pass_second_factor(moderator)
    player = await enter(rude, "/account", locale="fr")
    await player.sees("Vos robots")
    await sanction(moderator, rude, "ban", 0, "Triche")
    await player.sees("Vous revoilà")
    await player.submit_account(rude.name, PASSWORD)
    await expect(player.page.locator(".case")).to_contain_text(re.compile("définitif.*Triche"))
    await player.button("Faire appel").click()
    await submit(player, {"Pourquoi": "Ce n’était pas moi"})
    await player.sees("En attente d’une réponse")
    # A request that was on its way when the ban came is refused too.
    player.errors[:] = [error for error in player.errors if "status of 401" not in error]
    player.expect_refusals(403)


async def test_an_admin_gives_a_role_grants_gold_once_and_reads_the_log(site, enter):
    member, payee = await site.staff("admin"), await site.player()
    await pass_second_factor(member)
    admin = await enter(member, "/staff/members")
    await admin.page.get_by_label("Player’s name").fill(payee.name)
    await admin.button("Find").click()
    role = admin.page.locator(".case", has_text=payee.name).get_by_label("Support")
    await role.click()
    await expect(role).to_be_checked()

    await admin.link("Grants").click()
    for gold in ("5", "6"):
        await admin.page.get_by_label("Player’s name").fill(payee.name)
        await admin.button("Continue").click()
        await submit(admin, {"Gold": gold, "Outside reference": "pay-7"})
        await admin.sees("has received 5 gold for pay-7")
    await admin.sees("This reference has already been used")
    admin.expect_refusals(409)
    assert (await payee.wallet()).balances.gold == 5

    await admin.page.goto("/staff/log")
    await admin.page.get_by_label("Player or id").fill(payee.name)
    await admin.button("Find").click()
    await expect(admin.page.locator(".act strong")).to_have_text(["Grant", "Role given"])
    await admin.check_page()


async def test_a_player_looks_after_his_account_recovers_it_and_deletes_it(site, enter):
    owner, name = await site.player(), new_name()
    await site.sign_in(owner.name)
    player = await enter(owner, "/account", phone=True)
    await player.button("End this session").click()
    await expect(player.page.locator(".sessions li")).to_have_count(1)

    await player.button("Change the name").click()
    await submit(player, {"New name": name, "Your password": "not his"})
    await player.sees("That is not your password")
    player.expect_refusals(409)
    await submit(player, {"Your password": PASSWORD})
    await player.sees(name)

    await player.button("Make a bot").click()
    await submit(player, {"The bot’s name": new_name()})
    bot = await site.client(await player.page.locator(".secret").inner_text())
    assert (await bot.me()).automated
    await player.button("Close").click()
    await player.sees("It has a key")
    await player.check_page()

    async with player.page.expect_download() as saving:
        await player.button("Download my data").click()
    data = json.loads((await (await saving.value).path()).read_text())
    assert (data["account"][0]["name"], data["statement"][0]["amount"]) == (name, 1000)

    await player.button("Change the password").click()
    await submit(player, {"Your password": PASSWORD, "New password": "soon forgotten"})
    await player.button("Make new codes").click()
    await submit(player, {"Your password": "soon forgotten"})
    code = (await player.page.locator(".secret").inner_text()).split()[0]
    await player.button("Close").click()
    await player.button("Menu").click()
    await player.button("Sign out").click()
    await player.page.get_by_role("link", name="Sign in").click()
    await player.link("I forgot my password").click()
    await player.page.get_by_label("Recovery code").fill(code)
    await player.page.get_by_label("Name").fill(name)
    await player.page.get_by_label("New password").fill("a third password")
    await player.button("Set the new password").click()
    await player.sees("Your new password is set")
    await player.page.goto("/account")
    await player.submit_account(name, "a third password")

    await player.button("Delete my account").click()
    await submit(player, {"Your password": "a third password"})
    await expect(player.link("Join the fair")).to_be_visible()
    assert await site.sql("SELECT FROM accounts WHERE name = %s", [name]) == []
    # A page may be fetching something as its session ends.
    player.expect_refusals(*[401] * len(player.errors))
