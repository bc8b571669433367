"""What all commands share of a terminal: their flags, their output and Ctrl-C."""
