"""A turn, step by step. The same scene, orders and dice always give the same record."""
