"""Holds this checkout to what the last release promised. See docs/compatibility.md."""
