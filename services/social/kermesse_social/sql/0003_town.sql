-- A bigint time is milliseconds since 1970, by the game's clock.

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
