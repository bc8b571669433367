"""Ardoise's benchmarks and its study. docs/ardoise.md gives their method and figures."""

from kermesse_battle.ardoise.game import ARDOISE
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_core import rulesets

RULES: Ruleset = rulesets.load(ARDOISE.name, ARDOISE.ruleset, ARDOISE.built_in_ruleset, None)
