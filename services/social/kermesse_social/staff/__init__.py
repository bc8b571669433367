"""What all staff share: roles, the second factor and the log."""
