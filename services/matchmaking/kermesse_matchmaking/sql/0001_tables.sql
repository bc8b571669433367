-- Times are milliseconds since 1970, by the game clock.

CREATE TABLE tables (
    id text PRIMARY KEY,
    game text NOT NULL,
    mode text NOT NULL,
    -- Where in town its players must be; empty for anywhere.
    place text NOT NULL,
    -- Seats that people take.
    players integer NOT NULL,
    -- Who opened it; null when a queue filled it.
    opener_id text,
    -- The match that is being seated or played at it.
    match_id text UNIQUE,
    -- What its last match handed on.
    carry bytea NOT NULL DEFAULT '',
    created_at bigint NOT NULL
);
CREATE INDEX ON tables (created_at);

CREATE TABLE tickets (
    id text PRIMARY KEY,
    -- Its place in the queue, which it keeps when a seating fails.
    number bigint GENERATED ALWAYS AS IDENTITY,
    account_id text NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    mode text NOT NULL,
    -- Where in town its owner must stay; empty for anywhere.
    place text NOT NULL,
    -- Empty outside a tournament.
    tournament_id text NOT NULL,
    from_queue boolean NOT NULL,
    -- The stake when it was asked for. It is never seated at a higher one.
    stake bigint NOT NULL,
    state text NOT NULL CHECK (
        state IN ('waiting', 'seating', 'seated', 'played', 'cancelled', 'lapsed', 'refused')
    ),
    table_id text REFERENCES tables,
    seat integer,
    match_id text,
    failed_seatings integer NOT NULL DEFAULT 0,
    refusal text NOT NULL DEFAULT '',
    refusal_params bytea NOT NULL DEFAULT '{}',
    -- After a match its seat is kept for another.
    kept_until bigint,
    created_at bigint NOT NULL,
    CHECK ((table_id IS NULL) = (seat IS NULL))
);
CREATE UNIQUE INDEX one_open_ticket_a_player ON tickets (account_id)
    WHERE state IN ('waiting', 'seating', 'seated');
CREATE UNIQUE INDEX one_player_a_seat ON tickets (table_id, seat)
    WHERE state IN ('waiting', 'seating', 'seated');
CREATE INDEX ON tickets (game, mode, place, number) WHERE state = 'waiting' AND table_id IS NULL;
CREATE INDEX ON tickets (account_id, number);
CREATE INDEX ON tickets (table_id, kept_until);
CREATE INDEX ON tickets (created_at);

-- Whatever seats a player at a live table claims him here first, until its match is settled.
CREATE TABLE claims (
    account_id text PRIMARY KEY,
    match_id text NOT NULL
);
CREATE INDEX ON claims (match_id);
