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
