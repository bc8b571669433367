CREATE TABLE accounts (
    id text PRIMARY KEY,
    -- As it is shown. Deletion empties it, and takes away the next two.
    name text NOT NULL,
    -- As it is compared at sign-in.
    name_key text UNIQUE,
    -- The same for every name that looks like it.
    skeleton text UNIQUE,
    -- The last five, newest first.
    former_names text[] NOT NULL DEFAULT '{}',
    -- Each of them as name_key would hold it.
    former_keys text[] NOT NULL DEFAULT '{}',
    -- NULL for a bot, and after deletion.
    password_hash text,
    -- The client's id for the request that set the password, by which a retry is known.
    password_request text NOT NULL DEFAULT '',
    experience bigint NOT NULL DEFAULT 0 CHECK (experience >= 0),
    -- A bot account, and the player who made it.
    automated boolean NOT NULL DEFAULT false,
    owner_id text REFERENCES accounts CHECK (owner_id IS NULL OR automated),
    created_at timestamptz NOT NULL DEFAULT now(),
    -- The row stays, so that the books and other people's history keep their references.
    deleted_at timestamptz
);
CREATE INDEX ON accounts (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX ON accounts USING gin (former_keys) WHERE former_keys <> '{}';

CREATE TABLE sessions (
    id text PRIMARY KEY,
    -- SHA-256 of the token, in hex.
    digest text NOT NULL UNIQUE,
    account_id text NOT NULL REFERENCES accounts,
    device text NOT NULL DEFAULT '',
    started_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Written at most once a day. A bot's key never ages, and has infinity.
    used_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Until when it counts as having passed the second factor.
    passed_until timestamptz NOT NULL DEFAULT '-infinity'
);
CREATE INDEX ON sessions (account_id, used_at);
CREATE INDEX ON sessions (used_at);

CREATE TABLE recovery_codes (
    account_id text REFERENCES accounts,
    -- SHA-256 of the account's id and the code, in hex.
    digest text,
    spent boolean NOT NULL DEFAULT false,
    PRIMARY KEY (account_id, digest)
);

CREATE TABLE staff_roles (
    account_id text NOT NULL REFERENCES accounts,
    role text NOT NULL
        CHECK (role IN ('admin', 'finance', 'support', 'moderator', 'inquisitor', 'organiser')),
    granted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (account_id, role)
);

CREATE TABLE second_factors (
    account_id text PRIMARY KEY REFERENCES accounts,
    secret text NOT NULL,
    -- The session that is setting it up. NULL once a first code has proved it.
    enrolling_session text,
    -- The 30-second step of the last code accepted. No code up to it works again.
    last_step bigint NOT NULL DEFAULT 0,
    -- Wrong codes in a row.
    failures integer NOT NULL DEFAULT 0,
    locked_until timestamptz NOT NULL DEFAULT now()
);

-- Test mode's moves of the clock, so that a retry moves it once.
CREATE TABLE clock_moves (
    account_id text NOT NULL REFERENCES accounts,
    id text NOT NULL,
    advance_ms bigint NOT NULL,
    PRIMARY KEY (account_id, id)
);

-- People with no account, in a lounge or a trial run.
CREATE TABLE guests (
    id text PRIMARY KEY,
    -- SHA-256 of the token, in hex.
    digest text NOT NULL UNIQUE,
    name text NOT NULL,
    came_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON guests (came_at);
