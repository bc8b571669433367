"""What the bots do, by part of the fair."""
