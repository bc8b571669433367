"""All the games at once: what waits for a player, what is on, and what he has played."""
