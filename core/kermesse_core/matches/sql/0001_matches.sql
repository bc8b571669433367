-- Times are milliseconds since 1970, by the game clock.

CREATE TABLE rulesets (
    id text PRIMARY KEY,
    game text NOT NULL,
    ruleset bytea NOT NULL
);

-- A match's head. Half of each page is left free, so that a step rewrites its row in place.
CREATE TABLE matches (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    mode text NOT NULL,
    ruleset_id text NOT NULL REFERENCES rulesets,
    seed bytea NOT NULL,
    host_id text NOT NULL,
    started_at bigint NOT NULL,
    seats jsonb NOT NULL,

    -- From 1. A row with 0 only keeps an abandoned id from ever starting.
    seq bigint NOT NULL,
    state_version integer NOT NULL,
    state bytea NOT NULL,
    -- The accounts that the game has been told are away.
    away jsonb NOT NULL,
    -- How many outages the game has been told of, or began after.
    outages bigint NOT NULL,
    -- No clock or job needs attention before this. It may well be too early.
    check_at bigint,
    -- When each unanswered job was first asked, by "WORKER KEY", in PostgreSQL's own seconds.
    jobs jsonb,

    finished_at bigint,
    outcome bytea,
    settled boolean NOT NULL DEFAULT false,
    withheld text[] NOT NULL DEFAULT '{}',
    CHECK ((finished_at IS NULL) = (outcome IS NULL))
) WITH (fillfactor = 50);
CREATE INDEX ON matches (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ON matches (number) WHERE finished_at IS NULL;

-- Who sits in a match or hosts it.
CREATE TABLE match_players (
    account_id text NOT NULL,
    game text NOT NULL,
    number bigint NOT NULL,
    match_id text NOT NULL,
    PRIMARY KEY (account_id, game, number)
);

-- The same, of the matches in play alone.
CREATE TABLE open_places (
    match_id text NOT NULL,
    account_id text NOT NULL,
    PRIMARY KEY (match_id, account_id)
);
CREATE INDEX ON open_places (account_id);

CREATE TABLE match_log (
    match_id text NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    account_id text,
    command_id text,
    input bytea NOT NULL,
    records bytea NOT NULL,
    PRIMARY KEY (match_id, seq)
);
CREATE UNIQUE INDEX ON match_log (command_id, match_id, account_id) WHERE command_id IS NOT NULL;

-- A settled match's whole log, compressed.
CREATE TABLE match_archives (
    match_id text PRIMARY KEY REFERENCES matches,
    log bytea NOT NULL
);

CREATE TABLE job_failures (
    match_id text NOT NULL,
    key text NOT NULL,
    failures integer NOT NULL,
    PRIMARY KEY (match_id, key)
);

-- When players could last reach this service, by PostgreSQL's own clock, which test mode
-- does not move.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    at bigint,
    outages bigint NOT NULL
);
INSERT INTO heartbeat (outages) VALUES (0);

CREATE TABLE outages (
    number bigint PRIMARY KEY,
    began bigint NOT NULL,
    ended bigint NOT NULL
);

CREATE FUNCTION beat(longest_gap bigint, OUT beat_at bigint, OUT counted bigint)
LANGUAGE plpgsql AS $$
DECLARE
    last_at bigint;
BEGIN
    SELECT at, outages INTO last_at, counted FROM heartbeat FOR UPDATE;
    beat_at := extract(epoch FROM clock_timestamp()) * 1000;
    IF beat_at - last_at > longest_gap THEN
        counted := counted + 1;
        INSERT INTO outages SELECT counted, last_at + offset_ms, beat_at + offset_ms FROM clock;
    END IF;
    UPDATE heartbeat SET at = beat_at, outages = counted;
END $$;

CREATE FUNCTION asked_at(jobs json, earlier jsonb) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT jsonb_object_agg(job, coalesce(earlier -> job, to_jsonb(extract(epoch FROM now()))))
        FROM json_array_elements_text(jobs) AS job
    );
END $$;

-- Commits many matches' steps in one statement, and returns the matches whose step was taken.
-- A step is left out when another came first, or when its command id was already used.
-- Steps come sorted by match, so replicas take their locks in the same order.
CREATE FUNCTION commit_steps(steps json) RETURNS SETOF text LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    step record;
    match_number bigint;
BEGIN
    FOR step IN SELECT * FROM json_to_recordset(steps) AS step (
        id text, seq bigint, at bigint, state_version integer, state text, away jsonb,
        outages bigint, check_at bigint, account_id text, command_id text, input text,
        records text, traceparent text, opening json, seats jsonb, outcome text, events json,
        saga json, jobs json
    ) LOOP
        IF step.opening IS NOT NULL THEN
            INSERT INTO matches (
                id, mode, ruleset_id, seed, host_id, started_at, seats, seq, state_version, state,
                away, outages, check_at, jobs, finished_at, outcome
            ) VALUES (
                step.id, step.opening->>'mode', step.opening->>'ruleset_id',
                decode(step.opening->>'seed', 'base64'), step.opening->>'host_id', step.at,
                step.seats, step.seq, step.state_version, decode(step.state, 'base64'), step.away,
                step.outages, step.check_at, asked_at(step.jobs, NULL),
                CASE WHEN step.outcome IS NOT NULL THEN step.at END, decode(step.outcome, 'base64')
            ) ON CONFLICT (id) DO NOTHING RETURNING number INTO match_number;
        ELSE
            UPDATE matches SET
                seq = step.seq, state_version = step.state_version,
                state = decode(step.state, 'base64'), away = step.away, outages = step.outages,
                seats = coalesce(step.seats, seats),
                -- Only ever brought forward, so most steps leave its index alone.
                check_at = CASE WHEN step.outcome IS NULL THEN least(check_at, step.check_at) END,
                jobs = CASE WHEN step.jobs IS NOT NULL THEN asked_at(step.jobs, jobs) END,
                finished_at = CASE WHEN step.outcome IS NOT NULL THEN step.at END,
                outcome = decode(step.outcome, 'base64')
            WHERE id = step.id AND seq = step.seq - 1 AND NOT EXISTS (
                SELECT FROM match_log
                WHERE command_id = step.command_id AND match_id = step.id
                  AND account_id = step.account_id
            ) RETURNING number INTO match_number;
        END IF;
        CONTINUE WHEN NOT FOUND;

        INSERT INTO match_log VALUES (
            step.id, step.seq, step.at, step.account_id, step.command_id,
            decode(step.input, 'base64'), decode(step.records, 'base64')
        );
        IF step.seats IS NOT NULL THEN
            WITH newcomers AS (
                INSERT INTO match_players
                SELECT who, split_part(step.id, '-', 1), match_number, step.id FROM (
                    SELECT seat->>'account_id' FROM jsonb_array_elements(step.seats) AS seat
                    UNION SELECT step.opening->>'host_id'
                ) AS people (who) WHERE who <> ''
                ON CONFLICT DO NOTHING RETURNING account_id
            )
            INSERT INTO open_places SELECT step.id, account_id FROM newcomers;
        END IF;
        IF step.outcome IS NOT NULL THEN
            DELETE FROM open_places WHERE match_id = step.id;
        END IF;
        IF step.events IS NOT NULL THEN
            INSERT INTO outbox (type, payload, traceparent)
            SELECT event->>0, decode(event->>1, 'base64'), step.traceparent
            FROM json_array_elements(step.events) AS event;
        END IF;
        IF step.saga IS NOT NULL THEN
            INSERT INTO sagas (key, kind, lane, plan, traceparent) VALUES (
                step.saga->>'key', step.saga->>'kind', step.id,
                decode(step.saga->>'plan', 'base64'), step.traceparent
            );
        END IF;
        RETURN NEXT step.id;
    END LOOP;
END $$;
