"""Etherlords' benchmarks and its study. docs/etherlords-figures.md gives method and figures."""

from kermesse_campaign.etherlords.game import ETHERLORDS
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_core import rulesets

USUAL: Settings = rulesets.load(ETHERLORDS.name, Settings, ETHERLORDS.built_in_ruleset, None)
