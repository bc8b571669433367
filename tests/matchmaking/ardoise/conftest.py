import pytest

from tests.matchmaking.ardoise.school import open_school


@pytest.fixture(scope="module")
async def school(servers):
    async with open_school(servers) as opened:
        yield opened
