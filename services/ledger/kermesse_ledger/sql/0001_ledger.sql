-- == Books ==

-- What the postings add up to. An account's row is also its lock.
CREATE TABLE accounts (
    name text COLLATE "C" PRIMARY KEY,
    silver bigint NOT NULL DEFAULT 0,
    gold bigint NOT NULL DEFAULT 0,
    credits bigint NOT NULL DEFAULT 0,
    closed boolean NOT NULL DEFAULT false,
    -- The time of its last posting. The next is never earlier, whatever a replica's clock says.
    moved_at bigint NOT NULL DEFAULT 0,
    CONSTRAINT known_account CHECK (
        name LIKE 'player:_%' OR name LIKE 'escrow:_%'
        OR name IN ('house:mint', 'house:burn', 'house:shop', 'house:prizes')
    ),
    CONSTRAINT debt_is_a_players_silver CHECK (
        name LIKE 'house:%' OR (gold >= 0 AND credits >= 0 AND (silver >= 0 OR name LIKE 'player:%'))
    ),
    CONSTRAINT exact_in_json CHECK (
        name LIKE 'house:%' OR greatest(abs(silver), gold, credits) <= 9007199254740991
    ),
    CONSTRAINT only_an_empty_escrow_is_closed CHECK (
        NOT closed OR (name LIKE 'escrow:%' AND (silver, gold, credits) = (0, 0, 0))
    )
) WITH (fillfactor = 70);
REVOKE DELETE ON accounts FROM {role};

-- Drawn while an entry's accounts are locked, so ids rise along each account's postings.
CREATE SEQUENCE entry_ids;

-- Every key's one answer. A refused entry has no postings.
CREATE TABLE entries (
    id bigint PRIMARY KEY,
    at bigint NOT NULL,
    key text COLLATE "C" NOT NULL UNIQUE,
    -- Tells a retry from another entry under the same key.
    digest text NOT NULL,
    kind text NOT NULL,
    reference text COLLATE "C",
    -- The member of staff who made it.
    author text,
    -- The entry closed the escrow that its reference names.
    closes boolean NOT NULL,
    quota text COLLATE "C",
    reverses bigint CHECK (reverses < id),
    refusal text,
    shortfalls jsonb,
    CONSTRAINT a_refusal_has_no_effect CHECK (
        refusal IS NULL OR (NOT closes AND quota IS NULL AND reverses IS NULL)
    )
);
CREATE INDEX entries_by_reference ON entries (reference) WHERE reference IS NOT NULL;
CREATE INDEX entries_by_time ON entries (at, id);
-- Play makes the other kinds so often that a search soon meets them. See desk/search.py.
CREATE INDEX entries_by_rare_kind ON entries (kind, at, id)
    WHERE kind IN ('grant', 'adjustment', 'reversal', 'chargeback', 'exchange', 'refund', 'prize');
CREATE UNIQUE INDEX reversed_once ON entries (reverses) WHERE reverses IS NOT NULL;
REVOKE UPDATE, DELETE ON entries FROM {role};

CREATE TABLE postings (
    entry_id bigint NOT NULL,
    amount bigint NOT NULL CHECK (amount <> 0),
    -- The account's balance in this currency after this posting.
    balance bigint NOT NULL,
    line smallint NOT NULL,
    allow_debt boolean NOT NULL,
    account text COLLATE "C" NOT NULL,
    currency text COLLATE "C" NOT NULL CHECK (currency IN ('silver', 'gold', 'credits')),
    reason text NOT NULL,
    -- The entry's. Along an account, (at, entry_id) and entry_id give the same order.
    at bigint NOT NULL,
    PRIMARY KEY (entry_id, line)
);
CREATE INDEX statements ON postings (account, currency, at, entry_id, line)
    WHERE account LIKE 'player:%' OR account LIKE 'house:%';
CREATE INDEX postings_by_size ON postings (abs(amount), at, entry_id, line)
    WHERE account LIKE 'player:%';
REVOKE UPDATE, DELETE ON postings FROM {role};

-- Once for each statement, which costs far less than a foreign key's check of each row.
CREATE FUNCTION check_postings() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF EXISTS (
        SELECT FROM added GROUP BY entry_id, currency
        HAVING sum(amount) <> 0
            OR (SELECT refusal IS NULL FROM entries WHERE id = entry_id) IS NOT TRUE
    ) THEN
        RAISE check_violation
            USING MESSAGE = 'postings must sum to zero, in an entry that was not refused';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER postings_sum_to_zero AFTER INSERT ON postings
    REFERENCING NEW TABLE AS added EXECUTE FUNCTION check_postings();

-- Whose money lies in each open escrow. Guarded by the locks of both accounts.
CREATE TABLE stakes (
    escrow text COLLATE "C" NOT NULL,
    account text COLLATE "C" NOT NULL,
    currency text NOT NULL,
    amount bigint NOT NULL CHECK (amount > 0),
    PRIMARY KEY (escrow, account, currency)
);
CREATE INDEX stakes_by_player ON stakes (account) WHERE account LIKE 'player:%';
CREATE UNIQUE INDEX one_silver_stake ON stakes (account)
    WHERE account LIKE 'player:%' AND currency = 'silver';

CREATE TABLE quotas (
    name text COLLATE "C" PRIMARY KEY,
    used integer NOT NULL DEFAULT 0 CHECK (used >= 0)
);
REVOKE DELETE ON quotas FROM {role};

-- Who on the staff asked for the entry with this key, and why. A void's key is void:MATCH,
-- whichever entry then closes the escrow.
CREATE TABLE remarks (
    key text COLLATE "C" PRIMARY KEY,
    author_id text NOT NULL,
    author_name text NOT NULL,
    reason text NOT NULL
);
REVOKE UPDATE, DELETE ON remarks FROM {role};

-- Its entry's key is adjustment:NUMBER.
CREATE TABLE adjustments (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    request_id text NOT NULL,
    digest text NOT NULL,
    account_id text NOT NULL,
    -- The player, or the bot's owner: what the cap counts by.
    person_id text NOT NULL,
    currency text NOT NULL,
    amount bigint NOT NULL CHECK (amount <> 0),
    cause text NOT NULL,
    reason text NOT NULL,
    reference text NOT NULL,
    state text NOT NULL
        CHECK (state IN ('waiting', 'paying', 'paid', 'declined', 'withdrawn', 'refused')),
    asker_id text NOT NULL,
    asker_name text NOT NULL,
    asked_at bigint NOT NULL,
    decider_id text,
    decider_name text,
    decided_at bigint,
    answer text,
    entry_id bigint,
    UNIQUE (asker_id, request_id),
    CONSTRAINT a_second_person CHECK (decider_id <> asker_id OR state = 'withdrawn'),
    CONSTRAINT not_his_own CHECK (person_id NOT IN (asker_id, decider_id))
);
CREATE INDEX ON adjustments (asked_at);
CREATE INDEX ON adjustments (account_id, number);
CREATE INDEX ON adjustments (number) WHERE state = 'waiting';
REVOKE DELETE ON adjustments FROM {role};

-- A batch's first round trip. The names come sorted, which is the order of locking.
-- Plans are kept for the session, so those made while the tables are small must use indexes.
CREATE FUNCTION lock_books(wanted jsonb) RETURNS json LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    account_names text[] := ARRAY(SELECT jsonb_array_elements_text(wanted -> 'accounts'));
    quota_names text[] := ARRAY(SELECT jsonb_array_elements_text(wanted -> 'quotas'));
    entry_keys text[] := ARRAY(SELECT jsonb_array_elements_text(wanted -> 'keys'));
    reversed_keys text[] := ARRAY(SELECT jsonb_array_elements_text(wanted -> 'reversed_keys'));
BEGIN
    -- Makes the rows that are missing and locks the others, without writing them.
    INSERT INTO accounts (name) SELECT unnest(account_names)
    ON CONFLICT (name) DO UPDATE SET closed = false WHERE false;
    INSERT INTO quotas (name) SELECT unnest(quota_names)
    ON CONFLICT (name) DO UPDATE SET used = 0 WHERE false;

    -- A statement of its own, so that it sees all that the locks' last holders committed.
    RETURN (SELECT json_build_object(
        'ids', ARRAY(SELECT nextval('entry_ids') FROM unnest(entry_keys)),
        'accounts', ARRAY(SELECT accounts FROM accounts WHERE name = ANY (account_names)),
        'quotas', ARRAY(SELECT quotas FROM quotas WHERE name = ANY (quota_names)),
        'stakes', CASE WHEN wanted -> 'stakes' = 'false' THEN '{}' ELSE ARRAY(
            SELECT stakes FROM stakes WHERE escrow = ANY (account_names)
            UNION
            SELECT stakes FROM stakes
            WHERE account = ANY (account_names) AND account LIKE 'player:%'
        ) END,
        'decided', ARRAY(SELECT entries FROM entries WHERE key = ANY (entry_keys)),
        'originals', ARRAY(
            SELECT json_build_object(
                'entry', entries,
                'reversed', EXISTS (SELECT FROM entries later WHERE later.reverses = entries.id),
                'postings', ARRAY(
                    SELECT postings FROM postings WHERE entry_id = entries.id ORDER BY line
                )
            )
            FROM entries WHERE key = ANY (reversed_keys) AND refusal IS NULL
        )
    ));
END $$;

-- Its second. The three tables that grow with a batch come as one array literal a column,
-- which is read faster than JSON.
CREATE FUNCTION write_books(
    entry_columns text[], posting_columns text[], account_columns text[], changes jsonb
) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    e ALIAS FOR entry_columns;
    p ALIAS FOR posting_columns;
    a ALIAS FOR account_columns;
BEGIN
    INSERT INTO entries
        (id, at, key, digest, kind, closes, reference, author, quota, reverses, refusal, shortfalls)
    SELECT unnest(e[1]::bigint[]), unnest(e[2]::bigint[]), unnest(e[3]::text[]),
           unnest(e[4]::text[]), unnest(e[5]::text[]), unnest(e[6]::boolean[]),
           unnest(e[7]::text[]), unnest(e[8]::text[]), unnest(e[9]::text[]),
           unnest(e[10]::bigint[]), unnest(e[11]::text[]), unnest(e[12]::jsonb[]);
    INSERT INTO postings
        (entry_id, line, account, currency, amount, balance, reason, allow_debt, at)
    SELECT unnest(p[1]::bigint[]), unnest(p[2]::smallint[]), unnest(p[3]::text[]),
           unnest(p[4]::text[]), unnest(p[5]::bigint[]), unnest(p[6]::bigint[]),
           unnest(p[7]::text[]), unnest(p[8]::boolean[]), unnest(p[9]::bigint[]);

    UPDATE accounts
    SET silver = moved.silver, gold = moved.gold, credits = moved.credits, closed = moved.closed,
        moved_at = moved.at
    FROM unnest(
        a[1]::text[], a[2]::bigint[], a[3]::bigint[], a[4]::bigint[], a[5]::boolean[], a[6]::bigint[]
    ) AS moved (name, silver, gold, credits, closed, at)
    WHERE accounts.name = moved.name COLLATE "C";
    INSERT INTO quotas
    SELECT name, used FROM jsonb_populate_recordset(NULL::quotas, changes -> 'quotas')
    ON CONFLICT (name) DO UPDATE SET used = excluded.used;

    DELETE FROM stakes
    WHERE escrow = ANY (ARRAY(SELECT jsonb_array_elements_text(changes -> 'escrows')));
    INSERT INTO stakes
    SELECT escrow, account, currency, amount
    FROM jsonb_populate_recordset(NULL::stakes, changes -> 'stakes');
END $$;

-- == Reports ==

-- The postings summed by quarter of an hour, on which every time zone's midnight falls. A month's
-- close reads these alone. They are made in the background, so that posting pays nothing for them.
CREATE TABLE sums (
    book text COLLATE "C" NOT NULL CHECK (book IN ('holdings', 'prizes', 'debts')),
    quarter bigint NOT NULL,
    currency text COLLATE "C" NOT NULL,
    -- Of holdings: wallets, escrows or a house account. Of prizes: the contest. Of debts: the player.
    party text COLLATE "C" NOT NULL,
    -- The entries' kind, where money left the house or came back to it. Otherwise empty.
    kind text COLLATE "C" NOT NULL,
    is_gain boolean NOT NULL,
    amount numeric NOT NULL,
    entries bigint NOT NULL,
    PRIMARY KEY (book, quarter, currency, party, kind, is_gain)
);
REVOKE DELETE ON sums FROM {role};

-- The last entry that they hold. Its one row is also the lock of whoever adds to them.
CREATE TABLE summed (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    through bigint NOT NULL
);
REVOKE DELETE ON summed FROM {role};

-- == Checks ==

-- The latest scheduled check of the books, and when a replica may claim the next.
CREATE TABLE checks (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    due_at timestamptz NOT NULL DEFAULT '-infinity',
    checked_at timestamptz,
    faults integer NOT NULL DEFAULT 0
);
INSERT INTO checks DEFAULT VALUES;
