"""Runs the benchmarks, ours and the peers in turn. docs/benchmarks.md gives the method."""

import argparse

from bench import moves
from bench.options import Options

parser = argparse.ArgumentParser()
parser.add_argument("part")
parser.add_argument("--only", default="kermesse")
parser.add_argument("--rounds", type=int, default=1)
given = parser.parse_args()
moves.measure(Options(given.rounds, (given.only,)))
