"""Plays on a stack of its own while breaking it, then checks that the promises held."""
