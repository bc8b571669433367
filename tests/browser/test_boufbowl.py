import re

from playwright.async_api import expect

from kermesse_sdk.boufbowl import BOUFBOWL
from tests.browser.coach import Coach, Statue
from tests.browser.line import Line
from tests.support.waiting import eventually

pytest_plugins = ["tests.browser.fixtures"]

# The ready club's first, third and sixth players, and the other team's first.
ECAFLIP, SRAM, CRA, OPPONENT = 0, 2, 5, 10


async def kick_off(crowd, enter, **options):
    """A friendly between a coach at his page and a statue, up to the placement."""
    host, guest = await crowd.players(2)
    visitor = await enter(host, "/boufbowl", **options)
    coach = Coach(visitor)
    await coach.press("[data-mode=friendly]")
    link = await visitor.page.locator(".copy-link input").input_value()
    await guest.ask_for_seat(BOUFBOWL, table_id=link.rpartition("/")[2])
    await coach.reaches(1, "placement")
    return coach, Statue(guest, visitor.match_id)


async def play_turn(coach, statue):
    turn = (await coach.view())["turn"]
    await statue.confirm()
    await coach.confirm()
    await expect(coach.page.locator(".bb-match")).to_have_attribute("data-turn", str(turn + 1))
    return await coach.view()


async def test_a_match_is_played_to_a_touchdown_watched_and_replayed(crowd, enter, visit):
    coach, statue = await kick_off(crowd, enter, reduced_motion="no-preference")
    visitor, page = coach.visitor, coach.page
    await statue.confirm()
    await expect(page.locator(".bb-team.bb-side-1")).to_contain_text("ready")
    await expect(page.locator(".bb-pane [data-player]")).to_have_count(5)
    await coach.confirm()
    await coach.reaches(1)
    spectator = await enter(await crowd.player(), page.url, phone=True, locale="fr")

    # The Écaflip fetches the ball and passes to the Sram, who runs in from his wing.
    await coach.tap((0, 0))
    await coach.give("fire", "air", "air")
    await coach.pass_to(SRAM)
    await expect(page.locator(".bb-passing")).to_contain_text("catch 0%")
    await visitor.button("Give him Air").click()
    await coach.choose(SRAM)
    await coach.give("air", "air", "water")
    await coach.tap((2, 4))
    await coach.choose(ECAFLIP)
    await coach.saved()
    ordered = (await coach.view())["ordering"]
    # By the rulebook: the catch is 35, with 3 for each of his 10 air and 10 for each order.
    throw = round(100 * ordered["outlooks"][0]["passing"]["throw"])
    chances = f"throw {throw}%, catch 85%"
    await expect(page.locator(".bb-passing")).to_contain_text(chances)
    await coach.check_screen()

    await page.reload()
    await expect(page.locator(".bb-passing")).to_contain_text(chances)
    await expect(page.locator(".bb-arrow")).to_have_count(3)
    await expect(spectator.page.locator(".bb-pane [data-player]")).to_have_count(10)
    await expect(spectator.page.locator(".bb-arrow, .bb-desk")).to_have_count(0)

    view = await play_turn(coach, statue)
    await expect(page.locator(".bb-log")).to_contain_text(re.compile(r"the roll of [\d.]+ is"))
    await expect(spectator.page.locator(".bb-log")).to_contain_text("le tirage")
    await spectator.page.reload()
    await expect(spectator.page.locator(".bb-log")).to_contain_text("le tirage")
    await Coach(spectator).check_screen()
    await check_the_reel(coach)

    # The dice may drop the ball or fell its carrier: whoever is nearest is offered, and tries on.
    on_the_pitch = ""
    while view["teams"][0]["score"] == 0:
        has_ball = view["carrier"] is not None
        await coach.give("water", *["water" if has_ball else "fire"] * 2)
        await coach.tap((17, 3) if has_ball else view["ball"])
        await coach.saved()
        on_the_pitch += await page.locator(".bb-pane").text_content()
        view = await play_turn(coach, statue)
    assert "To the end zone!" in on_the_pitch
    await page.get_by_role("slider").press("End")
    await expect(page.locator(".bb-banner")).to_contain_text("Touchdown!")
    await expect(page.locator(".bb-score")).to_have_text(["1", "0"])
    await expect(spectator.page.locator(".bb-score")).to_have_text(["1", "0"])
    await coach.reaches(view["turn"], "placement")

    await visitor.button("Match menu").click()
    await visitor.button("Give up").click()
    await visitor.button("Yes, give up").click()
    await expect(page.locator(".bb-result h2")).to_contain_text(re.compile(r"Defeat · 1\D2"))
    await expect(visitor.button("Rematch")).to_be_enabled()
    replay = await visitor.link("Replay").get_attribute("href")

    stranger = await visit(phone=True, locale="ru", color_scheme="dark")
    await stranger.page.goto(replay)
    await expect(stranger.page.locator(".bb-score")).to_have_text(["0", "0"])
    await stranger.page.locator(".bb-booth select").select_option(str(view["turn"] - 1))
    await expect(stranger.page.locator(".bb-log")).to_contain_text("заносит тачдаун")
    await expect(stranger.page.locator(".bb-score")).to_have_text(["1", "0"])
    await Coach(stranger).check_screen()
    await stranger.button("Поделиться").tap()
    await expect(stranger.page.locator(".copy-link input").first).to_have_value(stranger.page.url)

    await page.goto("/boufbowl")
    await expect(page.locator(".history li")).to_contain_text(re.compile(r"Defeat 1\D2"))
    await visitor.check_page()


async def check_the_reel(coach):
    """The scrubber moves the pieces, a pause holds them, and an order cuts the film short."""
    visitor, page = coach.visitor, coach.page
    scrubber = page.get_by_role("slider")
    fetcher = page.locator(f'.bb-pane [data-player="{ECAFLIP}"]')
    await scrubber.fill("0")
    await expect(page.locator(".bb-log li:not(.bb-ahead) time")).to_have_count(0)
    start = await fetcher.bounding_box()
    await scrubber.fill("8")
    assert (await fetcher.bounding_box())["x"] > start["x"]
    for speed in ("2", "4", "0.5"):
        await visitor.button("Speed").click()
        await expect(visitor.button("Speed")).to_contain_text(speed)
    await scrubber.fill("0")
    await page.get_by_role("button", name="Play", exact=True).press("Enter")
    await expect(scrubber).not_to_have_value("0")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    await expect(page.locator(".bb-zone")).to_have_count(0)
    await visitor.button("Speed").click()
    await coach.press(".bb-chip[aria-pressed=true]")
    await expect(page.locator(".bb-zone")).to_be_visible()


async def test_the_guided_match_leads_a_newcomer_on_a_phone(crowd, enter):
    size = {"width": 360, "height": 740}
    visitor = await enter(await crowd.player(), "/boufbowl", phone=True, viewport=size)
    coach, page = Coach(visitor), visitor.page
    tip = page.locator(".bb-tip")
    await visitor.sees("New to Boufbowl?")
    await visitor.check_page()
    await expect(visitor.button("Play the guided match")).to_be_in_viewport(ratio=1)
    await visitor.button("Play the guided match").tap()
    await expect(tip).to_contain_text("Each white zone takes one player")
    await coach.choose(CRA)
    await coach.tap((-12, 3))
    await coach.check_screen()
    await coach.confirm()

    await expect(tip).to_contain_text("tap the ball")
    assert (await coach.view())["players"][CRA]["cell"] == [-12, 3]
    own, far = [await page.locator(f".bb-end.bb-side-{side}").bounding_box() for side in (0, 1)]
    assert own["y"] > far["y"] + 300
    await coach.tap((0, 0))
    await expect(tip).to_contain_text("tap Fire")
    await coach.give("fire")
    await expect(tip).to_contain_text("the orange risks a fall")

    # By the rulebook, three water orders reach 9 cells, and 11.97 at most.
    await coach.choose(CRA)
    await coach.give("water", "water", "water")
    await expect(page.locator(".bb-forecast")).to_contain_text("(zone 9, max 11)")
    await coach.tap((8, 3))
    await expect(page.locator(".bb-forecast")).to_contain_text("9 cells, fall 0.6%")
    await visitor.button("One cell further").tap()
    await expect(page.locator(".bb-forecast")).to_contain_text("10 cells, fall 12%")
    await expect(tip).to_contain_text("may fall")
    await coach.check_screen()
    await coach.confirm()
    await expect(tip).to_contain_text("Both teams act at once")
    await visitor.button("Give orders").tap()
    await expect(page.locator(".bb-zone")).to_be_visible()

    # He strays from his match, and is led back when he asks for another.
    await page.goto("/boufbowl")
    await visitor.button("Easy").tap()
    await visitor.link("Go there").tap()
    await coach.reaches(2)
    visitor.expect_refusals(409)


async def test_orders_are_given_by_keyboard_and_a_second_power_cancels_the_first(crowd, enter):
    coach, statue = await kick_off(crowd, enter, color_scheme="dark")
    page = coach.page
    await statue.confirm()
    column, row = (await coach.view())["placing"]["players"][ECAFLIP]["cell"]
    for key in ("ArrowUp", "Enter"):
        await page.keyboard.press(key)
    await coach.confirm()
    await coach.reaches(1)
    assert (await coach.view())["players"][ECAFLIP]["cell"] == [column, row - 1]
    column, row = (await coach.view())["players"][1]["cell"]
    for key in (*"2998", "ArrowRight", "ArrowRight", "ArrowDown", "Enter", *"p13t1"):
        await page.keyboard.press(key)
    for key in "45":
        await page.keyboard.type(f"{key}o")
        await coach.visitor.button("Cast it").press("Enter")
    await coach.saved()
    _, runner, tackler, first, second = (await coach.view())["ordering"]["players"]
    assert runner["elements"] == {"earth": 0, "fire": 0, "air": 1, "water": 2}
    assert (runner["to"], runner["pass_to"]) == ([column + 2, row + 1], ECAFLIP)
    assert tackler["pursue"] == OPPONENT
    assert (first["power"], second["power"]) == (False, True)

    await page.keyboard.type("3t")
    await page.locator(".bb-targets .bb-chip").first.press("Enter")
    await expect(page.locator(".bb-pane")).to_be_focused()

    await coach.confirm()
    await coach.visitor.sees("Waiting for the other coach")
    await page.keyboard.press("x")

    async def is_reopened():
        return not (await coach.view())["teams"][0]["confirmed"]

    await eventually(is_reopened)

    line = await Line().attach(coach.visitor)
    await page.reload()
    await coach.reaches(1)
    await line.cut()
    notice = await page.locator(".offline p").bounding_box()
    clock = await page.locator(".bb-clock").bounding_box()
    assert notice["y"] >= clock["y"] + clock["height"]


async def test_turns_missed_in_a_gap_are_fetched_and_a_late_edit_lands_on_none(crowd, enter):
    coach, statue = await kick_off(crowd, enter, phone=True)
    visitor, page = coach.visitor, coach.page
    await statue.confirm()
    await coach.confirm()
    await coach.reaches(1)
    line = await Line().attach(visitor)
    await page.reload()
    await coach.reaches(1)
    await line.cut()
    await coach.tap((0, 0))
    await coach.confirm()
    await visitor.sees("Your last change is not saved yet")
    await expect(page.locator(".bb-notices")).not_to_contain_text("Confirmed")
    await coach.press("[data-action=power]")
    await expect(visitor.button("Cast it")).to_be_visible()

    # From another device, he sends his Iop to stand beside the Écaflip.
    column, row = (await coach.view())["players"][ECAFLIP]["cell"]
    beside = {"player": 3, "elements": {"water": 3}, "to": [column, row + 1]}
    for turn in (1, 2):
        await statue.confirm()
        await visitor.send({"type": "orders", "turn": turn, "players": [beside]})

        async def is_played(turn=turn):
            return (await coach.view())["turn"] > turn

        await eventually(is_played)
    line.down = False
    await page.evaluate("dispatchEvent(new Event('online'))")
    await visitor.sees("Too late for that change")
    await expect(page.locator(".bb-booth option")).to_have_text(["Turn 1", "Turn 2"])
    await expect(visitor.button("Cast it")).to_have_count(0)
    view = await coach.view()
    assert (view["turn"], view["teams"][0]["confirmed"]) == (3, False)
    assert [order["to"] for order in view["ordering"]["players"]] == [None] * 5

    # A tap between the two magnifies them, and the next one chooses.
    await visitor.button("Give orders").tap()
    await coach.choose(SRAM)
    zoom = visitor.button("Zoom in and follow")
    if await zoom.get_attribute("aria-pressed") == "true":
        await zoom.tap()
    await coach.tap((column, row + 0.5))
    await expect(zoom).to_have_attribute("aria-pressed", "true")
    await coach.tap((column, row + 1))
    await expect(page.locator(".bb-chip[aria-pressed=true]")).to_have_attribute("data-player", "3")
    await expect(zoom).to_have_attribute("aria-pressed", "false")

    # The only shortest way along a column goes through his team-mate.
    await coach.tap((column, row - 3))
    await expect(page.locator(".bb-blocked")).to_contain_text("Blocked at once")
    await expect(page.locator(".bb-barrier")).to_have_count(1)


async def test_a_club_is_edited_and_a_refusal_names_its_player(crowd, enter):
    visitor = await enter(await crowd.player(), "/boufbowl/club", phone=True)
    page, names = visitor.page, visitor.page.locator(".bb-members input")
    await visitor.sees("Nothing is changed yet")
    await page.get_by_label("Club name").fill("<b>Rams</b>")
    await visitor.button("Frigost").tap()
    await page.locator(".bb-members .bb-class").nth(CRA).tap()
    await visitor.sees("Full: 3 others have this role")
    await expect(page.locator("[data-class=pandawa]")).to_be_disabled()
    await page.locator("[data-class=osamodas]").tap()
    await expect(page.locator(".bb-quotas")).to_contain_text("Dodger 3/3")

    for number in (1, 2):
        await names.nth(number).fill("Twin")
    await visitor.button("Save").tap()
    await visitor.sees("Twin: two players cannot have the same name (rule C01).")
    await expect(names.nth(2)).to_have_attribute("aria-invalid", "true")
    visitor.expect_refusals(400)
    await visitor.check_page()
    await names.nth(2).fill("Other")
    await visitor.button("Move Other up").press("Enter")
    await page.keyboard.press("Enter")
    await expect(names.first).to_have_value("Other")
    await visitor.button("Save").tap()
    await visitor.sees("Your club is saved")
    club = await visitor.api("GET", "/v1/boufbowl/club")
    assert (club["name"], club["stadium"]) == ("<b>Rams</b>", "frigost")
    assert club["players"][CRA]["class_name"] == "osamodas"
