"""A bot's rounds, played through the real Focus and the real shop."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.bots import shoppers
from kermesse_battle.ardoise.bots.shoppers import Shopper
from kermesse_battle.ardoise.rules import rounds
from kermesse_battle.ardoise.rules.combat import Arena
from kermesse_battle.ardoise.rules.player import Player
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import Slate
from kermesse_battle.ardoise.rules.sums import MOST
from kermesse_core.matches.draws import Draws

SPARRERS = 6


def career(name: str, accuracy_percent: int, shopper: Shopper, rules: Ruleset) -> Iterator[Player]:
    """Its state at the end of each round's shop, without end."""
    seed = name.encode()
    slips, player = Draws(seed, "slips"), Player("", seed, seed)
    while True:
        player = rounds.play(player.in_next_round(), commands.StartFocus(), rules, 0)
        while player.phase != "seeking":
            if question := player.question:
                right = question.sum.answer
                value = right if slips.below(100) < accuracy_percent else right % MOST + 1
                answer = commands.Answer(value, player.turn)
                player = rounds.play(player, answer, rules, question.deadline)
                continue
            for command in shopper(player) or [commands.CloseShop()]:
                player = rounds.play(player, command, rules, 0)
        yield player


def careful_shopper(rules: Ruleset) -> Shopper:
    """It spars with the slates of hasty bots."""
    sparrers = _slates("sparrer", SPARRERS, partial(shoppers.hasty, rules), rules)
    arena = Arena(rules.units, rules.combat)
    return shoppers.Careful(rules, arena, list(zip(*sparrers, strict=True)))


def house_careers(rules: Ruleset) -> list[list[Slate]]:
    """By bot and round. The same on every worker."""
    return _slates("house", rules.house.bots, careful_shopper(rules), rules)


def _slates(name: str, bots: int, shopper: Shopper, rules: Ruleset) -> list[list[Slate]]:
    accuracy = rules.house.accuracy_percent
    careers = (career(f"{name} {bot}", accuracy, shopper, rules) for bot in range(bots))
    return [[player.slate for player in islice(each, rules.most_rounds)] for each in careers]
