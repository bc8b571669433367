"""Tournaments, from the calendar to the prizes. See docs/tournaments.md."""
