"""Builds and checks the project. Run these through `make`."""
