-- A bigint time is milliseconds since 1970, by the game's clock.

-- == Tables and tickets ==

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

-- == Tournaments ==

-- A format is the contract's `Format`, as the API writes it.

CREATE TABLE windows (
    id text PRIMARY KEY,
    weekday integer NOT NULL CHECK (weekday BETWEEN 1 AND 7),
    opens_minute integer NOT NULL,
    minutes integer NOT NULL,
    zone text NOT NULL,
    format jsonb NOT NULL,
    -- When its next tournament is to be put in the calendar.
    due_at bigint NOT NULL DEFAULT 0
);

INSERT INTO windows (id, weekday, opens_minute, minutes, zone, format)
SELECT id, weekday, 20 * 60, 120, 'Europe/Moscow', jsonb_build_object('mode', mode) || '{
    "game": "filya", "matches": 10, "replays": 2, "house_wait_ms": 60000,
    "prizes": [
        {"silver": 10000, "experience": 10000},
        {"silver": 5000, "experience": 5000},
        {"silver": 3000, "experience": 3000}
    ]
}'
FROM (VALUES ('saturday', 6, 'tournament_single'), ('sunday', 7, 'tournament_pairs'))
    AS regular (id, weekday, mode);

-- The window that a game's ruleset gave when it was last read. The calendar follows a change.
CREATE TABLE ruleset_windows (
    game text PRIMARY KEY,
    figures jsonb NOT NULL
);

CREATE TABLE tournaments (
    -- A window's is its id and the date, so that it has one tournament a date.
    id text PRIMARY KEY,
    window_id text REFERENCES windows ON DELETE SET NULL,
    format jsonb NOT NULL,
    opens_at bigint NOT NULL,
    closes_at bigint NOT NULL CHECK (closes_at >= opens_at),
    -- A planned one is coming, open or closing, by the clock.
    state text NOT NULL DEFAULT 'planned'
        CHECK (state IN ('planned', 'knockout', 'paying', 'finished', 'cancelled')),
    teams integer NOT NULL DEFAULT 0,
    house_staked bigint NOT NULL DEFAULT 0 CHECK (house_staked >= 0),
    -- The accounts in a cup's knockout, the best qualifier first.
    qualified text[] NOT NULL DEFAULT '{}',
    -- Its place among the finished.
    finish_number bigint UNIQUE
);
CREATE SEQUENCE finish_numbers;
CREATE INDEX ON tournaments (opens_at) WHERE state IN ('planned', 'knockout', 'paying');

-- One player, or a pair.
CREATE TABLE teams (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tournament_id text NOT NULL REFERENCES tournaments,
    score bigint NOT NULL DEFAULT 0,
    -- A cup's tally, and at its end the rounds that the team was in, and one more for its winner.
    wins integer NOT NULL DEFAULT 0,
    draws integer NOT NULL DEFAULT 0,
    losses integer NOT NULL DEFAULT 0,
    touchdowns integer NOT NULL DEFAULT 0,
    difference integer NOT NULL DEFAULT 0,
    reached integer NOT NULL DEFAULT 0,
    -- It has a place in the table.
    ranked boolean NOT NULL DEFAULT true,
    -- What each member gets; null until the last match is over.
    prize_money bigint,
    prize_experience bigint
);
CREATE INDEX ON teams (
    tournament_id, ranked DESC, reached DESC, score DESC, difference DESC, touchdowns DESC, id
);

CREATE TABLE entrants (
    tournament_id text NOT NULL REFERENCES tournaments,
    account_id text NOT NULL,
    team_id bigint NOT NULL REFERENCES teams ON DELETE CASCADE,
    name text NOT NULL,
    automated boolean NOT NULL,
    finished integer NOT NULL DEFAULT 0,
    dropped integer NOT NULL DEFAULT 0,
    -- Set while his next match is a replay: the most that it can score.
    cap bigint,
    PRIMARY KEY (account_id, tournament_id)
);
CREATE INDEX ON entrants (team_id);

CREATE TABLE partner_invitations (
    tournament_id text NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    inviter text NOT NULL,
    invitee text NOT NULL,
    PRIMARY KEY (inviter, tournament_id, invitee)
);
CREATE INDEX ON partner_invitations (invitee, tournament_id);

-- Matches from their seating until they are scored. Rounds and prizes wait for them.
CREATE TABLE tournament_matches (
    match_id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    tournament_id text NOT NULL REFERENCES tournaments,
    -- By seat. A house bot's is empty.
    account_ids text[] NOT NULL,
    house_staked bigint NOT NULL
);
CREATE INDEX ON tournament_matches (tournament_id, number);

-- What each match of a series gave each player.
CREATE TABLE scores (
    account_id text NOT NULL,
    tournament_id text NOT NULL,
    match_id text NOT NULL,
    number bigint GENERATED ALWAYS AS IDENTITY,
    kind text NOT NULL CHECK (kind IN ('counted', 'replayed', 'dropped', 'sat_in')),
    experience bigint NOT NULL,
    PRIMARY KEY (account_id, tournament_id, match_id),
    FOREIGN KEY (account_id, tournament_id) REFERENCES entrants
);

-- The finished matches of a cup.
CREATE TABLE meetings (
    match_id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    tournament_id text NOT NULL REFERENCES tournaments,
    -- 0 for a qualifier.
    round integer NOT NULL,
    -- By seat, as is the next.
    account_ids text[] NOT NULL,
    touchdowns integer[] NOT NULL,
    scored boolean NOT NULL,
    ending text NOT NULL
);
CREATE INDEX ON meetings (tournament_id, number);
CREATE INDEX ON meetings USING gin (account_ids);

-- The pairings of a knockout. A round's are made when the one before is decided.
CREATE TABLE ties (
    tournament_id text NOT NULL REFERENCES tournaments,
    round integer NOT NULL,
    position integer NOT NULL,
    -- Places in `qualified`, the better first. Fewer than two make a bye.
    seeds integer[] NOT NULL,
    state text NOT NULL
        CHECK (state IN ('waiting', 'playing', 'won', 'drawn', 'bye', 'walkover', 'unplayed')),
    match_id text UNIQUE,
    -- How many matches were begun for it.
    tries integer NOT NULL DEFAULT 0,
    -- Set once its players have been called, while one is at another table.
    walkover_at bigint,
    winner integer CHECK (winner IS NULL OR winner = ANY (seeds)),
    PRIMARY KEY (tournament_id, round, position),
    CHECK ((match_id IS NOT NULL) = (state IN ('playing', 'won', 'drawn')))
);

CREATE INDEX ON tickets (tournament_id, number) WHERE state = 'waiting' AND tournament_id <> '';

-- == Ardoise ==

-- A day is 2026-10-25, a season 2026-10.

-- The members who have come to Ardoise.
CREATE TABLE careers (
    account_id text PRIMARY KEY,
    -- Empty once the account is deleted.
    name text NOT NULL,
    -- When the account was made, which is a season's last tie-break.
    member_since bigint NOT NULL,
    ghost_privacy text NOT NULL DEFAULT 'anonymous'
        CHECK (ghost_privacy IN ('named', 'anonymous', 'withheld')),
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

CREATE TABLE highlights (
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
