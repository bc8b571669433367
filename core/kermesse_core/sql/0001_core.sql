-- How far test mode has moved the clock.
CREATE TABLE clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    offset_ms bigint NOT NULL
);
INSERT INTO clock (offset_ms) VALUES (0);

-- Events wait here until the relay numbers them. `id` has gaps and commits out of order.
CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    type text NOT NULL,
    payload bytea NOT NULL,
    traceparent text NOT NULL
);

CREATE TABLE events (
    position bigint PRIMARY KEY,
    type text NOT NULL,
    payload bytea NOT NULL,
    traceparent text NOT NULL,
    numbered_at timestamptz NOT NULL DEFAULT now()
);
REVOKE UPDATE, DELETE ON events FROM {role};

-- One statement, so that a relay that freezes holds no lock.
CREATE FUNCTION number_events(most integer)
RETURNS TABLE ("position" bigint, type text, payload bytea, traceparent text) LANGUAGE plpgsql AS $$
#variable_conflict use_column
BEGIN
    IF NOT EXISTS (SELECT FROM outbox) THEN
        RETURN;
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('relay:' || current_schema));
    RETURN QUERY
    WITH taken AS (
        DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM outbox ORDER BY id LIMIT most))
        RETURNING *
    )
    INSERT INTO events (position, type, payload, traceparent)
    SELECT (SELECT coalesce(max(position), 0) FROM events) + row_number() OVER (ORDER BY id),
           type, payload, traceparent
    FROM taken
    RETURNING position, type, payload, traceparent;
END $$;

-- The last event of each producer that has taken effect here.
CREATE TABLE positions (
    producer text PRIMARY KEY,
    position bigint NOT NULL
);

-- Unfinished sagas. `due_at` is both the lease and the wait before a retry.
CREATE TABLE sagas (
    key text PRIMARY KEY,
    id bigint GENERATED ALWAYS AS IDENTITY,
    kind text NOT NULL,
    lane text,
    plan bytea NOT NULL,
    traceparent text NOT NULL,
    started_at timestamptz NOT NULL DEFAULT now(),
    due_at timestamptz NOT NULL DEFAULT '-infinity',
    failures integer NOT NULL DEFAULT 0
);
CREATE INDEX ON sagas (lane, id) WHERE lane IS NOT NULL;

-- Recent requests that carried an id.
CREATE TABLE requests (
    name text PRIMARY KEY,
    key text NOT NULL,
    digest text NOT NULL,
    seen_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON requests (seen_at);

CREATE TABLE parked (
    kind text NOT NULL,
    key text NOT NULL,
    payload bytea NOT NULL,
    error text NOT NULL,
    parked_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (kind, key)
);

-- Each replacement of a ruleset by the organiser. An empty text goes back to the installation's.
CREATE TABLE ruleset_revisions (
    name text,
    revision bigint,
    text text NOT NULL,
    PRIMARY KEY (name, revision)
);
REVOKE UPDATE, DELETE ON ruleset_revisions FROM {role};
