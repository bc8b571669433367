"""The shop. Offers depend on the offer seed, the round and the reroll, and on nothing else."""

from itertools import accumulate

from msgspec.structs import replace

from kermesse_battle.ardoise.rules.player import Player
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import SLOTS, Slate, Unit, UnitName, default_slot, put
from kermesse_core.errors import Invalid, Refused
from kermesse_core.matches.draws import Draws


def offers_for(seed: bytes, round: int, reroll: int, rules: Ruleset) -> tuple[UnitName, ...]:
    draws, bounds = Draws(seed, f"offers:{round}:{reroll}"), list(accumulate(_odds(round, rules)))
    offers = []
    for _ in range(rules.shop.offers):
        roll = draws.below(100)
        offers.append(_one_of(1 + sum(roll >= bound for bound in bounds), draws, rules))
    return tuple(offers)


def flash_for(seed: bytes, round: int, rules: Ruleset) -> UnitName:
    highest = max(rank for rank, percent in enumerate(_odds(round, rules), 1) if percent)
    return _one_of(highest, Draws(seed, f"flash:{round}"), rules)


def open_up(player: Player, rules: Ruleset, *, with_flash: bool) -> Player:
    seed, round = player.offer_seed, player.round
    flash = flash_for(seed, round, rules) if with_flash else None
    return replace(player, phase="shop", offers=offers_for(seed, round, 0, rules), flash=flash)


def buy(player: Player, offer: int, slot_number: int | None, rules: Ruleset) -> Player:
    if not 1 <= offer <= len(player.on_offer):
        raise Invalid("UNKNOWN_OFFER")
    if offer - 1 in player.taken:
        raise Refused("OFFER_TAKEN")
    unit = player.on_offer[offer - 1]
    gold = _gold_after(player, rules.price(unit))
    slot = default_slot(player.slate, unit)
    if slot is None:
        raise Refused("SLATE_FULL")
    if slot_number is not None and player.slate[slot := _slot(slot_number)]:
        raise Refused("SLOT_TAKEN")
    slate = put(player.slate, slot, Unit(unit))
    return replace(player, gold=gold, slate=slate, taken=(*player.taken, offer - 1))


def sell(player: Player, slot_number: int, rules: Ruleset) -> Player:
    slot, unit = unit_at(player.slate, slot_number)
    gold = player.gold + rules.sale_price(unit.unit)
    return replace(player, gold=gold, slate=put(player.slate, slot, None))


def move(player: Player, slot_number: int, to_number: int) -> Player:
    (slot, unit), to = unit_at(player.slate, slot_number), _slot(to_number)
    return replace(player, slate=put(put(player.slate, slot, player.slate[to]), to, unit))


def reroll(player: Player, rules: Ruleset) -> Player:
    return replace(
        player,
        gold=_gold_after(player, rules.shop.reroll_price),
        rerolls=player.rerolls + 1,
        offers=offers_for(player.offer_seed, player.round, player.rerolls + 1, rules),
        taken=tuple(offer for offer in player.taken if offer == len(player.offers)),
    )


def close(player: Player, rules: Ruleset) -> Player:
    gold = min(player.gold, rules.shop.reserve)
    return replace(player, phase="seeking", gold=gold, offers=(), flash=None, taken=())


def unit_at(slate: Slate, slot_number: int) -> tuple[int, Unit]:
    slot = _slot(slot_number)
    if unit := slate[slot]:
        return slot, unit
    raise Refused("SLOT_EMPTY")


def _slot(number: int) -> int:
    if not 1 <= number <= SLOTS:
        raise Invalid("UNKNOWN_SLOT", slots=SLOTS)
    return number - 1


def _gold_after(player: Player, price: int) -> int:
    if player.gold < price:
        raise Refused("NOT_ENOUGH_GOLD", needed=price)
    return player.gold - price


def _odds(round: int, rules: Ruleset) -> tuple[int, ...]:
    return next(odds.percents for odds in reversed(rules.shop.odds) if odds.from_round <= round)


def _one_of(rank: int, draws: Draws, rules: Ruleset) -> UnitName:
    units = rules.of_rank(rank)
    return units[draws.below(len(units))]
