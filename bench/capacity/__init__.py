"""What many players at once would need, from the measured costs of a few."""
