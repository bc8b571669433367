import asyncio
import csv
import io
import re

import pytest
from playwright.async_api import expect

from tests.browser.line import Line
from tests.browser.pupil import RULESET, Pupil
from tests.browser.visitor import PHONE
from tests.matchmaking.ardoise.pupils import play_round
from tests.social.town.folk import mayor_of
from tests.support.players import gather_crowd
from tests.support.problems import refusal
from tests.support.waiting import eventually

pytest_plugins = ["tests.browser.fixtures"]


@pytest.fixture(scope="module", autouse=True)
async def mayor(stack):
    """He also puts the tests' ruleset in place, for as long as they run."""
    async with gather_crowd(stack) as crowd:
        found, path = await mayor_of(crowd), "/v1/staff/rulesets/ardoise"
        before = await found.request("GET", path)
        ours = await found.request("PUT", path, {"text": RULESET, "revision": before["revision"]})

        async def matchmaking_has_it():
            return (await found.request("GET", "/v1/ardoise/seasons/current"))["runs_to_rank"] == 7

        await eventually(matchmaking_has_it)
        yield found
        await found.request("PUT", path, {"text": "", "revision": ours["revision"]})


async def test_the_tutorial_is_played_through_with_the_keyboard_and_its_forecasts(crowd, enter):
    visitor = await enter(await crowd.player(), "/ardoise")
    page, pupil = visitor.page, Pupil(visitor)
    await page.locator("[data-mode=tutorial] .button").click()
    await visitor.sees("Welcome!")
    await pupil.send("start_focus")
    places = await page.locator(".ar-pad").bounding_box()
    for answered in (1, 2):
        solution = await pupil.solution()
        assert await page.locator(".ar-pad").bounding_box() == places
        await page.keyboard.type("1\n" if solution == 1 else str(solution))
        await expect(page.locator(".ar-ticks .gain")).to_have_count(answered)
    await expect(page.locator(".ar-flash")).to_be_visible()
    for bought, key in enumerate("126", 1):
        await pupil.rested()
        await page.keyboard.type(key * 2)
        await expect(page.locator(".ar-offer:disabled")).to_have_count(bought)

    await pupil.rested()
    slot = next(slot for slot, name in enumerate(await pupil.units()) if name)
    await page.keyboard.press("ArrowRight")
    for key in ["ArrowRight"] * (slot % 4) + ["ArrowDown"] * (slot // 4) + ["Enter", "t"]:
        await page.keyboard.press(key)
    await visitor.sees("Training: get it right")
    assert await page.locator(".ar-pad").bounding_box() == places
    await pupil.answer()
    await expect(page.get_by_role("img", name="level 2")).to_be_visible()
    await pupil.leave_shop()

    await visitor.sees("The tutorial’s ghost")
    before = await pupil.units()
    await pupil.rested()
    await page.keyboard.type("14")
    await expect(page.locator(".ar-target")).to_have_count(0)
    assert await pupil.units() == [before[slot] for slot in (3, 1, 2, 0, 7, 5, 6, 4)]
    await expect(page.locator("[data-send=give_order]")).to_be_focused()
    await pupil.send("foresee")
    foreseen = re.search(r"order: (.*?)\.", await page.locator(".ar-forecast").inner_text())[1]
    await pupil.send("give_order")
    await page.locator(".ar-stage > .ar-account summary").first.click()
    await expect(page.locator("[open] > .ar-arithmetic")).to_contain_text("Damage")
    await visitor.button("Skip to the result").click()
    await expect(page.locator(".ar-verdict strong")).to_have_text(foreseen)
    await expect(page.locator("[data-send=continue]")).to_be_focused()
    await visitor.check_page()

    await page.set_viewport_size(PHONE["viewport"])
    for _ in range(2):
        await pupil.send("continue")
        await pupil.focus(False, False)
        await expect(visitor.button("Reroll")).to_be_in_viewport(ratio=1)
        await pupil.buy(1)
        await pupil.leave_shop()
        await pupil.fight()
    await expect(page.get_by_text("You know it all!")).to_be_in_viewport()
    await visitor.link("My combats").click()
    await expect(page.locator(".ar-verdict strong")).to_have_text(foreseen)


async def tap_quickly(target, times):
    """By the page's own timers, so that a busy machine cannot part the taps."""
    await target.evaluate(
        """(button, times) => Promise.all(Array.from({length: times}, (_, tap) =>
            new Promise(done => setTimeout(() => done(button.click()), 120 * tap))))""",
        times,
    )


async def test_a_trial_is_one_click_away_and_survives_double_taps_a_reload_and_a_lost_sum(
    visit, mayor
):
    visitor = await visit(phone=True, locale="ru")
    page, pupil = visitor.page, Pupil(visitor)
    await page.goto("/")
    await visitor.button("Попробовать сразу").tap()
    await pupil.send("start_focus")
    button = page.locator(".ar-pad button").nth(await pupil.solution() - 1)
    await tap_quickly(button, times=2)
    await pupil.solution()
    await expect(page.locator(".ar-ticks :is(.gain, .loss)")).to_have_text(["✓"])
    asked = await page.locator(".ar-sum").inner_text()
    await page.reload()
    await expect(page.locator(".ar-sum")).to_have_text(asked)
    await pupil.check_fits()
    await mayor.advance(61_000)
    await pupil.at("shop")
    await pupil.check_fits()

    await tap_quickly(page.locator(".ar-offer").first, times=3)
    await expect(page.locator(".ar-status > .ar-gold")).to_have_text("4")
    await page.locator(".ar-shop .ar-slots button:not(.ar-free)").tap()
    await pupil.rested()
    await page.locator("[data-slot='7']").tap()
    await expect(page.locator("[data-slot='7']:not(.ar-free)")).to_be_visible()
    await pupil.leave_shop()
    await visitor.sees("Призрак-бот")
    await pupil.check_fits()
    await pupil.fight()

    await pupil.send("continue")
    await pupil.solution()
    await mayor.advance(61_000)
    await visitor.sees("время вышло")
    await pupil.solution()
    await page.goto("/")
    await visitor.button("Попробовать сразу").tap()
    await visitor.sees("Раунд 2/12")


async def saved_rows(visitor, label):
    async with visitor.page.expect_download() as download:
        await visitor.button(label).click()
    text = (await (await download.value).path()).read_text("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


async def test_a_host_and_two_guests_on_phones_play_a_lounge_and_he_saves_it(crowd, enter, visit):
    teacher = await crowd.player()
    host = await enter(teacher, "/ardoise/lounges")
    await host.page.get_by_label("Name (optional)").fill("<b>6e B</b>")
    await host.page.get_by_label("Rounds").select_option("2")
    await host.page.get_by_label("Time for the Focus").select_option("300000")
    await host.page.get_by_label("Time for the face-off").select_option("90000")
    await host.button("Open a lounge").click()
    code = await host.page.locator(".ar-code").inner_text()
    link = await host.page.locator(".copy-link input").input_value()
    await expect(host.page.get_by_role("img", name="QR code")).to_have_js_property("complete", True)

    guests = [await visit(phone=True, locale=language) for language in ("fr", "ru")]
    await guests[0].page.goto("/join")
    await guests[0].page.locator("[name=code]").fill(code.lower())
    await guests[0].page.keyboard.press("Enter")
    await guests[1].page.goto(link)
    for guest, name in zip(guests, ("Zoé", "1e5"), strict=True):
        await guest.sees("<b>6e B</b>")
        await guest.page.locator("[name=name]").fill(name)
        await guest.page.keyboard.press("Enter")
        await expect(guest.page.locator(".ar-own")).to_contain_text(name)
    prankster = await crowd.client()
    await prankster.come_as_guest("Prank")
    await prankster.ardoise.join(code)
    await host.page.get_by_role("row", name="Prank").get_by_role("button").click()
    await host.page.locator("[data-send=remove]").click()
    await expect(host.page.locator(".ar-standings tbody tr")).to_have_count(2)
    await asyncio.gather(host.check_page(), guests[0].check_page())
    await host.button("Start").press("Enter")
    await expect(host.button("Start")).to_have_count(0)
    await expect(host.page.locator(".ar-lobby :focus")).to_have_count(1)

    async def play(pupil, round, buys):
        await pupil.focus(True, bool(buys > 1))
        if round == 1:
            # Even after he has been somebody else, at another door.
            await pupil.page.evaluate("localStorage['kermesse.guest'] = 'another'")
            line = await Line().attach(pupil.visitor)
            await pupil.page.goto(link)
            await pupil.at("shop")
            await line.cut()
            notice = await pupil.page.locator(".offline p").bounding_box()
            clock = await pupil.page.locator(".ar-status .countdown").bounding_box()
            assert notice["y"] >= clock["y"] + clock["height"]
            line.down = False
        await pupil.buy(buys)
        await pupil.leave_shop()
        await pupil.at("face_off")
        await pupil.fight()
        if round == 1:
            await pupil.send("continue")

    zoe, other = map(Pupil, guests)
    for round in (1, 2):
        await asyncio.gather(play(zoe, round, 4), play(other, round, 1))
    await expect(zoe.page.get_by_text("1re place sur 2")).to_be_in_viewport()
    await expect(zoe.page.locator(".ar-opponent")).to_contain_text("1e5")
    await guests[0].check_page()

    results, answers = [await saved_rows(host, f"{name} (CSV)") for name in ("Results", "Answers")]
    assert [row[:4] + row[5:] for row in results[1:]] == [
        ["Zoé", "1", "2", "0", "4", "4", "", "Victory", "Victory"],
        ["'1e5", "2", "0", "2", "2", "4", "", "Defeat", "Defeat"],
        ["Prank", "", "0", "0", "0", "0", "removed", "", ""],
    ]
    assert [(row[0], row[7]) for row in answers[1:]] == [
        *[("Zoé", "1")] * 4,
        *[("'1e5", "1"), ("'1e5", "0")] * 2,
    ]
    await host.page.goto(f"{host.page.url}/board")
    await expect(host.page.locator(".ar-board tbody tr").first).to_contain_text("Zoé")
    await Pupil(host).check_fits()

    lounge_id = host.match_id
    with refusal("NO_REPLAY"):
        await prankster.ardoise.combat(lounge_id, 1, seat=0)
    clerk = await enter(await crowd.staff("support"), f"/ardoise/matches/{lounge_id}/replay")
    await expect(clerk.page.locator(".ar-desk")).to_contain_text("1e5")
    await clerk.page.get_by_label("Player").select_option(label="1e5 (0–2)")
    await expect(clerk.page.locator(".ar-desk")).to_contain_text("Zoé")


async def test_a_duel_is_sent_accepted_and_abandoned_and_each_page_passes_axe(crowd, enter):
    ann, bob = await crowd.staff("moderator"), await crowd.player()
    for player in (ann, bob):
        await player.top_up("credits", 50)
    await bob.ardoise.set_ghost_privacy("named")
    await play_round(await ann.ardoise.play("ranked"), 1)
    visitor = await enter(ann, "/ardoise/duels", phone=True, color_scheme="dark")
    page = visitor.page
    await page.locator("[name=stake]").fill("20")
    await page.locator(".find-player input").fill(bob.name)
    await page.keyboard.press("Enter")
    await visitor.sees("Waiting for an answer")
    duel = await bob.ardoise.accept((await anext(bob.ardoise.duels())).duel_id)
    await play_round(await bob.ardoise.play_duel(duel.duel_id), 1)
    await visitor.check_page()
    await visitor.button("Play my run").tap()
    await visitor.button("Options").tap()
    await visitor.button("Abandon").tap()
    await visitor.sees("You lose the duel and your stake")
    await Pupil(visitor).send("abandon")
    await visitor.link("See the duel").tap()
    await visitor.sees("You lost. A run was abandoned.")

    for path, landmark in {
        page.url: ".ar-verdict",
        "/ardoise": "[data-mode=ranked] a",
        "/ardoise/progress": ".chart-legend strong",
        "/ardoise/rankings": "text=150",
        "/ardoise/rules": "text=Each round opens with 2 sums",
        "/ardoise/units": "text=Ignores every hit that is a multiple of 5/4/3",
        "/staff/ardoise": "text=Best orders this season",
    }.items():
        await page.goto(path)
        await expect(page.locator(landmark).first).to_be_visible()
        await visitor.check_page()
