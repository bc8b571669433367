"""Gives a stack a long past, by copying the deals that were really played on it."""

from psycopg import Connection

from bench.ours import Kermesse

_TEXT = "{column} || '-' || n"
# Copies count down from zero, clear of the numbers that the services will draw.
_NUMBER = "{column} - n * (SELECT max({column}) - least(min({column}), 0) + 1 FROM {table})"

# The columns in which copy `n` of a row differs. Balances are left alone, so the books of
# such a stack no longer verify.
_COPIED = {
    "cards.matches": {"id": _TEXT, "number": _NUMBER},
    "cards.match_archives": {"match_id": _TEXT},
    "cards.match_players": {"match_id": _TEXT, "number": _NUMBER},
    "ledger.entries": {"id": _NUMBER, "key": _TEXT, "reference": _TEXT},
    "ledger.postings": {"entry_id": _NUMBER},
}


def size(kermesse: Kermesse) -> dict[str, int]:
    with kermesse.database() as db:
        [(deals, postings)] = db.execute(
            "SELECT (SELECT count(*) FROM cards.match_archives), count(*) FROM ledger.postings"
        )
    return {"stored_deals": deals, "postings": postings}


def multiply(kermesse: Kermesse, factor: int) -> None:
    """Once for a stack, while no deal is in play."""
    with kermesse.database() as db:
        # Skips the foreign keys and triggers, which the originals have passed.
        db.execute("SET session_replication_role = replica")
        for table, changes in _COPIED.items():
            _copy(db, table, changes, factor)
        # Or the upkeep of this sudden growth would be charged to the moves that follow.
        db.execute("VACUUM ANALYZE")
        db.execute("CHECKPOINT")


def _copy(db: Connection, table: str, changes: dict[str, str], factor: int) -> None:
    columns = [column.name for column in db.execute(f"TABLE {table} LIMIT 0").description or []]
    values = [changes.get(name, "{column}").format(column=name, table=table) for name in columns]
    db.execute(
        f"""
        INSERT INTO {table} OVERRIDING SYSTEM VALUE
        SELECT {", ".join(values)} FROM {table}, generate_series(1, {factor - 1}) AS n
        """
    )
