"""The pages around a campaign: the hub, creating and gathering, the rules, and its letters."""

import re

import msgspec
from playwright.async_api import expect

from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules.settings import Settings
from tests.browser.visitor import fresh_name
from tests.social.town.folk import command, get, post, put, say
from tests.support.waiting import eventually

pytest_plugins = ["tests.browser.fixtures"]

CAMPAIGN = re.compile(r"/etherlords/campaigns/(etherlords-\w+)$")
HOMES = {(0, 0): "HC", (2, 0): "HK", (0, 2): "HS", (2, 2): "HV"}
# As a Russian spreadsheet saves it. It is not fair: no territory yields a major resource.
ROWS = [
    "Моя карта",
    "территория;основной;x;y;столица",
    *(f"{1 + x + 4 * y};100;{x};{y};{HOMES.get((x, y), '')}" for y in range(4) for x in range(4)),
]


def upload(page, rows):
    saved = {
        "name": "карта.csv",
        "mimeType": "text/csv",
        "buffer": "\r\n".join(rows).encode("cp1251"),
    }
    return page.locator("[type=file]").set_input_files(saved)


async def saved_by(visitor, button):
    async with visitor.page.expect_download() as download:
        await visitor.button(button).click()
    return (await (await download.value).path()).read_bytes()


async def campaign_of(page):
    await expect(page).to_have_url(CAMPAIGN)
    return CAMPAIGN.search(page.url)[1]


async def test_a_game_master_creates_a_campaign_on_an_imported_map(crowd, enter):
    player, spare = await crowd.players(2)
    master = await enter(player, "/etherlords/new")
    page, create = master.page, master.button("Create the campaign")
    await page.get_by_label("Name of the campaign").fill("Winter <b>")
    await master.button("I only run it").click()
    await page.get_by_label("Width").fill("7")
    await master.button("Generate and preview").click()
    await expect(page.get_by_label("Width")).to_have_accessible_description(
        re.compile("At least 8")
    )

    await page.get_by_label("Width").fill("8")
    await master.button("Generate and preview").click()
    await master.sees("The 8 × 12 map above will be used.")
    await page.get_by_label("Height").fill("9")
    await master.sees("A new map will be generated.")

    await upload(page, [*ROWS[:4], "1;100;2;0;HK", *ROWS[5:]])
    await master.sees("карта.csv, line 5: T1 is already on line 3.")
    master.expect_refusals(400, 400)
    await upload(page, ROWS)
    await master.sees("Not every nation has a major resource nearby.")
    await expect(page.get_by_role("application", name="Map")).to_be_visible()
    await create.click()
    await expect(page.get_by_label("Use this map anyway")).to_be_focused()
    await page.keyboard.press("Space")

    await page.get_by_label("Unit").select_option("minute")
    await page.get_by_label("How long").fill("90")
    await page.locator("summary").click()
    await page.get_by_label("Levels lost after a defeat").fill("4")
    await page.locator("summary").click()
    await create.click()
    await expect(page.get_by_label("Levels lost after a defeat")).to_be_focused()
    await master.sees("A whole number from 0 to 3.")
    await master.check_page()
    served = msgspec.json.schema_components([Settings])[1]["Settings"]["properties"]
    for name, rule in served.items():
        if "maximum" in rule and name not in ("width", "height", "turn_minutes", "duel_minutes"):
            field = page.locator(f"[name={name}]")
            limits = [int(await field.get_attribute(bound)) for bound in ("min", "max")]
            assert limits == [rule["minimum"], rule["maximum"]], name
    await page.get_by_label("Levels lost after a defeat").fill("2")
    await create.click()

    match_id = await campaign_of(page)
    await expect(page.locator("h1")).to_have_text("Winter <b>")
    await master.sees("20 turns, on a map of 4 × 4.")
    await master.sees("You have 90 minutes")
    await master.sees("Levels lost after a defeat: 2 (usually 1)")
    for button, beginning in (("Save as text", b"T1 P100"), ("Save as CSV", b"territory,")):
        saved = await saved_by(master, button)
        assert saved.startswith(beginning)
        assert files.read(saved) == files.read("\n".join(ROWS).encode())
    await master.check_page()

    await put(spare, f"etherlords/campaigns/{match_id}/seat", heroes=[])
    await master.button("Hand a hero over").click()
    await page.get_by_role("dialog").get_by_label("Hero").select_option("HS3")
    await master.button("Hand over").click()
    await expect(page.locator(".el-chair", has_text="HS3")).to_contain_text(spare.name)
    await master.button("Begin the campaign").click()
    await expect(page.locator(".el-chair")).to_have_count(0)
    mail = (await enter(spare, "/town/mail")).page
    await expect(mail.locator(".entry strong")).to_have_text(["It has begun", "You now lead HS3"])
    await mail.get_by_role("button", name="Mark all as read").click()
    await expect(mail.locator(".entry .tag, .town-nav .badge")).to_have_count(0)


async def test_a_player_joins_from_the_list_and_talks_with_his_nation_alone(crowd, enter):
    master, player, rival = await crowd.players(3)
    name = fresh_name("Поход")
    made = await post(master, "etherlords/campaigns", name=name, heroes=["HK1"], listed=True)
    match_id = made["match_id"]
    await put(rival, f"etherlords/campaigns/{match_id}/seat", heroes=["HS1"])
    await say(rival, match_id, "A secret")
    guest = await enter(player, "/etherlords", phone=True, locale="ru", color_scheme="dark")
    page = guest.page
    await expect(guest.link(name)).to_contain_text("Свободно героев: 14")
    await guest.check_page()
    await guest.link(name).tap()

    for hero in ("HV1", "HK2", "HK3"):
        await guest.button(hero).tap()
    await expect(page.locator(".el-chair[aria-pressed=true] b")).to_have_text(["HK2", "HK3"])
    await guest.sees("Это читают только кинеты.")
    await page.locator(".speak input").fill("На север")
    await page.locator(".speak button").tap()
    await guest.sees("На север")
    await say(rival, match_id, "Another secret")
    await say(master, match_id, "Agreed")
    await expect(page.locator(".log .typed")).to_have_text(["На север", "Agreed"])
    await guest.check_page()

    await guest.button("Отказаться от героев").tap()
    await guest.sees(f"Запасные: {player.name}")
    await expect(page.locator(".log")).to_have_count(0)
    await command(master, match_id, "call_off")


async def test_a_stranger_follows_the_link_signs_up_and_finds_a_report_in_his_mail(crowd, visit):
    master = await crowd.player()
    match_id = (await post(master, "etherlords/campaigns", name="Hiver"))["match_id"]
    guest = await visit(locale="fr")
    page = guest.page
    await page.goto(f"/etherlords/campaigns/{match_id}")
    await guest.sees("On vous invite à une campagne")
    await guest.submit_account(fresh_name())
    await guest.button("HV2").click()
    await expect(guest.button("HV2")).to_have_attribute("aria-pressed", "true")
    await page.goto("/town/mail")
    await command(master, match_id, "begin")
    await command(master, match_id, "close_turn", turn=1)

    await expect(page.locator(".entry .tag")).to_have_count(2)
    await guest.check_page()
    await guest.link("Rapport du tour 1 Hiver").click()
    await expect(page.locator(".el-report")).to_contain_text("HV2")
    await expect(guest.button("Répondre")).to_have_count(0)
    assert "Vitals" in (await saved_by(guest, "Enregistrer en texte")).decode()
    await guest.check_page()

    # The letter that he has not opened is read with the campaign, and so is the next report.
    await guest.link("Ouvrir la campagne").click()
    await command(master, match_id, "close_turn", turn=2)

    async def all_are_read():
        letters = (await guest.api("GET", "/v1/letters"))["letters"]
        return [letter["unread"] for letter in letters] == [False] * 3

    await eventually(all_are_read)


async def test_a_latecomer_stands_in_and_is_told_of_his_nation_s_unread_lines(crowd, enter):
    master, late = await crowd.players(2)
    made = await post(master, "etherlords/campaigns", name="Late", heroes=["HC1"], begin=True)
    match_id = made["match_id"]
    await say(master, match_id, "Said before he came")
    guest = await enter(late, f"/etherlords/campaigns/{match_id}", phone=True)
    await guest.button("Join as a substitute").tap()
    await guest.sees("You are a substitute.")
    await command(master, match_id, "hand_over", hero="HC2", seat=1)

    badge = guest.button("Chat").locator(".badge")
    await expect(badge).to_have_text("1")
    await say(master, match_id, "Welcome")
    await expect(badge).to_have_text("2")
    await guest.button("Chat").tap()
    await expect(guest.page.locator(".log .typed")).to_have_text(["Said before he came", "Welcome"])
    await expect(badge).to_have_count(0)
    await expect(guest.page.locator(".speak input")).to_be_in_viewport()
    await guest.check_page()


async def test_one_tap_begins_a_campaign_against_the_bots_and_the_hub_calls_him_back(crowd, enter):
    player = await crowd.player()
    alone = await enter(player, "/etherlords")
    await alone.button("Synthets").click()
    view = (await get(player, f"matches/{await campaign_of(alone.page)}"))["view"]
    assert (view["stage"], view["closes_at"]) == ("orders", None)
    assert view["at_command"] == ["HS1", "HS2", "HS3", "HS4"]
    await alone.page.go_back()
    await expect(alone.link("Synthets against the bots")).to_contain_text("Give your orders")


async def test_the_rules_page_has_the_served_figures_and_samples_that_import(visit):
    reader = await visit(phone=True)
    await reader.page.goto("/etherlords/rules")
    await reader.sees("T10 P500 S20 is worth 900 a turn")
    await expect(reader.page.locator("td:last-child")).to_have_text(["50%", "75%", "90%", "96%"])
    samples = await reader.page.locator("pre").all_text_contents()
    read = [[plot for _, plot in files.plots(sample.encode())] for sample in samples]
    assert read == [[(4, 400, 12, 0, 0, 0, 0, "chaots"), (10, 500, 20, 1, 2, 3, 7, None)]] * 4
    await reader.check_page()
