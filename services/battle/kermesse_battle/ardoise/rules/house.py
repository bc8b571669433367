"""The house's ghosts, as a run or a lounge asks a worker for them."""

from msgspec import Struct

from kermesse_battle.ardoise.rules.player import Rival
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import Slate
from kermesse_core.matches.draws import Draws


class HouseGhost(Struct, frozen=True):
    slate: Slate
    # A player's slate must be worth this much to be served in the same round.
    least_worth: int

    def rival(self, rules: Ruleset) -> Rival:
        return Rival("house", self.slate, rating=rules.rating.house_ghost)


# One for each round.
House = tuple[HouseGhost, ...]


def picks(seed: bytes, rounds: int, rules: Ruleset) -> tuple[int, ...]:
    """For each round, the bot whose slate is met."""
    draws = Draws(seed, "house")
    return tuple(draws.below(rules.house.bots) for _ in range(rounds))
