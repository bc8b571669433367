"""What outlives one of Ardoise's matches: ghosts, ratings, tables, duels and lounges' codes."""
