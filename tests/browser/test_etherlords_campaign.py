import base64
import csv
import re

from playwright.async_api import expect

from tests.browser.general import General

pytest_plugins = ["tests.browser.fixtures"]

CAMPAIGNS = "/v1/etherlords/campaigns"
# T2 lies between the Chaots' home and the Kinets'. The bots' are too far to matter in two turns.
SPECIAL = {
    1: "P400 S12 HC",
    2: "P500 S20",
    3: "P400 S12 HK",
    9: "P300 M1 I2",
    33: "P400 S12 HS",
    37: "P400 S12 HV",
}
MAP = "\n".join(f"T{n + 1} {SPECIAL.get(n + 1, 'P10')} @{n % 8},{n // 8}" for n in range(64))
MAIL = "Hello,\nhk1 r ; HK2 R\nHK3 R.\n\n> HK1 D T2\nBob"
PAPER, FOG, HEARD_OF = "255,250,238", "185,191,196", "226,226,220"
# A picture's colours, the commonest first.
COLOURS = """async text => {
    const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 100, 100);
    const {data} = pen.getImageData(0, 0, 100, 100), counts = {};
    for (let at = 0; at < data.length; at += 4) {
        const colour = data.slice(at, at + 3).join();
        counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return Object.keys(counts).sort((one, other) => counts[other] - counts[one]);
}"""


def heroes(mark):
    return [f"{mark}{rank}" for rank in range(1, 5)]


async def test_a_game_master_and_two_players_play_a_campaign_with_reported_duels(crowd, enter):
    host, chaot, kinet = await crowd.players(3)
    terms = {
        "name": "Ether;=1+1",
        "settings": {"turns": 2, "duels": "reported", "turn_minutes": 60},
        "map_file": base64.b64encode(MAP.encode()).decode(),
    }
    match_id = (await host.request("POST", CAMPAIGNS, terms))["match_id"]
    for player, mark in ((chaot, "HC"), (kinet, "HK")):
        await player.request("PUT", f"{CAMPAIGNS}/{match_id}/seat", {"heroes": heroes(mark)})
    begin = {"id": "begin", "command": {"type": "begin"}}
    await host.request("POST", f"/v1/matches/{match_id}/commands", begin)
    path = f"/etherlords/campaigns/{match_id}"
    master = General(await enter(host, path, color_scheme="dark"))
    ann = General(await enter(chaot, path))
    bob = General(await enter(kinet, path, phone=True))

    # Ann clicks, then uses the keys. She knows her home and the numbers around it, across the edge.
    await ann.tap(2)
    assert await ann.each("territory") == {"1", "2", "8", "9", "16", "57", "58"}
    await ann.page.keyboard.press("ArrowDown")
    await ann.page.keyboard.press("Enter")
    await ann.press("Rest")
    await expect(ann.draft).to_have_value("HC1 D T2\nHC2 D T9\nHC3 R")
    await ann.page.reload()
    await ann.visitor.sees("3 orders not sent.")
    await ann.press("Rest")
    await ann.send()
    await ann.visitor.sees("Your orders are stored.")
    await expect(ann.panel.locator("[data-stored=HC2]")).to_contain_text("HC2 D T9")
    await ann.visitor.check_page()

    # Bob types, and the map shows what he means.
    await bob.draft.fill("hk1 d t 2\nhk2 d 40")
    await bob.visitor.sees("Line 2, “HK2 D T40”: The hero cannot reach this territory")
    bob.visitor.expect_refusals(400)
    await bob.draft.fill("hk1 d t 2\nhk2 r; hk3 r")
    await expect(bob.drawn('.el-unsent[data-arrow="HK1 2"]').first).to_be_attached()
    await bob.send()
    assert await bob.each("arrow") == {"HK1 2"}

    # The game master sees who is late, gives him time, then orders for him.
    await master.visitor.sees(f"Waiting for {kinet.name}.")
    await master.open("Desk")
    await expect(master.panel.locator("[data-roster=HK4]")).to_contain_text("no order")
    await master.confirm("Extend the deadline")
    await master.press("Pause")
    await ann.visitor.sees(re.compile(r"Paused · 1 hr 2\d min"))
    await master.visitor.check_page()
    await master.press("Resume")
    await master.open("Orders")
    await master.chip("HK4").click()
    await master.press("Rest")
    await master.send()

    # He records the wrong winner, takes the turn back, and records the right one.
    await bob.reaches(1, "duels")
    await expect(bob.panel.locator(".el-duel")).to_have_text(re.compile("T2.*HC1.*50%.*HK1"))
    await expect(bob.panel.locator(".el-duel button")).to_have_count(0)
    await master.visitor.check_page()
    await master.confirm("HK1 won")
    await master.confirm("Native won")
    await ann.visitor.sees("Report of turn 1 +640 points · HC1, HC2 beaten")
    await master.open("Desk")
    await master.confirm("Take back turn 1")
    await ann.reaches(1, "review")
    await master.open("Orders")
    await master.confirm("Close turn 1")
    await master.confirm("HC1 won")
    await master.confirm("Native won")

    await ann.press("Report of turn 1 +1,540 points · 1 claimed · HC2 beaten")
    text = (await ann.save("Save as text")).decode("utf-8-sig")
    assert text.startswith("Campaign “Ether;'=1+1”\r\nChaots: report of turn 1\r\n")
    assert f"T2: HC1 (level 1) against HK1 (level 1). Winner: HC1 (recorded by {host.name})" in text
    picture = await ann.save("Save the map’s picture")
    assert picture.startswith(b"\x89PNG")
    colours = await ann.page.evaluate(COLOURS, base64.b64encode(picture).decode())
    assert colours[:3] == [PAPER, FOG, HEARD_OF]
    await ann.visitor.check_page()
    await ann.press("Earlier report")
    await ann.visitor.sees("This turn was taken back: the report no longer holds.")
    await bob.open("Log")
    for act in ("extended the deadline by 30 min", "entered orders for HK4", "took back turn 1"):
        await expect(bob.panel).to_contain_text(f"The game master {act}.")
    await expect(bob.panel.locator("s", has_text="Winner: HK1")).to_have_count(1)

    # The last turn: Bob pastes a mail, and Ann sends her weakened hero against the native again.
    await bob.open("Orders")
    await bob.press("Paste a whole mail")
    await bob.dialog.get_by_label("The mail").fill(MAIL)
    await expect(bob.dialog.locator(".el-read strong")).to_have_text(["HK1 R", "HK2 R", "HK3 R"])
    skipped = ["Line 1 Hello,", "Line 5 > HK1 D T2 quoted", "Line 6 Bob"]
    await expect(bob.dialog.locator(".el-skipped li")).to_have_text(skipped)
    await bob.visitor.check_page()
    await bob.press("Add to the orders to send")
    await bob.send()
    await bob.press("Rest")
    await ann.open("Orders")
    await expect(ann.drawn('[data-odds="9"]').first).to_have_text("25%")
    await ann.chip("HC2").click()
    await expect(ann.drawn('[data-odds="9"]').first).to_have_text("10%")
    await ann.tap(9)
    await ann.chip("HC1").click()
    await ann.tap(3)
    await ann.visitor.check_page()
    await ann.press("HC1: Attack HK2")
    await expect(ann.draft).to_have_value("HC2 A I T9\nHC1 A HK2")
    await ann.send()
    await expect(ann.panel.locator("[data-stored=HC1]")).to_contain_text("HC1 A HK2")
    await ann.chip("HC1").click()
    await ann.press("Withdraw")
    await ann.send()
    await expect(ann.panel.locator("[data-stored=HC1]")).to_contain_text("no order")
    await master.open("Desk")
    await master.confirm("Close turn 2")
    await bob.visitor.sees("Turn 2 takes no more orders from you, and this was still a draft")
    await master.panel.locator("[data-roster=HK4] button").click()
    await master.dialog.get_by_role("button", name="Hand over").click()
    await expect(bob.panel.locator("[data-stored=HK4]")).to_contain_text("Bot")
    await master.open("Orders")
    await master.confirm("HC2 won")
    await master.confirm("Confirm the standings")

    # The fog is lifted, and the replay follows the turn as it was played the second time.
    await bob.visitor.sees("Victory to the Chaots!")
    await expect(bob.panel.locator(".el-standings li").first).to_contain_text("3,480")
    await ann.press("Previous turn")
    await ann.tap(2)
    await expect(ann.page.locator(".el-card")).to_have_text(re.compile("Chaots.*900 points.*HC1"))
    assert len(await ann.each("territory")) == 64
    await ann.tap(9)
    await expect(ann.page.locator(".el-card")).to_contain_text("native of level 2")
    await ann.visitor.check_page()
    await ann.press("Play the campaign back")
    await expect(ann.page.locator(".el-card")).to_have_text(re.compile("Chaots.*HC2"))
    assert "T9 P300 M1 I2 @0,1" in (await bob.save("Save as text")).decode()
    await ann.open("Scores")
    table = (await ann.save("Save the scores as CSV")).decode("utf-8-sig").splitlines()
    assert [row[:3] for row in csv.reader(table)] == [
        ["Turn", "Chaots", "Kinets"],
        ["Players", chaot.name, kinet.name],
        ["1", "1540", "640"],
        ["2", "3480", "1280"],
    ]
    await ann.visitor.check_page()


async def test_one_person_plays_a_campaign_on_a_phone_in_five_taps_a_turn(crowd, enter):
    player = await crowd.player()
    settings = {"turns": 3, "turn_minutes": 0, "level_2": {"primary": 50, "secondary": 1}}
    terms = {"name": "Соло", "settings": settings, "heroes": heroes("HV"), "begin": True}
    match_id = (await player.request("POST", CAMPAIGNS, terms))["match_id"]
    path = f"/etherlords/campaigns/{match_id}"
    visitor = await enter(player, path, phone=True, locale="ru", color_scheme="dark")
    solo, page = General(visitor), visitor.page

    await visitor.sees("Уровень 2 стоит P50 S1: не хватает P50 S1.")
    around = sorted(await solo.each("marked"))
    assert len(around) == 6
    for territory in around[:4]:
        await solo.tap(territory)
    orders = [f"{hero} D T{to}" for hero, to in zip(heroes("HV"), around, strict=False)]
    await expect(solo.draft).to_have_value("\n".join(orders))
    await expect(page.locator(".el-send .button")).to_be_in_viewport(ratio=1)
    await visitor.check_page()
    await solo.send()

    # A purchase goes with the actions.
    await solo.reaches(2)
    await expect(page.locator(".el-pane")).to_be_focused()
    await solo.press("Купить уровень 2 · P50 S1")
    await visitor.check_page()
    for _ in range(4):
        await solo.press("Отдых")
    await solo.send()
    await solo.reaches(3)
    await solo.open("Отчёты")
    await visitor.sees("Купил армию уровня 2 за P50 S1.")
    await visitor.check_page()
    await page.reload()
    await solo.open("Журнал")
    await visitor.sees("Ход 2 сыгран")
    await expect(page.locator(".el-tabs .badge")).to_have_count(0)
    await solo.open("Приказы")

    # A drag gives no order. Two fingers zoom out, until the known land comes round again.
    x, y = 150, 300
    device = await visitor.context.new_cdp_session(page)

    async def slide(*steps):
        for kind, fingers in (
            ("Start", steps[0]),
            *(("Move", step) for step in steps[1:]),
            ("End", []),
        ):
            points = [{"x": x + right, "y": y} for right in fingers]
            await device.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    before = await solo.where(around[0])
    await slide([0], [30], [60])
    # The map is drawn on whole pixels, so each of the two readings is up to half a pixel off.
    assert abs((await solo.where(around[0]))[0] - before[0] - 60) <= 1
    await slide([-120, 120], [-60, 60], [-20, 20])
    await expect(page.locator(".el-map")).to_have_attribute("data-detail", "far")
    assert await solo.drawn("[data-piece=HV1]").count() > 1
    await expect(solo.draft).to_have_value("")

    await solo.confirm("Покинуть кампанию")
    await solo.reaches(3, "over")
    await visitor.sees("Итоги")
    await visitor.check_page()
