"""A year of play, written straight into an empty ledger. Its books verify."""

import psycopg

from kermesse_core.instants import DAY

PLAYERS = 10_000
DEBTORS = 500
# 1 January 2025.
START = 1_735_689_600_000
SPAN = 365 * DAY
# A stake of five, a settlement of six, and one more entry of two.
_POSTINGS_A_DEAL = 13

_PLAN = """
    CREATE TEMPORARY VIEW deals AS
    SELECT n, {players} + 3 * n AS id, {start} + 1 + n * {span} / ({deals} + 1) AS at,
           'filya-' || left(md5(n::text), 26) AS match,
           abs(hashint8(n)::bigint) % {players} AS first_seat,
           CASE WHEN n % 50 = 0 THEN 'grant' WHEN n % 50 = 1 THEN 'prize'
                WHEN n % 50 = 2 THEN 'transfer' WHEN n % 4 = 0 THEN 'purchase' ELSE 'reward'
           END AS extra
    FROM generate_series(1::bigint, {deals}) AS n;

    CREATE FUNCTION pg_temp.player(number bigint) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN 'player:' || md5(number::text);

    INSERT INTO entries (id, at, key, digest, kind, reference, closes)
    SELECT n, {start}, 'welcome:' || n, md5(n::text), 'welcome', NULL, false
    FROM generate_series(1, {players}) AS n
    UNION ALL
    SELECT id + step, at, key, md5(key), kind, reference, kind = 'settlement'
    FROM deals, LATERAL (VALUES
        (0, 'stake:' || match, 'stake', match),
        (1, 'close:' || match, 'settlement', match),
        (2, extra || ':pay-' || n, extra,
         CASE extra WHEN 'prize' THEN 'cup-' || at / {day} ELSE 'pay-' || n END)
    ) AS made (step, key, kind, reference);

    INSERT INTO postings
        (entry_id, line, at, account, currency, amount, reason, allow_debt, balance)
    SELECT *, reason = 'horn_fine' AND amount < 0,
           sum(amount) OVER (PARTITION BY account, currency ORDER BY entry_id, line)
    FROM (
        SELECT n, line, {start}, account COLLATE "C", 'silver' COLLATE "C", amount, 'welcome'
        FROM generate_series(1, {players}) AS n, LATERAL (VALUES
            (0, 'house:mint', -100000), (1, pg_temp.player(n - 1), 100000)
        ) AS lines (line, account, amount)
        UNION ALL
        SELECT id + step, line, at, account, currency, amount, reason
        FROM deals, LATERAL (
            SELECT ARRAY(
                SELECT pg_temp.player((first_seat + 37 * seat) % {players})
                FROM generate_series(0, 3) AS seat
            ), CASE extra WHEN 'grant' THEN 'gold' ELSE 'silver' END,
            CASE extra WHEN 'transfer' THEN 'horn_fine' ELSE extra END
            OFFSET 0
        ) AS at_table (seats, coin, why), LATERAL (VALUES
            (0, 0, seats[1], 'silver', -100, 'entry'),
            (0, 1, seats[2], 'silver', -100, 'entry'),
            (0, 2, seats[3], 'silver', -100, 'entry'),
            (0, 3, seats[4], 'silver', -100, 'entry'),
            (0, 4, 'escrow:' || match, 'silver', 400, 'entry'),
            (1, 0, 'escrow:' || match, 'silver', -400, 'entry'),
            (1, 1, seats[1], 'silver', 177, 'pool_share'),
            (1, 2, seats[2], 'silver', 133, 'pool_share'),
            (1, 3, seats[3], 'silver', 44, 'pool_share'),
            (1, 4, seats[4], 'silver', 44, 'pool_share'),
            (1, 5, 'house:burn', 'silver', 2, 'pool_remainder'),
            (2, 0, CASE extra
                WHEN 'prize' THEN 'house:prizes' WHEN 'purchase' THEN seats[1]
                WHEN 'transfer' THEN pg_temp.player({players} + first_seat % {debtors})
                ELSE 'house:mint' END, coin, -(1 + n % 70), why),
            (2, 1, CASE extra WHEN 'purchase' THEN 'house:shop' ELSE seats[1] END,
                coin, 1 + n % 70, why)
        ) AS lines (step, line, account, currency, amount, reason)
    ) AS moves (entry_id, line, at, account, currency, amount, reason)
    ORDER BY entry_id, line;

    INSERT INTO accounts (name, silver, gold, closed, moved_at)
    SELECT account, coalesce(sum(amount) FILTER (WHERE currency = 'silver'), 0),
           coalesce(sum(amount) FILTER (WHERE currency = 'gold'), 0),
           account LIKE 'escrow:%', max(at)
    FROM postings GROUP BY account;

    SELECT setval('entry_ids', max(id)) FROM entries;

    INSERT INTO social.accounts (id, name, name_key, skeleton, password_hash)
    SELECT md5(n::text), 'Player ' || n, 'player ' || n, 'player ' || n, ''
    FROM generate_series(0, {players} + {debtors} - 1) AS n;
"""


def fill(db: psycopg.Connection, postings: int) -> int:
    """Writes at least that many, and returns how many. `db` is a superuser's."""
    deals = -((2 * PLAYERS - postings) // _POSTINGS_A_DEAL)
    plan = _PLAN.format(
        players=PLAYERS, debtors=DEBTORS, deals=deals, start=START, span=SPAN, day=DAY
    )
    with db.transaction():
        db.execute("SET LOCAL search_path = ledger")
        db.execute("SET LOCAL work_mem = '1GB'; SET LOCAL maintenance_work_mem = '1GB'")
        # Skips the trigger that checks each entry's sum, which `verify` checks afterwards.
        db.execute("SET LOCAL session_replication_role = replica")
        indexes = db.execute(
            """
            SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index
            WHERE indrelid IN ('entries'::regclass, 'postings'::regclass) AND NOT indisunique
            """
        ).fetchall()
        for name, _ in indexes:
            db.execute(f"DROP INDEX {name}")
        db.execute(plan)
        for _, definition in indexes:
            db.execute(definition)
    # Or the upkeep of this sudden growth would be charged to what follows.
    db.execute("VACUUM ANALYZE ledger.entries, ledger.postings, ledger.accounts, social.accounts")
    db.execute("CHECKPOINT")
    return 2 * PLAYERS + deals * _POSTINGS_A_DEAL
