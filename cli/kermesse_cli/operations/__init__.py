"""An operator's commands on a running installation, and how they reach it."""
