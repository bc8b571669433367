"""How bots shop. Each is asked for its next commands until it has none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.commands import ShopCommand
from kermesse_battle.ardoise.rules.combat import Arena
from kermesse_battle.ardoise.rules.player import Player
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import MAX_LEVEL, Slate, Unit, UnitName, put

# A plan is the commands to send, and the slate that they leave.
Plan = tuple[Sequence[ShopCommand], Slate]
Shopper = Callable[[Player], Sequence[ShopCommand]]

# In points of margin: what a win counts for, and what a change must gain against each sparrer.
_PER_WIN = 6
_LEAST_GAIN = 1


def hasty(rules: Ruleset, player: Player) -> Sequence[ShopCommand]:
    """Buys the dearest unit that it can, selling its cheapest for room."""
    held = {slot: unit for slot, unit in enumerate(player.slate, 1) if unit}
    for offer, unit in sorted(_on_sale(player), key=lambda each: -rules.price(each[1])):
        if rules.price(unit) > player.gold:
            continue
        if None in player.slate:
            return [commands.Buy(offer)]
        cheapest = min(held, key=lambda slot: rules.price(held[slot].unit))
        if rules.price(held[cheapest].unit) < rules.price(unit):
            return [commands.Sell(cheapest), commands.Buy(offer)]
    pupils = [slot for slot, unit in held.items() if unit.level < MAX_LEVEL]
    if pupils and not player.has_trained:
        return [commands.Train(max(pupils, key=lambda slot: rules.price(held[slot].unit)))]
    return []


@dataclass(frozen=True)
class Careful:
    """Tries each purchase and Training against a few slates of the round, and takes the best."""

    rules: Ruleset
    arena: Arena
    # By round.
    sparrers: Sequence[Sequence[Slate]]

    def __call__(self, player: Player) -> Sequence[ShopCommand]:
        if bought := self._best(player, list(self._purchases(player))):
            return bought
        # What the reserve cannot hold is lost in any case.
        if player.gold >= self.rules.shop.reserve + self.rules.shop.reroll_price:
            return [commands.Reroll()]
        return self._best(player, list(_trainings(player)), must_gain=False)

    def _best(
        self, player: Player, plans: Sequence[Plan], *, must_gain: bool = True
    ) -> Sequence[ShopCommand]:
        if not plans:
            return []
        sparrers = self.sparrers[player.round - 1]
        met = self.arena.meet([player.slate, *(slate for _, slate in plans)], sparrers)
        scores = (met[:, :, 0] * _PER_WIN + met[:, :, 1]).sum(axis=1)
        best = int(scores[1:].argmax())
        gains = scores[best + 1] - scores[0] >= _LEAST_GAIN * len(sparrers)
        return plans[best][0] if gains or not must_gain else []

    def _purchases(self, player: Player) -> Iterator[Plan]:
        offers = {unit: offer for offer, unit in _on_sale(player)}
        for unit, offer in offers.items():
            for slot, held in enumerate(player.slate):
                gold = player.gold + (self.rules.sale_price(held.unit) if held else 0)
                if self.rules.price(unit) <= gold and not (held and None in player.slate):
                    sale = [commands.Sell(slot + 1)] if held else []
                    purchase = commands.Buy(offer, slot + 1)
                    yield [*sale, purchase], put(player.slate, slot, Unit(unit))


def _on_sale(player: Player) -> list[tuple[int, UnitName]]:
    offers = enumerate(player.on_offer)
    return [(offer + 1, unit) for offer, unit in offers if offer not in player.taken]


def _trainings(player: Player) -> Iterator[Plan]:
    for slot, unit in enumerate(player.slate):
        if unit and unit.level < MAX_LEVEL and not player.has_trained:
            trained = Unit(unit.unit, unit.level + 1)
            yield [commands.Train(slot + 1)], put(player.slate, slot, trained)
