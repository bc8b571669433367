-- Times are milliseconds since 1970, by the game's clock.
CREATE TABLE sanctions (
    id text PRIMARY KEY,
    account_id text NOT NULL REFERENCES accounts,
    kind text NOT NULL CHECK (kind IN ('mute', 'jail', 'ban')),
    reason text NOT NULL,
    imposed_at bigint NOT NULL,
    -- NULL for a permanent ban.
    ends_at bigint,
    lifted_at bigint
);
CREATE INDEX ON sanctions (account_id);
