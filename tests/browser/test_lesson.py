from playwright.async_api import expect

from tests.browser.visitor import fresh_name

pytest_plugins = ["tests.browser.fixtures"]


async def test_the_teaching_deal_is_played_signed_out_and_leads_to_the_tables(visit):
    learner = await visit(phone=True)
    await learner.page.goto("/filya/lesson")
    await learner.sees("Taking no trick wins")
    await learner.button("Next").click()
    await learner.sees("Every jack is always a trump")
    await learner.button("Next").click()

    await learner.sees("Follow suit")
    await learner.touch_card("JS", illegal=True)
    await learner.sees("You must follow spades")
    await learner.play("7S")
    await learner.sees("the six of trumps beats every jack")
    await learner.play("JS")
    await learner.sees("exactly one trick is a horn")
    await expect(learner.page.locator(".seat.left")).to_contain_text("1 horn")
    await learner.check_page()
    await learner.check_table_fits()
    await learner.button("Next").click()

    await learner.sees("any card will do")
    await learner.touch_card("7C")
    await learner.touch_card("7C")
    await learner.sees("That is allowed, but")
    await learner.play("AC")
    await expect(learner.page.locator(".seat.far")).to_contain_text("3 tryukha")
    await learner.button("Next").click()
    await learner.play("7C")
    await learner.sees("No tricks: you win!")

    await learner.link("Sign up and play").click()
    await learner.submit_account(fresh_name())
    await learner.sees("Level 1")
    await expect(learner.link("Play the teaching deal")).to_have_count(0)
