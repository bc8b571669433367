"""A payment provider's file, and its comparison with the grants."""
