"""Experience, levels and prestige."""
