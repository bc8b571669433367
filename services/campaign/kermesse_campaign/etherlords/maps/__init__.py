"""Maps as files: one territory to a line, or a table with a header."""
