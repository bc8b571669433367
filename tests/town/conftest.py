import pytest

from tests.support.players import gather_crowd
from tests.town.folk import mayor_of


@pytest.fixture(scope="module")
async def mayor(stack):
    async with gather_crowd(stack) as crowd:
        yield await mayor_of(crowd)
