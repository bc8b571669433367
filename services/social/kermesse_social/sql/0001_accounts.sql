CREATE TABLE accounts (
    id text PRIMARY KEY,
    -- As it is shown.
    name text NOT NULL,
    -- As it is compared at sign-in.
    name_key text NOT NULL UNIQUE,
    -- The same for every name that looks like it.
    skeleton text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    -- The client's id for the sign-up, by which a retry is known.
    sign_up_id text NOT NULL,
    experience bigint NOT NULL DEFAULT 0 CHECK (experience >= 0),
    -- A bot account.
    automated boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- The row stays, so that the books and other people's history keep their references.
    deleted_at timestamptz
);

CREATE TABLE staff_roles (
    account_id text NOT NULL REFERENCES accounts,
    role text NOT NULL
        CHECK (role IN ('admin', 'finance', 'support', 'moderator', 'inquisitor', 'organiser')),
    granted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (account_id, role)
);

CREATE TABLE sessions (
    id text PRIMARY KEY,
    -- SHA-256 of the token, in hex.
    digest text NOT NULL UNIQUE,
    account_id text NOT NULL REFERENCES accounts,
    -- Written at most once a day.
    used_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON sessions (account_id, used_at);
CREATE INDEX ON sessions (used_at);

-- Test mode's moves of the clock, so that a retry moves it once.
CREATE TABLE clock_moves (
    account_id text NOT NULL REFERENCES accounts,
    id text NOT NULL,
    advance_ms bigint NOT NULL,
    PRIMARY KEY (account_id, id)
);
