"""Postings as files, written a page at a time."""
