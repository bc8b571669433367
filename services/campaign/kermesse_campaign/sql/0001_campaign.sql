-- A game master who does not play has no seat to find his campaigns by.
CREATE INDEX ON matches (host_id, number);

-- Campaigns whose game master wants them listed. One that has begun is taken off when next read.
CREATE TABLE listings (
    match_id text PRIMARY KEY REFERENCES matches,
    number bigint NOT NULL UNIQUE
);
