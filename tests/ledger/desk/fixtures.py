import asyncio

import pytest

from kermesse_ledger.audit import audit
from tests.social.office import open_office


@pytest.fixture(scope="module")
async def desk(servers):
    """Every service in the test's process. The books must hold at the end."""
    async with open_office(servers, second_factor=False) as opened:
        roles = ("support", "finance", "finance")
        staff = await asyncio.gather(*map(opened.staff, roles))
        opened.support, opened.finance, opened.colleague = staff
        yield opened
        url = opened.processes["ledger"].settings.required("database_url")
        assert (await asyncio.to_thread(audit, url)).faults == []
