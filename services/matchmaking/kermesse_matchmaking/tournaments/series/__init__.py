"""The format in which each plays a set number of matches, and the best total wins."""
