"""The conformance suite: what must hold of every game, checked on seeded random play."""
