"""The console's status page."""

import json
import re

from playwright.async_api import expect

from kermesse_cli.registry import PARTS
from tests.support.waiting import eventually

pytest_plugins = ["tests.browser.fixtures"]


async def test_an_admin_sees_every_process_and_a_stuck_saga_and_retries_a_parked_one(crowd, enter):
    admin, stack = await crowd.staff("admin"), crowd.stack
    key = "<b>broken</b>"
    await stack.sql(
        "social",
        """
        WITH saga AS (
            INSERT INTO sagas (key, kind, plan, traceparent, due_at, started_at)
            VALUES (%(key)s, 'welcome', %(plan)s, '', 'infinity', now()),
                   ('stuck', 'welcome', %(plan)s, '', now() + '1 hour', now() - interval '2 min')
        )
        INSERT INTO parked VALUES ('saga', %(key)s, '', 'ValueError(''he holds QC'')')
        """,
        {"key": key, "plan": json.dumps({"account_id": "nobody", "silver": 1}).encode()},
    )
    visitor = await enter(admin, "/staff/status", phone=True)
    page = visitor.page
    await expect(page.locator(".parked code")).to_have_text(key)
    assert "QC" not in await page.content()
    await expect(page.locator(".verdict")).to_contain_text("Parked events, sagas and jobs: 1.")
    await expect(page.locator(".verdict")).to_contain_text("stuck in social for over a minute")
    await stack.sql("social", "DELETE FROM sagas WHERE key = 'stuck'")
    await expect(page.locator(".processes strong")).to_have_text(sorted(p.name for p in PARTS))
    await expect(page.get_by_role("slider", name="The oldest job")).to_have_attribute(
        "aria-valuetext", re.compile("simulation-worker")
    )
    await visitor.check_page()

    await visitor.button("Retry").click()
    await visitor.sees("No event, saga or job has been set aside.")
    await eventually(lambda: is_done(stack, key))

    async def is_logged():
        acts = (await admin.request("GET", "/v1/staff/log?action=retry_parked"))["acts"]
        return (admin.name, f"social saga {key}") in [(a["member_name"], a["target"]) for a in acts]

    await eventually(is_logged)


async def is_done(stack, key):
    return not await stack.sql("social", "SELECT FROM sagas WHERE key = %s", [key])
