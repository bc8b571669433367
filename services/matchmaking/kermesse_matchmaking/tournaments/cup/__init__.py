"""The format of qualifiers, a table and a knockout."""
