-- The postings summed by quarter of an hour, on which every time zone's midnight falls. A month's
-- close reads these alone. They are made in the background, so that posting pays nothing for them.
CREATE TABLE sums (
    book text COLLATE "C" NOT NULL CHECK (book IN ('holdings', 'prizes', 'debts')),
    quarter bigint NOT NULL,
    currency text COLLATE "C" NOT NULL,
    -- Of holdings: wallets, escrows or a house account. Of prizes: the contest. Of debts: the player.
    party text COLLATE "C" NOT NULL,
    -- The entries' kind, where money left the house or came back to it. Otherwise empty.
    kind text COLLATE "C" NOT NULL,
    is_gain boolean NOT NULL,
    amount numeric NOT NULL,
    entries bigint NOT NULL,
    PRIMARY KEY (book, quarter, currency, party, kind, is_gain)
);
REVOKE DELETE ON sums FROM {role};

-- The last entry that they hold. Its one row is also the lock of whoever adds to them.
CREATE TABLE summed (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    through bigint NOT NULL
);
REVOKE DELETE ON summed FROM {role};
