"""The money supply, open escrows, and the scheduled check of the books."""

import asyncio
import time

from prometheus_client import Gauge

from kermesse_core.backend import Backend
from kermesse_core.background import Background
from kermesse_core.instants import DAY, HOUR
from kermesse_core.telemetry.logs import log
from kermesse_core.threads import in_daemon_thread
from kermesse_ledger.audit import audit
from kermesse_ledger.orders import CURRENCIES

_LEASE_SECONDS = 60
# However large the books grow, checking them takes a twentieth of the time at most.
_REST_RATIO = 20
_RECHECK_SECONDS = 300

MONEY = Gauge("kermesse_money", "The balance of a kind of account", ["currency", "place"])
ESCROWS = Gauge("kermesse_escrows", "Open escrows", ["currency"])
OLD_ESCROWS = Gauge("kermesse_escrows_old", "Those older than any match lasts", ["currency"])
FAULTS = Gauge("kermesse_books_faults", "Faults that the latest check of the books listed")
CHECKED = Gauge("kermesse_books_checked_timestamp_seconds", "When that check ended")


def watch(backend: Backend) -> None:
    # All accounts sum to zero, so the wallets need not be read.
    backend.vitals.watch(
        """
        WITH held AS (
            SELECT currency, substr(name, 7) AS place, balance FROM accounts,
            LATERAL (VALUES ('silver', silver), ('gold', gold), ('credits', credits))
                AS purses (currency, balance)
            WHERE name LIKE 'house:%%'
            UNION ALL
            SELECT currency, 'escrows', sum(amount) FROM stakes GROUP BY currency
        )
        SELECT currency, place, balance FROM held
        UNION ALL
        SELECT currency, 'wallets', -sum(balance) FROM held GROUP BY currency
        """,
        MONEY,
        always=[(currency, place) for currency in CURRENCIES for place in ("wallets", "escrows")],
    )
    # Silver is staked at live tables. Credits are staked on duels too, which run for a day.
    backend.vitals.watch(
        """
        SELECT currency, count(*) AS open, count(*) FILTER (
            WHERE (SELECT min(at) FROM entries WHERE reference = substr(escrow, 8))
                < %(now)s - CASE currency WHEN 'silver' THEN %(table)s ELSE %(duel)s END
        ) AS old
        FROM (SELECT DISTINCT escrow, currency FROM stakes) AS open GROUP BY currency
        """,
        ESCROWS,
        OLD_ESCROWS,
        always=[(currency,) for currency in CURRENCIES],
        params={"table": 2 * HOUR, "duel": 2 * DAY},
    )
    backend.vitals.watch(
        "SELECT faults, extract(epoch FROM checked_at) AS at FROM checks", FAULTS, CHECKED
    )


class Checker:
    """`kermesse ledger verify` on a schedule, by whichever replica claims it."""

    def __init__(self, backend: Backend, background: Background, url: str, minutes: float) -> None:
        self._db = backend.db
        self._url = url
        self._seconds = 60 * minutes
        background.every(min(self._seconds, 30), "check of the books", self._check)

    async def _check(self) -> None:
        claimed = await self._db.execute(
            "UPDATE checks SET due_at = now() + %(lease)s * interval '1 second'"
            " WHERE due_at <= now()",
            {"lease": _LEASE_SECONDS},
        )
        if not claimed:
            return
        started = time.monotonic()
        checking = in_daemon_thread(audit, self._url)
        try:
            while not (await asyncio.wait([checking], timeout=_LEASE_SECONDS / 3))[0]:
                await self._db.execute(
                    "UPDATE checks SET due_at = now() + %(lease)s * interval '1 second'",
                    {"lease": _LEASE_SECONDS},
                )
        finally:
            checking.cancel()
        if error := checking.exception():
            log.warning("the books could not be checked", cause=type(error).__name__)
            return
        report = checking.result()
        for fault in report.faults:
            log.error("the books do not hold", fault=fault)
        wanted = min(self._seconds, _RECHECK_SECONDS) if report.faults else self._seconds
        await self._db.execute(
            """
            UPDATE checks SET faults = %(faults)s, checked_at = now(),
                              due_at = now() + %(rest)s * interval '1 second'
            """,
            {
                "faults": len(report.faults),
                "rest": max(wanted, _REST_RATIO * (time.monotonic() - started)),
            },
        )
