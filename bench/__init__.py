"""Benchmarks. Each reports a ratio to a baseline measured in the same run."""
