"""The shop, and what players own from it."""
