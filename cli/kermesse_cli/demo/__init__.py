"""The bots of `kermesse up --demo`. They fill a new fair fast, then play on at a human pace."""
