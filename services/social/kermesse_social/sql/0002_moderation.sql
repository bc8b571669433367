-- Times are milliseconds since 1970, by the game's clock.
CREATE TABLE sanctions (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    account_id text NOT NULL REFERENCES accounts,
    kind text NOT NULL CHECK (kind IN ('mute', 'jail', 'ban')),
    reason text NOT NULL,
    imposed_by text REFERENCES accounts,
    imposed_at bigint NOT NULL,
    -- NULL for a permanent ban.
    ends_at bigint CHECK (ends_at IS NOT NULL OR kind = 'ban'),
    lifted_at bigint,
    -- A jail term whose end has been acted on.
    served boolean NOT NULL DEFAULT false
);
CREATE INDEX ON sanctions (account_id);
CREATE INDEX ON sanctions (ends_at) WHERE kind = 'jail' AND NOT served;

-- What binds an account at an instant: its own sanctions, and a bot's owner's.
CREATE FUNCTION binding(account text, owner text, instant bigint)
RETURNS SETOF sanctions LANGUAGE sql STABLE AS $$
    SELECT * FROM sanctions
    WHERE account_id IN (account, owner) AND lifted_at IS NULL
      AND (ends_at IS NULL OR ends_at > instant)
$$;

CREATE TABLE appeals (
    sanction_id text PRIMARY KEY REFERENCES sanctions,
    number bigint GENERATED ALWAYS AS IDENTITY,
    text text NOT NULL,
    at bigint NOT NULL,
    answered_at bigint,
    granted boolean NOT NULL DEFAULT false,
    answer text NOT NULL DEFAULT ''
);
CREATE INDEX ON appeals ((answered_at IS NOT NULL), number);

CREATE TABLE reports (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    kind text NOT NULL CHECK (kind IN ('line', 'letter', 'divorce', 'player', 'deal')),
    subject_id text NOT NULL,
    reporter_id text NOT NULL REFERENCES accounts,
    accused_id text NOT NULL REFERENCES accounts,
    comment text NOT NULL,
    -- A list of copies, which outlive what they copy.
    evidence jsonb NOT NULL,
    at bigint NOT NULL,
    decided_at bigint,
    decided_by text REFERENCES accounts,
    upheld boolean NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX ON reports (kind, subject_id, accused_id, reporter_id)
WHERE decided_at IS NULL;
CREATE INDEX ON reports ((decided_at IS NOT NULL), number);
CREATE INDEX ON reports (accused_id);
CREATE INDEX ON reports (reporter_id);

CREATE TABLE staff_log (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at bigint NOT NULL,
    service text NOT NULL,
    -- Both empty for an operator at the command line.
    member_id text NOT NULL,
    member_name text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    detail json NOT NULL
);
CREATE INDEX ON staff_log (member_id, number);
CREATE INDEX ON staff_log (action, number);
CREATE INDEX ON staff_log (target, number);
REVOKE UPDATE, DELETE ON staff_log FROM {role};
