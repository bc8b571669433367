"""Crowded scenes with any legal orders, which meet the rules' corners more often than play does."""

from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.rules import chances, hexes
from kermesse_battle.boufbowl.rules.elements import allocations
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Scene
from kermesse_battle.boufbowl.rules.ruleset import CLASS_NAMES
from tests.battle.boufbowl.pitch import man

IDS = (*range(5), *range(10, 15))


def near(cell, within, chance):
    while True:
        found = tuple(each + chance.randint(-within, within) for each in cell)
        if RULES.pitch.holds(found) and hexes.distance(cell, found) <= within:
            return found


def any_scene(chance):
    middle, spread = near((0, 0), 20, chance), chance.choice((3, 6, 10))
    cells = []
    while len(cells) < len(IDS):
        if (cell := near(middle, spread, chance)) not in cells:
            cells.append(cell)
    players = []
    for id, cell in zip(IDS, cells, strict=True):
        player, _ = man(id, chance.choice(CLASS_NAMES), cell)
        states = [{}] * 9 + [{"hp": 0}, {"hp": 1}, {"hp": 3}, {"down": True}]
        players.append(replace(player, **chance.choice([*states, {"stun": chance.randint(1, 99)}])))
    able = [player for player in players if player.is_active and abs(player.cell[0]) < 17]
    if able and chance.random() < 0.6:
        carrier = chance.choice(able)
        return Scene(tuple(players), carrier.cell, carrier.id, (1, -1))
    return Scene(tuple(players), near(middle, 3, chance), None, (1, -1))


def any_orders(scene, team, chance):
    living = [player for player in scene.players if player.hp]
    caster, orders = chance.choice([*scene.team(team), None, None, None]), []
    for player in scene.team(team):
        order = Order(player.id, chance.choice(allocations(3)))
        rivals = [other.id for other in living if other.team != team]
        mates = [other.id for other in living if other.team == team and other is not player]
        if player is caster and player.is_active and player.charges:
            masks = [mask for mask in ("classic", "fighter", "coward") if mask != player.mask]
            order = Order(player.id, power=True, mask=player.mask and chance.choice(masks))
        elif player.hp:
            if (roll := chance.random()) < 0.55:
                most = chances.cells(chances.maximum(RULES, order.elements))
                order = replace(order, to=near(player.cell, most, chance))
            elif roll < 0.85 and rivals:
                order = replace(order, pursue=chance.choice(rivals))
            if mates and chance.random() < 0.6:
                order = replace(order, pass_to=chance.choice(mates))
        orders.append(order)
    return orders
