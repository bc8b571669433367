"""What a coach can expect of his orders, by the formulas that will resolve them.

It knows nothing of the other coach's: his players are taken to stand still and do nothing.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kermesse_battle.boufbowl.rules import chances, events, hexes
from kermesse_battle.boufbowl.rules.elements import Elements, allocations
from kermesse_battle.boufbowl.rules.hexes import Cell, distance
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import PlayerId, Scene
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.turn import simulation
from kermesse_battle.boufbowl.rules.turn.dice import Purpose
from kermesse_battle.boufbowl.rules.turn.field import DECIMALS, NEVER, Body, Field


class Reach(Struct, frozen=True):
    elements: Elements
    reference: float
    maximum: float


class PassOutlook(Struct, frozen=True):
    receiver: PlayerId
    # Where it would be thrown from and to. If he would not get the ball, where the two end up.
    origin: Cell
    aim: Cell
    distance: int
    # Each for one attempt, without bonuses.
    throw: float
    catch: float
    gets_ball: bool
    too_late: bool


class Outlook(Struct, frozen=True):
    """Chances are for a first attempt, with no bonus and nobody near."""

    player: PlayerId
    # With his own team's power.
    stats: Elements
    stays_down: bool
    speed: float
    reference: float
    maximum: float
    # The risk by distance, from 0 to the furthest cell.
    falls: tuple[float, ...]
    # The cells of his move, or of his pursuit of a target who stands still, and its risk.
    route: tuple[Cell, ...]
    fall: float
    attack: int
    defence: int
    dodges: bool
    pickup: float
    catch: float
    intercept: float
    throw_range: float
    # The chance by distance, from 0 to the furthest cell.
    throws: tuple[float, ...]
    passing: PassOutlook | None


def reaches(rules: Ruleset) -> tuple[Reach, ...]:
    return tuple(
        Reach(each, _shown(chances.reference(rules, each)), _shown(chances.maximum(rules, each)))
        for each in allocations(rules.team.orders)
    )


def of_team(orders: Sequence[Order], team: int, scene: Scene, rules: Ruleset) -> list[Outlook]:
    """`orders` has one for each of the team's players."""
    others = scene.team(1 - team)
    alone = replace(
        scene,
        players=(*scene.team(team), *(replace(other, hp=0) for other in others)),
        carrier=None if scene.carrier in [other.id for other in others] else scene.carrier,
    )
    everyones = [*orders, *(Order(other.id) for other in others)]
    field = simulation.set_up(rules, alone, everyones, _lucky)
    passes = any(order.pass_to is not None for order in orders)
    rehearsal = simulation.play(rules, alone, everyones, _lucky).events if passes else ()
    return [_outlook(field, field.by_id[order.player], rehearsal) for order in orders]


def _lucky(purpose: Purpose, _player: int) -> float:
    return {"fall": 1.0, "landing": 1.0}.get(purpose, 1e-9)


def _outlook(field: Field, body: Body, rehearsal: Sequence[events.Event]) -> Outlook:
    rules, stats, orders = field.rules, body.stats, body.order.elements
    most, throw_range = chances.maximum(rules, orders), chances.throw_range(rules, orders)
    risks = [chances.fall(rules, stats, orders, far + 1) for far in range(chances.cells(most))]
    falls, route = (0.0, *map(_shown, risks)), _route(field, body)
    throws = range(min(chances.cells(throw_range), 2 * rules.pitch.half_length) + 1)
    return Outlook(
        player=body.id,
        stats=stats,
        stays_down=body.down and body.wakes == NEVER,
        speed=_shown(chances.speed(rules, stats, orders)),
        reference=_shown(chances.reference(rules, orders)),
        maximum=_shown(most),
        falls=falls,
        route=tuple(route[1:]),
        fall=falls[len(route) - 1],
        attack=chances.earth_score(rules, stats, orders),
        defence=chances.defence(rules, stats, orders),
        dodges=chances.dodges(rules, stats, orders),
        pickup=_shown(chances.pickup(rules, stats, orders)),
        catch=_shown(chances.catch(rules, stats, orders)),
        intercept=_shown(chances.intercept(rules, stats, orders)),
        throw_range=_shown(throw_range),
        throws=tuple(_shown(chances.throw(rules, stats, orders, far)) for far in throws),
        passing=_passing(field, body, rehearsal),
    )


def _route(field: Field, body: Body) -> list[Cell]:
    """With the cell that he stands on."""
    order, holds = body.order, field.rules.pitch.holds
    if not body.running or (body.down and body.wakes == NEVER):
        return [body.cell]
    if order.pursue is None:
        return hexes.line(body.cell, order.to or body.cell, holds, body.upwards)
    whole = hexes.line(body.cell, field.by_id[order.pursue].cell, holds, body.upwards)
    return whole[:-1][: body.reach + 1]


def _passing(field: Field, body: Body, rehearsal: Sequence[events.Event]) -> PassOutlook | None:
    if body.order.pass_to is None:
        return None
    rules, receiver = field.rules, field.by_id[body.order.pass_to]
    origin, aim = _route(field, body)[-1], _route(field, receiver)[-1]
    gets_ball, too_late = field.carrier is body, False
    for event in rehearsal:
        match event:
            case events.BallMoved(carrier=body.id):
                gets_ball = True
            case events.Thrown(player=body.id):
                origin, aim = event.origin, event.aim
            case events.PassCalledOff(player=body.id):
                too_late = True
    far = distance(origin, aim)
    throw = chances.throw(rules, body.stats, body.order.elements, far)
    catch = chances.catch(rules, receiver.stats, receiver.order.elements)
    return PassOutlook(
        receiver.id, origin, aim, far, _shown(throw), _shown(catch), gets_ball, too_late
    )


def _shown(figure: float) -> float:
    return round(figure, DECIMALS)
