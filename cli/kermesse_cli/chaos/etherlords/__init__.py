"""Etherlords' part in a chaos run. Its checks share no code with the game."""
