"""The fixtures that any test may ask for."""

import gc
import itertools
import os
import shutil
from contextlib import asynccontextmanager

import pytest
import structlog

# Tests start processes while gRPC runs. They exec at once, so its fork handlers only do harm.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
# Or each of those hundreds of processes would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

pytest.register_assert_rewrite("kermesse_core.conformance")

pytest_plugins = ["tests.support.order"]


def pytest_configure():
    """Services run in this process too, and structlog's own tracebacks take seconds to draw."""
    structlog.configure([structlog.processors.format_exc_info, structlog.processors.JSONRenderer()])


def pytest_collection_finish():
    """Services in this process are spared the collector's rounds as they are in their own."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(scope="session")
async def servers(tmp_path_factory):
    """PostgreSQL, NATS and Redis. See tests/support/servers.py."""
    from tests.support.servers import running_servers

    folder = tmp_path_factory.mktemp("servers")
    async with running_servers(folder) as started:
        yield started
    # Hundreds of megabytes, and pytest keeps its last three folders. The logs stay.
    shutil.rmtree(folder / "postgres")


@pytest.fixture(scope="session")
async def stack(request, tmp_path_factory):
    """One `kermesse up --test-mode` for every test that asks. See tests/support/stack.py."""
    from tests.support.order import SHARED_STACK

    async with _stack_factory(tmp_path_factory) as make:
        request.session.stash[SHARED_STACK] = shared = await make().start()
        yield shared


@pytest.fixture
async def crowd(stack):
    """Players at `stack`, which a module may override. See tests/support/players.py."""
    from tests.support.players import gather_crowd

    async with gather_crowd(stack) as gathered:
        yield gathered


@pytest.fixture
async def own_stack(tmp_path_factory):
    """`await own_stack(*flags, test_mode=, env=, rulesets=).start()`; stopped after the test."""
    async with _stack_factory(tmp_path_factory) as make:
        yield make


@pytest.fixture(scope="module")
async def module_stack(tmp_path_factory):
    """As `own_stack`, for a stack that a module's tests share."""
    async with _stack_factory(tmp_path_factory) as make:
        yield make


@asynccontextmanager
async def _stack_factory(tmp_path_factory):
    from tests.support.stack import LocalStack

    folder = tmp_path_factory.mktemp("stack")
    numbers = itertools.count(1)
    made = []

    def make(*flags, **options):
        made.append(LocalStack(folder / f"data{next(numbers)}", *flags, **options))
        return made[-1]

    try:
        yield make
    finally:
        for each in made:
            await each.close()
            shutil.rmtree(each.data / "postgres", ignore_errors=True)
