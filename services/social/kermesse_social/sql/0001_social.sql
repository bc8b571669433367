-- A bigint time is milliseconds since 1970, by the game's clock.

-- == Accounts ==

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

-- == Moderation ==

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

-- == The town ==

-- An account's life in town. Its row is also the lock on what he buys and whom he befriends.
CREATE TABLE residents (
    account_id text PRIMARY KEY REFERENCES accounts,
    place text NOT NULL DEFAULT 'yard',
    destination text,
    left_at bigint,
    arrives_at bigint CHECK ((arrives_at IS NULL) = (destination IS NULL)),
    -- The newest chat line when he came to this place. Earlier ones are not unread.
    came_at_line bigint NOT NULL,
    tournament_experience bigint NOT NULL DEFAULT 0,
    -- When he was last online, by the real clock and by the game's.
    seen_at timestamptz NOT NULL DEFAULT '-infinity',
    seen_clock bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 70);
CREATE INDEX ON residents (place, seen_at);
CREATE INDEX ON residents (arrives_at) WHERE arrives_at IS NOT NULL;

-- `asker` wants `other` as a friend. Friends have a row each way.
CREATE TABLE wishes (
    asker text REFERENCES accounts,
    other text REFERENCES accounts CHECK (other <> asker),
    PRIMARY KEY (asker, other)
);
CREATE INDEX ON wishes (other);

CREATE VIEW friendships AS
SELECT mine.asker AS account_id, mine.other AS friend_id
FROM wishes AS mine JOIN wishes AS his ON (his.asker, his.other) = (mine.other, mine.asker);

CREATE TABLE blocks (
    blocker text REFERENCES accounts,
    blocked text REFERENCES accounts CHECK (blocked <> blocker),
    PRIMARY KEY (blocker, blocked)
);
CREATE INDEX ON blocks (blocked);

-- A block holds against the blocked player's bots too.
CREATE VIEW shunnings AS
SELECT blocker, blocked FROM blocks
UNION ALL SELECT blocker, bot.id FROM blocks JOIN accounts AS bot ON bot.owner_id = blocked;

CREATE TABLE lines (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    request_key text UNIQUE,
    scope text NOT NULL CHECK (scope IN ('place', 'circle', 'announcements', 'private', 'nation')),
    kind text NOT NULL,
    author_id text REFERENCES accounts,
    target_id text REFERENCES accounts,
    text text NOT NULL,
    about text NOT NULL,
    at bigint NOT NULL
);
CREATE INDEX ON lines (author_id);

-- Where a line can be read: `announcements`, `place:PLACE`, `circle:READER`,
-- `private:READER:OTHER` or `nation:MATCH/NATION`. A page of any channel is one range of this key.
CREATE TABLE feeds (
    feed text,
    line_id bigint REFERENCES lines ON DELETE CASCADE,
    PRIMARY KEY (feed, line_id)
);
-- For deletions. Were it ordered, the planner would walk all of it to page a quiet feed.
CREATE INDEX ON feeds USING hash (line_id);

-- How far a player has read `place`, `circle`, a campaign's chat, or his conversation with an account.
CREATE TABLE marks (
    account_id text REFERENCES accounts,
    channel text,
    read_line bigint NOT NULL DEFAULT 0,
    -- Of a conversation.
    latest_line bigint,
    PRIMARY KEY (account_id, channel)
);
CREATE INDEX ON marks (account_id, latest_line);

-- Others' lines in a feed after a mark, but for those of players whom the reader blocks.
CREATE FUNCTION unread_lines(reader text, wanted text, mark bigint, most integer)
RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT count(*) FROM (
        SELECT (SELECT author_id FROM lines WHERE id = line_id) FROM feeds
        WHERE feed = wanted AND line_id > mark ORDER BY line_id DESC LIMIT most
    ) AS latest
    WHERE author_id IS DISTINCT FROM reader
      AND NOT EXISTS (SELECT FROM shunnings WHERE blocker = reader AND blocked = author_id)
$$;

CREATE FUNCTION settle_in() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO residents (account_id, came_at_line)
    SELECT NEW.id, coalesce(max(id), 0) FROM lines;
    RETURN NULL;
END $$;
CREATE TRIGGER settle_in AFTER INSERT ON accounts FOR EACH ROW EXECUTE FUNCTION settle_in();

CREATE TABLE letters (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    sender_id text REFERENCES accounts,
    recipient_id text NOT NULL REFERENCES accounts,
    subject text NOT NULL DEFAULT '',
    text text NOT NULL DEFAULT '',
    reply_to text NOT NULL DEFAULT '',
    -- A game's letter has these three, and no sender.
    kind text CHECK ((kind IS NULL) = (sender_id IS NOT NULL)),
    match_id text,
    params text,
    at bigint NOT NULL,
    unread boolean NOT NULL DEFAULT true,
    in_sent boolean NOT NULL DEFAULT true,
    in_inbox boolean NOT NULL DEFAULT true
);
CREATE INDEX ON letters (sender_id, in_sent, number);
CREATE INDEX ON letters (recipient_id, in_inbox, number);
CREATE INDEX ON letters (recipient_id) WHERE unread AND in_inbox;

CREATE TABLE proposals (
    proposer text PRIMARY KEY REFERENCES accounts,
    beloved text NOT NULL REFERENCES accounts,
    at bigint NOT NULL
);
CREATE INDEX ON proposals (beloved, at);

CREATE TABLE marriages (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    proposer text NOT NULL REFERENCES accounts,
    accepter text NOT NULL REFERENCES accounts,
    wed_at bigint NOT NULL,
    ended_at bigint,
    ending text CHECK (ending IN ('divorce', 'ban', 'deletion')),
    ended_by text REFERENCES accounts,
    reason text NOT NULL DEFAULT '',
    edited boolean NOT NULL DEFAULT false
);
CREATE INDEX ON marriages (proposer);
CREATE INDEX ON marriages (accepter);

-- Those who are married now: one spouse at a time.
CREATE TABLE spouses (
    account_id text PRIMARY KEY REFERENCES accounts,
    marriage_id text NOT NULL REFERENCES marriages
);

CREATE TABLE purchases (
    id text PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    buyer_id text NOT NULL REFERENCES accounts,
    item text NOT NULL,
    kind text NOT NULL,
    repair boolean NOT NULL,
    target_id text REFERENCES accounts,
    price bigint NOT NULL CHECK (price >= 0),
    currency text NOT NULL,
    at bigint NOT NULL,
    state text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'done', 'refused')),
    -- The ledger's reason and its parameters, for a repeat of the request.
    refusal jsonb
);
CREATE INDEX ON purchases (buyer_id, at);
CREATE INDEX ON purchases (buyer_id) WHERE state = 'pending';
CREATE INDEX ON purchases (target_id, number) WHERE kind = 'gift' AND state = 'done';

-- Decks and clothes. `remaining` is in deals or in milliseconds online.
CREATE TABLE belongings (
    account_id text REFERENCES accounts,
    item text,
    slot text NOT NULL CHECK (slot IN ('deck', 'outfit')),
    remaining bigint NOT NULL CHECK (remaining >= 0),
    equipped boolean NOT NULL CHECK (remaining > 0 OR NOT equipped),
    PRIMARY KEY (account_id, item)
);
CREATE UNIQUE INDEX ON belongings (account_id, slot) WHERE equipped;

-- `vip`, `speed`, or a drink's item.
CREATE TABLE effects (
    account_id text REFERENCES accounts,
    name text,
    ends_at bigint NOT NULL,
    PRIMARY KEY (account_id, name)
);

-- Finished matches that were not voided.
CREATE TABLE records (
    account_id text REFERENCES accounts,
    game text,
    matches bigint NOT NULL,
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    PRIMARY KEY (account_id, game)
);

CREATE TABLE feats (
    account_id text REFERENCES accounts,
    name text,
    count bigint NOT NULL,
    PRIMARY KEY (account_id, name)
);

CREATE TABLE achievements (
    account_id text REFERENCES accounts,
    key text,
    earned_at bigint NOT NULL,
    PRIMARY KEY (account_id, key)
);

-- The last day on which each once-a-day experience was given.
CREATE TABLE dailies (
    account_id text REFERENCES accounts,
    name text,
    day date NOT NULL,
    match_id text NOT NULL,
    PRIMARY KEY (account_id, name)
);
