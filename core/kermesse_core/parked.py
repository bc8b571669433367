"""Work that kept failing: set aside where an operator sees it and can retry it."""

from collections.abc import Awaitable, Callable

from prometheus_client import Counter

from kermesse.core.v1 import operations_pb2 as pb
from kermesse_core.database import Database, Transaction
from kermesse_core.errors import NotFound, Refused, Throttled, Unavailable
from kermesse_core.rpc.context import Context
from kermesse_core.telemetry.logs import log

PARKED = Counter("kermesse_parked_total", "Events, sagas and jobs set aside", ["kind"])

Retry = Callable[[Transaction, str, bytes], Awaitable[None]]
"""Takes the key and the payload, in the transaction that unparks them."""


def describe(error: BaseException) -> str:
    return ascii(error)[:1000]


class Parking:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._retries: dict[str, Retry] = {}

    def on_retry(self, kind: str, retry: Retry) -> None:
        self._retries[kind] = retry

    async def park(
        self, tx: Transaction, kind: str, key: str, error: str, payload: bytes = b""
    ) -> None:
        await tx.execute(
            """
            INSERT INTO parked (kind, key, payload, error)
            VALUES (%(kind)s, %(key)s, %(payload)s, %(error)s)
            ON CONFLICT (kind, key) DO UPDATE SET error = excluded.error
            """,
            {"kind": kind, "key": key, "payload": payload, "error": error},
        )
        tx.after_commit(PARKED.labels(kind).inc)
        tx.after_commit(lambda: log.error("parked", kind=kind, key=key, error=error))

    async def ListParked(self, request: pb.ListParkedRequest, _: Context) -> pb.ListParkedResponse:
        rows = await self._db.rows(
            """
            SELECT kind, key, error, (extract(epoch FROM parked_at) * 1000)::bigint AS parked_at
            FROM parked ORDER BY parked.parked_at LIMIT 200
            """
        )
        return pb.ListParkedResponse(parked=[pb.Parked(**row._asdict()) for row in rows])

    async def RetryParked(
        self, request: pb.RetryParkedRequest, _: Context
    ) -> pb.RetryParkedResponse:
        async with self._db.transaction() as tx:
            payload: bytes | None = await tx.value(
                "DELETE FROM parked WHERE kind = %(kind)s AND key = %(key)s RETURNING payload",
                {"kind": request.kind, "key": request.key},
            )
            if payload is None:
                raise NotFound("PARKED_NOT_FOUND")
            try:
                await self._retries[request.kind](tx, request.key, payload)
            except (Unavailable, Throttled):
                raise
            except Exception as error:
                raise Refused("STILL_FAILING", error=describe(error)) from error
        return pb.RetryParkedResponse()
