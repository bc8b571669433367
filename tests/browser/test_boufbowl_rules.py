import pytest
from playwright.async_api import expect

pytest_plugins = ["tests.browser.fixtures"]


async def open_calculator(page, name):
    calculator = page.locator(f"[data-calculator={name}]")
    await calculator.locator("summary").click()
    await expect(calculator.locator(".bb-chart")).to_be_visible()
    return calculator


async def test_the_rules_page_labels_each_rule_and_its_six_calculators_ask_the_server(visit):
    page = (await visit()).page
    await page.goto("/boufbowl/rules")
    await expect(page.locator(".bb-rule[id^=C]")).to_have_count(22)
    await expect(page.locator(".bb-rule[id^=C] .bb-uncertain")).to_have_count(12)
    await expect(page.locator("#C22")).to_contain_text("After 30 sec of silence")
    await expect(page.locator("#running .bb-fidelity")).to_have_text("Kermesse’s")

    async def shows(calculator, **figures):
        for figure, text in figures.items():
            await expect(calculator.locator(f"[data-figure={figure}]")).to_have_text(text)

    fall = await open_calculator(page, "fall")
    await shows(fall, fall="9%", reference="8.34", maximum="11.09")
    await fall.get_by_label("Order 1").select_option("water")
    await fall.get_by_label("Distance in cells").fill("12")
    await shows(fall, fall="34%", maximum="11.97")
    await expect(fall).to_contain_text("past his maximum")
    await shows(await open_calculator(page, "stun"), steps="10", seconds="1")
    await shows(await open_calculator(page, "fight"), chance="76%", large="4%")
    await shows(await open_calculator(page, "throw"), chance="67%", range="10.4", speed="8.8")
    catch = await open_calculator(page, "catch")
    await shows(catch, chance="75%")
    await catch.get_by_role("button", name="Interception").click()
    await catch.get_by_label("Fire stat").fill("17")
    await shows(catch, chance="96%")
    pickup = await open_calculator(page, "pickup")
    await pickup.get_by_label("Fights lost").fill("2")
    await shows(pickup, chance="60%", attempts="1")


@pytest.mark.parametrize(("language", "scheme"), [("fr", "light"), ("ru", "dark")])
async def test_the_rules_page_passes_axe_and_fits_a_phone(visit, language, scheme):
    visitor = await visit(locale=language, color_scheme=scheme, phone=True)
    await visitor.page.goto("/boufbowl/rules")
    await open_calculator(visitor.page, "pickup")
    await visitor.check_page()
