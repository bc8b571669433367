"""The town's places: who is where, and the way between them."""
