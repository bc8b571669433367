"""PostgreSQL: plain SQL over a pool, with every outage turned into `Unavailable`."""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any, LiteralString

import psycopg
from psycopg import AsyncConnection, AsyncCursor
from psycopg.errors import (
    FeatureNotSupported,
    IdleInTransactionSessionTimeout,
    ReadOnlySqlTransaction,
)
from psycopg.pq import TransactionStatus
from psycopg.rows import namedtuple_row
from psycopg_pool import AsyncConnectionPool, TooManyRequests

from kermesse_core.errors import Throttled, Unavailable

Params = Mapping[str, Any] | None
Row = Any
"""A named tuple of the query's columns."""

_SESSION = (
    # A frozen process must not keep its locks.
    "-c idle_in_transaction_session_timeout=4s -c statement_timeout=20s"
    # Whatever the server's defaults: a read after a lock sees what its last holder wrote, an
    # answered commit is on disk, and times come in the one form that psycopg reads.
    r" -c default_transaction_isolation=read\ committed -c synchronous_commit=on"
    " -c datestyle=ISO -c intervalstyle=postgres"
)


class Conflict(Unavailable):
    """PostgreSQL rolled the transaction back to settle a deadlock. It is safe to run again."""


class _Reshaped(Conflict):
    """A migration has added a column under a prepared statement, which is of no more use."""


class _Demoted(Unavailable):
    """After a failover the old primary can keep our connections, and take no write."""


class Queries(ABC):
    """What a transaction and the database share. On the database, each statement commits."""

    @abstractmethod
    async def _run(self, sql: LiteralString, params: Params) -> AsyncCursor[Row]: ...

    async def execute(self, sql: LiteralString, params: Params = None) -> int:
        """Returns how many rows were changed."""
        return (await self._run(sql, params)).rowcount

    async def rows(self, sql: LiteralString, params: Params = None) -> list[Row]:
        return await (await self._run(sql, params)).fetchall()

    async def row(self, sql: LiteralString, params: Params = None) -> Row | None:
        return await (await self._run(sql, params)).fetchone()

    async def value(self, sql: LiteralString, params: Params = None) -> Any:
        """The first column of the first row, or None."""
        row = await self.row(sql, params)
        return None if row is None else row[0]


class Transaction(Queries):
    def __init__(self, connection: AsyncConnection[Row]) -> None:
        self.connection = connection
        self.callbacks: list[Callable[[], object]] = []

    def after_commit(self, callback: Callable[[], object]) -> None:
        """For hints alone: a crash can come between the commit and the call."""
        self.callbacks.append(callback)

    @asynccontextmanager
    async def savepoint(self) -> AsyncIterator[None]:
        kept = len(self.callbacks)
        try:
            with _outages():
                async with self.connection.transaction():
                    yield
        except BaseException:
            del self.callbacks[kept:]
            raise

    async def _run(self, sql: LiteralString, params: Params) -> AsyncCursor[Row]:
        with _outages():
            return await self.connection.execute(sql, params)


class Database(Queries):
    def __init__(self, url: str, schema: str, size: int) -> None:
        self._pool: AsyncConnectionPool[AsyncConnection[Row]] = AsyncConnectionPool(
            url,
            kwargs={
                "autocommit": True,
                "row_factory": namedtuple_row,
                "options": f"-c search_path={schema} {_SESSION}",
                "application_name": f"kermesse-{schema}",
                "client_encoding": "UTF8",
                "target_session_attrs": "primary",
                "connect_timeout": 3,
                "keepalives_idle": 10,
                "tcp_user_timeout": 10_000,
            },
            min_size=2,
            max_size=size,
            max_waiting=5000,
            max_idle=10,
            timeout=2,
            # Give up early and let the next caller try afresh: the pool's own backoff would
            # leave us waiting for minutes after PostgreSQL is back.
            reconnect_timeout=1,
            open=False,
        )

    async def open(self) -> None:
        await self._pool.open()

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        connection = await self._take()
        try:
            tx = Transaction(connection)
            with _outages():
                async with connection.transaction():
                    yield tx
                    # PostgreSQL answers such a COMMIT with a rollback, and no error.
                    if connection.pgconn.transaction_status == TransactionStatus.INERROR:
                        raise RuntimeError("a statement failed outside a savepoint")
        except (_Reshaped, _Demoted):
            await self._pool.drain()
            raise
        finally:
            await self._give_back(connection)
        for callback in tx.callbacks:
            callback()

    async def _run(self, sql: LiteralString, params: Params) -> AsyncCursor[Row]:
        connection = await self._take()
        try:
            with _outages():
                return await connection.execute(sql, params)
        except _Reshaped:
            await self._pool.drain()
            with _outages():
                return await connection.execute(sql, params, prepare=False)
        except _Demoted:
            await self._pool.drain()
            raise
        finally:
            await self._give_back(connection)

    async def _take(self) -> AsyncConnection[Row]:
        with _outages():
            return await self._pool.getconn()

    async def _give_back(self, connection: AsyncConnection[Row]) -> None:
        broken = connection.broken
        await self._pool.putconn(connection)
        if broken and not self._pool.closed:
            # After a restart of the server the others are dead too.
            await self._pool.drain()


async def refusal(url: str) -> str | None:
    """Why a server that is up will not let us in. The pool keeps that to itself."""
    try:
        await (await AsyncConnection.connect(url, connect_timeout=3, options=_SESSION)).close()
    except psycopg.Error as error:
        # libpq gives no SQLSTATE for a failed connection.
        found = re.search(
            r"password authentication failed.*|no password supplied|no pg_hba.conf entry.*"
            r"|(role|database) .* does not exist|permission denied for database.*"
            # PgBouncer's word: it cannot give a session our settings.
            r"|unsupported startup parameter.*",
            str(error),
        )
        return found[0] if found else None
    return None


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except TooManyRequests as error:
        raise Throttled("BUSY") from error
    except ReadOnlySqlTransaction as error:
        raise _Demoted("UNAVAILABLE", service="database") from error
    except FeatureNotSupported as error:
        if error.diag.source_function != "RevalidateCachedQuery":
            raise
        raise _Reshaped("UNAVAILABLE", service="database") from error
    except (psycopg.OperationalError, IdleInTransactionSessionTimeout) as error:
        state = error.sqlstate or ""
        if state.startswith("54"):  # a value past one of PostgreSQL's limits, so our bug
            raise
        kind = Conflict if state.startswith("40") else Unavailable
        raise kind("UNAVAILABLE", service="database") from error
