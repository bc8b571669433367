"""What a coach asks of a player for one turn, and what he may not ask."""

from collections.abc import Sequence

from msgspec import Struct

from kermesse_battle.boufbowl.rules import chances
from kermesse_battle.boufbowl.rules.elements import NONE, Elements
from kermesse_battle.boufbowl.rules.hexes import Cell, distance
from kermesse_battle.boufbowl.rules.players import Player, PlayerId, Scene
from kermesse_battle.boufbowl.rules.ruleset import Mask, Ruleset
from kermesse_core.errors import Invalid


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    """Three elements, with a move or a pursuit and a pass if he likes; or his power alone."""

    player: PlayerId
    elements: Elements = NONE
    to: Cell | None = None
    pursue: PlayerId | None = None
    # Thrown if he has the ball, or as soon as he gets it.
    pass_to: PlayerId | None = None
    power: bool = False
    # With a Zobal's power: the one that he puts on.
    mask: Mask | None = None


def check(orders: Sequence[Order], team: int, players: Sequence[Player], rules: Ruleset) -> None:
    """`players` are both whole clubs, by id. Raises `Invalid`."""
    ordered: set[int] = set()
    powers = 0
    for order in orders:
        player = own_player(order.player, team, players)
        if player.cell is None:
            raise player.fault("PLAYER_NOT_PLAYING", "C02")
        if player.id in ordered:
            raise player.fault("PLAYER_TWICE", "C02")
        ordered.add(player.id)
        if order.power:
            powers += 1
            if powers > rules.team.powers_per_turn:
                raise player.fault("TOO_MANY_POWERS", "C03", max=rules.team.powers_per_turn)
            _check_power(order, player, rules)
        else:
            _check_action(order, player, players, rules)


def own_player(player_id: int, team: int, players: Sequence[Player]) -> Player:
    if not 0 <= player_id < len(players) or players[player_id].team != team:
        raise Invalid("NOT_YOUR_PLAYER", player=player_id, rule="C02")
    return players[player_id]


def completed(orders: Sequence[Order], team: int, scene: Scene, rules: Ruleset) -> list[Order]:
    """One for each of the team's players on the pitch. Those without any stand still."""
    given = {order.player: order for order in orders}
    return [given.get(p.id) or Order(p.id, rules.defaults.orders) for p in scene.team(team)]


def _check_power(order: Order, player: Player, rules: Ruleset) -> None:
    if order != Order(player.id, power=True, mask=order.mask):
        raise player.fault("CASTER_HAS_ORDERS", "C04")
    if not player.is_active:
        raise player.fault("CASTER_UNAVAILABLE", "C04")
    if not player.charges:
        raise player.fault("NO_CHARGE_LEFT", "C04")
    if not rules.powers[player.class_name].masks:
        if order.mask:
            raise player.fault("NO_MASKS", "C04")
    elif order.mask in (None, player.mask):
        raise player.fault("OTHER_MASK_NEEDED", "C04")


def _check_action(order: Order, player: Player, players: Sequence[Player], rules: Ruleset) -> None:
    if order.mask:
        raise player.fault("NO_MASKS", "C04")
    if not order.elements.shares_out(rules.team.orders):
        needed, given = rules.team.orders, order.elements.total
        raise player.fault("WRONG_ORDER_COUNT", "orders", needed=needed, given=given)
    if not player.hp and order != Order(player.id, order.elements):
        raise player.fault("PLAYER_OUT", "C05")
    if order.to is not None:
        if order.pursue is not None:
            raise player.fault("MOVE_AND_PURSUIT", "orders")
        if not rules.pitch.holds(order.to):
            raise player.fault("OFF_THE_PITCH", "C06", cell=order.to)
        most, far = chances.maximum(rules, order.elements), distance(player.at, order.to)
        if far > chances.cells(most):
            raise player.fault("OUT_OF_REACH", "C06", distance=far, max=round(most, 4))
    if order.pursue is not None and _target(order.pursue, player, players, "C08") == player.team:
        raise player.fault("TARGET_NOT_OPPONENT", "C08", target=order.pursue)
    if order.pass_to is not None:
        team = _target(order.pass_to, player, players, "C13")
        if team != player.team or order.pass_to == player.id:
            raise player.fault("TARGET_NOT_TEAMMATE", "C13", target=order.pass_to)


def _target(target_id: int, player: Player, players: Sequence[Player], rule: str) -> int:
    """Returns his team."""
    target = players[target_id] if 0 <= target_id < len(players) else None
    if target is None or target.cell is None or not target.hp:
        raise player.fault("TARGET_NOT_PLAYING", rule, target=target_id)
    return target.team
