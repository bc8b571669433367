"""A whole installation on one machine: the three servers and every service."""
