-- The latest scheduled check of the books, and when a replica may claim the next.
CREATE TABLE checks (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    due_at timestamptz NOT NULL DEFAULT '-infinity',
    checked_at timestamptz,
    faults integer NOT NULL DEFAULT 0
);
INSERT INTO checks DEFAULT VALUES;
