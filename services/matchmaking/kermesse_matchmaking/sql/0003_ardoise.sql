-- Times are milliseconds since 1970, by the game clock. A day is 2026-10-25, a season 2026-10.

-- The members who have come to Ardoise.
CREATE TABLE careers (
    account_id text PRIMARY KEY,
    -- Empty once the account is deleted.
    name text NOT NULL,
    -- When the account was made, which is a season's last tie-break.
    member_since bigint NOT NULL,
    ghost_name text NOT NULL DEFAULT 'anonymous'
        CHECK (ghost_name IN ('named', 'anonymous', 'withheld')),
    -- Banned or deleted, when social was last asked.
    barred boolean NOT NULL DEFAULT false
);

CREATE TABLE runs (
    match_id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    -- A member's, or a guest's for a trial.
    account_id text NOT NULL,
    mode text NOT NULL,
    day text NOT NULL,
    duel_id text NOT NULL,
    request_key text NOT NULL,
    -- The ruleset's `zone` and `rating`, so that its events need ask nobody.
    scoring bytea NOT NULL,
    -- Its match exists.
    started boolean NOT NULL DEFAULT false,
    started_at bigint NOT NULL,
    rounds integer NOT NULL DEFAULT 0,
    wins integer NOT NULL DEFAULT 0,
    losses integer NOT NULL DEFAULT 0,
    margin integer NOT NULL DEFAULT 0,
    right_answers integer NOT NULL DEFAULT 0,
    flagged boolean NOT NULL DEFAULT false,
    ending text NOT NULL DEFAULT '',
    ended_at bigint
);
CREATE UNIQUE INDEX one_open_run_a_mode ON runs (account_id, mode)
    WHERE ending = '' AND mode IN ('ranked', 'tutorial', 'trial');
CREATE UNIQUE INDEX one_counted_run_a_day ON runs (day, account_id) WHERE day <> '';
CREATE UNIQUE INDEX one_run_a_duellist ON runs (duel_id, account_id) WHERE duel_id <> '';
CREATE INDEX ON runs (account_id, number);
CREATE INDEX ON runs (account_id) WHERE ending = '';
CREATE INDEX ON runs (request_key) WHERE request_key <> '';

CREATE TABLE ghosts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    round integer NOT NULL,
    -- Set for a daily's slate, which serves that day's challenge alone.
    day text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    rating integer NOT NULL,
    -- A place in a shuffle, by which one is drawn from many without reading them all.
    luck double precision NOT NULL DEFAULT random(),
    account_id text NOT NULL,
    match_id text NOT NULL,
    slate bytea NOT NULL
);
CREATE INDEX ON ghosts (day, round, wins, losses, rating) INCLUDE (account_id, id);
CREATE INDEX ON ghosts (day, round, wins, losses, luck) INCLUDE (rating, account_id, id);
CREATE INDEX ON ghosts (account_id, round);

CREATE TABLE sums (
    account_id text NOT NULL,
    kind text NOT NULL,
    asked bigint NOT NULL,
    answered_right bigint NOT NULL,
    -- Of the right answers, in all.
    ms bigint NOT NULL,
    PRIMARY KEY (account_id, kind)
);

CREATE TABLE seasons (
    season text PRIMARY KEY,
    ends_at bigint NOT NULL,
    -- These two are set as it closes.
    prizes bigint[],
    runs_to_rank integer
);

-- A row for each season in which he played ranked.
CREATE TABLE ratings (
    account_id text NOT NULL,
    season text NOT NULL REFERENCES seasons,
    opening integer NOT NULL,
    rating integer NOT NULL,
    combats integer NOT NULL DEFAULT 0,
    finished_runs integer NOT NULL DEFAULT 0,
    -- Those in which the order mattered, those with the best one, and how many chance would give.
    face_offs integer NOT NULL DEFAULT 0,
    best_orders integer NOT NULL DEFAULT 0,
    by_chance double precision NOT NULL DEFAULT 0,
    PRIMARY KEY (account_id, season)
);
CREATE INDEX ON ratings (season, finished_runs);

CREATE TABLE rating_changes (
    match_id text NOT NULL,
    round integer NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    account_id text NOT NULL,
    season text NOT NULL,
    change integer NOT NULL,
    rating integer NOT NULL,
    at bigint NOT NULL,
    PRIMARY KEY (match_id, round)
);
CREATE INDEX ON rating_changes (account_id, number);

-- A closed season's table.
CREATE TABLE season_places (
    season text NOT NULL REFERENCES seasons,
    place integer NOT NULL,
    account_id text NOT NULL,
    rating integer NOT NULL,
    combats integer NOT NULL,
    finished_runs integer NOT NULL,
    prize bigint NOT NULL,
    PRIMARY KEY (season, place),
    UNIQUE (account_id, season)
);

CREATE TABLE days (
    day text PRIMARY KEY,
    ends_at bigint NOT NULL,
    -- With the ruleset of its first run, it gives everyone the same offers.
    offer_seed text NOT NULL,
    ruleset_id text NOT NULL,
    closed boolean NOT NULL DEFAULT false
);
CREATE INDEX ON days (ends_at) WHERE NOT closed;

CREATE TABLE exploits (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL CHECK (kind IN ('run', 'day', 'season')),
    account_id text NOT NULL,
    -- The run's mode, the day or the season.
    of text NOT NULL,
    place integer NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    at bigint NOT NULL
);

CREATE TABLE flags (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    account_id text NOT NULL,
    -- The RunFlagged event.
    evidence bytea NOT NULL,
    rating_change integer NOT NULL,
    refunded_seasons text[] NOT NULL,
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'cleared', 'upheld'))
);
CREATE INDEX ON flags (state, number);

-- Who is off which season's table.
CREATE VIEW held AS
    SELECT account_id, unnest(refunded_seasons) AS season, state FROM flags
    WHERE state <> 'cleared' AND refunded_seasons <> '{}';
CREATE INDEX ON flags (account_id) WHERE state <> 'cleared' AND refunded_seasons <> '{}';

CREATE TABLE duels (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    challenger_id text NOT NULL REFERENCES careers,
    challenged_id text NOT NULL REFERENCES careers,
    stake bigint NOT NULL CHECK (stake >= 0),
    state text NOT NULL CHECK (state IN ('pending', 'staking', 'playing', 'paying', 'over')),
    outcome text NOT NULL DEFAULT '',
    winner_id text NOT NULL DEFAULT '',
    -- For an answer, and then for the runs.
    deadline bigint NOT NULL,
    -- The game's outages up to this time have put the deadline off.
    outages_to bigint,
    -- From its acceptance: both runs' ruleset, and their RunTerms.
    ruleset_id text,
    terms bytea,
    created_at bigint NOT NULL
);
CREATE UNIQUE INDEX one_challenge_a_pair
    ON duels (least(challenger_id, challenged_id), greatest(challenger_id, challenged_id))
    WHERE state = 'pending';
CREATE INDEX ON duels (challenger_id, number);
CREATE INDEX ON duels (challenged_id, number);
CREATE INDEX ON duels (deadline) WHERE state IN ('pending', 'playing');

CREATE TABLE lounges (
    match_id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    code text NOT NULL UNIQUE,
    host_id text NOT NULL REFERENCES careers,
    title text NOT NULL,
    guests boolean NOT NULL,
    state text NOT NULL CHECK (state IN ('opening', 'open', 'over')),
    opened_at bigint NOT NULL
);
CREATE INDEX ON lounges (host_id, number);

-- A member's latest request for a seat in a lounge, and its answer.
CREATE TABLE joinings (
    account_id text PRIMARY KEY,
    saga_key text NOT NULL,
    -- Null until the lounge has answered, and empty if he is in. Otherwise a Problem.
    refusal bytea
);
