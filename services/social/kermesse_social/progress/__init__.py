"""Experience, levels, achievements and profiles."""
