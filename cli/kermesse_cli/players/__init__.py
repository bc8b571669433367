"""How the command line's own players play, in load, chaos and the demo. A module a game."""
