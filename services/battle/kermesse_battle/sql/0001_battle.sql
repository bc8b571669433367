-- Boufbowl. A coach who has saved no club has no row.
CREATE TABLE clubs (
    account_id text PRIMARY KEY,
    club jsonb NOT NULL
);
