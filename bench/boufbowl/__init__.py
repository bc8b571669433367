"""Boufbowl's benchmarks and its study. docs/boufbowl-figures.md gives their method and figures."""

from kermesse_battle.boufbowl.game import BOUFBOWL
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_core import rulesets

RULES: Ruleset = rulesets.load(BOUFBOWL.name, BOUFBOWL.ruleset, BOUFBOWL.built_in_ruleset, None)
