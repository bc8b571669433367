"""Work that kept failing: set aside where an operator sees it and can retry it."""

from collections.abc import Awaitable, Callable

from kermesse.core.v1 import operations_pb2 as pb
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_ADMIN
from kermesse_core.database import Database, Transaction
from kermesse_core.errors import NotFound, Refused, Throttled, Unavailable
from kermesse_core.rpc.context import Context
from kermesse_core.telemetry.logs import log

# In whose name the command line calls.
OPERATOR = Caller(account_id="operator", roles=[ROLE_ADMIN])

Retry = Callable[[Transaction, str, bytes], Awaitable[None]]
"""Takes the key and the payload, in the transaction that unparks them."""
LogStaff = Callable[[Transaction, Caller, str, str], Awaitable[None]]


def describe(error: BaseException) -> str:
    return ascii(error)[:1000]


def _shown(error: str, caller: Caller) -> str:
    """An error's text may name a hidden card, and staff play too."""
    return error if caller.account_id == OPERATOR.account_id else error.partition("(")[0]


class Parking:
    def __init__(self, db: Database, log_staff: LogStaff) -> None:
        self._db = db
        self._log_staff = log_staff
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
        tx.after_commit(lambda: log.error("parked", kind=kind, key=key, error=error))

    async def retry(self, tx: Transaction, kind: str, key: str) -> bool:
        """False if no such work is parked."""
        payload: bytes | None = await tx.value(
            "DELETE FROM parked WHERE kind = %(kind)s AND key = %(key)s RETURNING payload",
            {"kind": kind, "key": key},
        )
        if payload is not None:
            await self._retries[kind](tx, key, payload)
        return payload is not None

    async def ListParked(
        self, request: pb.ListParkedRequest, context: Context
    ) -> pb.ListParkedResponse:
        rows = await self._db.rows(
            """
            SELECT kind, key, error, (extract(epoch FROM parked_at) * 1000)::bigint AS parked_at
            FROM parked ORDER BY parked.parked_at LIMIT 200
            """
        )
        return pb.ListParkedResponse(
            parked=[
                pb.Parked(**row._asdict() | {"error": _shown(row.error, context.caller)})
                for row in rows
            ]
        )

    async def RetryParked(
        self, request: pb.RetryParkedRequest, context: Context
    ) -> pb.RetryParkedResponse:
        async with self._db.transaction() as tx:
            try:
                was_parked = await self.retry(tx, request.kind, request.key)
            except (Unavailable, Throttled):
                raise
            except Exception as error:
                raise Refused(
                    "STILL_FAILING", error=_shown(describe(error), context.caller)
                ) from error
            if not was_parked:
                raise NotFound("PARKED_NOT_FOUND")
            target = f"{request.service} {request.kind} {request.key}"
            await self._log_staff(tx, context.caller, "retry_parked", target[:200])
        return pb.RetryParkedResponse()
