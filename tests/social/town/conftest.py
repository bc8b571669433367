import pytest

from tests.social.town.folk import mayor_of
from tests.support.players import gather_crowd


@pytest.fixture(scope="module")
async def mayor(stack):
    async with gather_crowd(stack) as crowd:
        yield await mayor_of(crowd)
