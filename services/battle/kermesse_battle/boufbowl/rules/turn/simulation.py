"""Runs a turn: powers, then in each step recoveries, moves, fights, the ball and a touchdown."""

from collections.abc import Sequence

from msgspec.structs import replace

from kermesse_battle.boufbowl.rules import events
from kermesse_battle.boufbowl.rules.events import Track, Turn
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Player, Scene
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.turn import ball, fights, moves, powers, throws
from kermesse_battle.boufbowl.rules.turn.dice import Dice
from kermesse_battle.boufbowl.rules.turn.field import NEVER, Body, Field


def play(
    rules: Ruleset,
    scene: Scene,
    orders: Sequence[Order],
    dice: Dice,
    number: int = 1,
    *,
    regeneration: bool = False,
) -> Turn:
    """`orders` has a legal one for each player in the scene."""
    field = set_up(rules, scene, orders, dice)
    scorer = _run(field)
    last_stride = max((body.strides[-1][0] for body in field.bodies if body.strides), default=0)
    steps = max(last_stride, field.events[-1].step if field.events else 0)
    if any(body.wakes != NEVER for body in field.bodies) and not scorer:
        steps = field.step
    field.step = steps
    moves.halt(field)
    bodies = [field.by_id[player.id] for player in scene.players]
    if regeneration:
        for body in bodies:
            _regenerate(field, body, number)
    carrier = field.carrier
    after = Scene(
        tuple(_afterwards(field, body) for body in bodies),
        carrier.cell if carrier else field.ball,
        carrier.id if carrier else None,
        scene.attacks,
    )
    tracks = tuple(Track(body.id, tuple(body.strides)) for body in bodies if body.strides)
    touchdown = scorer.team if scorer else None
    return Turn(number, scene, tuple(orders), steps, tracks, tuple(field.events), after, touchdown)


def set_up(rules: Ruleset, scene: Scene, orders: Sequence[Order], dice: Dice) -> Field:
    """The pitch once powers are cast, before the first step."""
    given = {order.player: order for order in orders}
    bodies = [
        Body(
            player=player,
            order=given[player.id],
            id=player.id,
            team=player.team,
            attacks=scene.attacks[player.team],
            cell=player.at,
            stats=player.stats,
            mask=player.mask,
            hp=player.hp,
            upwards=dice("side", player.id) < 0.5,
            active=player.is_active,
            wakes=player.stun or NEVER,
        )
        for player in sorted(scene.players, key=lambda player: dice("rank", player.id))
    ]
    by_id = {body.id: body for body in bodies}
    field = Field(rules, dice, bodies, by_id, {body.cell for body in bodies}, scene.ball)
    for body in bodies:
        if body.player.down:
            field.lay(body)
    powers.cast(field)
    for body in bodies:
        moves.set_off(field, body)
    if scene.carrier is not None:
        field.hand_to(by_id[scene.carrier])
    return field


def _run(field: Field) -> Body | None:
    """Until the last step, or until nothing more can happen. Returns the scorer."""
    waiting = fights.pairs(field)
    for field.step in range(1, field.rules.time.steps + 1):  # noqa: B020
        told = len(field.events)
        sleeping = _wake(field)
        moved, under_way = moves.run(field)
        if moved or field.step == 1 or len(field.events) > told:
            fights.break_out(field, waiting)
        if field.flight:
            ball.fly(field, field.flight)
        if not field.flight and not field.carrier:
            ball.pick_up(field)
        if carrier := field.carrier:
            if carrier.cell[0] == carrier.attacks * field.rules.pitch.half_length:
                field.events.append(events.Touchdown(field.step, carrier.id, carrier.team))
                return carrier
            if field.pass_ready <= field.step:
                throws.consider(field, carrier)
        pending = sleeping or under_way or field.flight or field.pass_ready != NEVER
        if not (pending or moved or len(field.events) > told):
            break
    return None


def _wake(field: Field) -> bool:
    """Returns whether anyone has yet to."""
    sleeping = False
    for body in field.bodies:
        if body.wakes == field.step:
            cause: events.Cause = "rose" if body.down else "recovered"
            body.active, body.down, body.wakes = True, False, NEVER
            field.report(body, cause)
        elif body.wakes != NEVER:
            sleeping = True
    return sleeping


def _regenerate(field: Field, body: Body, turn: int) -> None:
    is_due = turn % field.rules.classes[body.player.class_name].regen == 0
    if is_due and 0 < body.hp < body.player.max_hp:
        body.hp += 1
        field.report(body, "regenerated")


def _afterwards(field: Field, body: Body) -> Player:
    player = body.player
    return replace(
        player,
        cell=body.cell,
        hp=body.hp,
        charges=player.charges - body.order.power,
        mask=body.mask,
        stats=field.rules.stats_of(player.class_name, body.mask)
        if body.mask != player.mask
        else player.stats,
        stun=0 if body.down or body.wakes == NEVER else body.wakes - field.step,
        down=body.down,
    )
