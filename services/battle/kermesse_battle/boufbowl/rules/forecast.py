"""What a coach can expect of his orders, by the formulas that will resolve them.

It knows nothing of the other coach's: his players are taken to stand still and do nothing.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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

NOWHERE: Cell = (999, 999)


class Route(NamedTuple):
    # With the one that he stands on.
    cells: list[Cell]
    blocked_at: Cell | None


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
    # The first cell of the route that he cannot enter unless someone makes way.
    blocked_at: Cell | None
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
    without_ball = Scene(
        (*scene.team(team), *(replace(other, hp=0) for other in others)),
        NOWHERE,
        None,
        scene.attacks,
    )
    everyones = [*orders, *(Order(other.id) for other in others)]
    field = simulation.set_up(rules, without_ball, everyones, _lucky)
    runs = simulation.play(rules, without_ball, everyones, _lucky).tracks
    strides = {run.player: [(x, y) for _, x, y in run.strides] for run in runs}
    rehearsal: list[events.Event] = []
    if scene.carrier not in [other.id for other in others]:
        if scene.carrier is not None:
            rehearsal.append(events.BallMoved(0, scene.ball, scene.carrier, "taken"))
        if any(order.pass_to is not None for order in orders):
            with_ball = replace(without_ball, ball=scene.ball, carrier=scene.carrier)
            rehearsal += simulation.play(rules, with_ball, everyones, _lucky).events
    bodies = [field.by_id[order.player] for order in orders]
    routes = {body.id: _route(field, body, strides.get(body.id, [])) for body in bodies}
    return [_outlook(field, body, routes, rehearsal) for body in bodies]


def _lucky(purpose: Purpose, _player: int) -> float:
    return {"fall": 1.0, "landing": 1.0}.get(purpose, 1e-9)


def _outlook(
    field: Field, body: Body, routes: Mapping[int, Route], rehearsal: Sequence[events.Event]
) -> Outlook:
    rules, stats, orders = field.rules, body.stats, body.order.elements
    most, throw_range = chances.maximum(rules, orders), chances.throw_range(rules, orders)
    risks = [chances.fall(rules, stats, orders, far + 1) for far in range(chances.cells(most))]
    falls, route = (0.0, *map(_shown, risks)), routes[body.id].cells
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
        blocked_at=routes[body.id].blocked_at,
        attack=chances.earth_score(rules, stats, orders),
        defence=chances.defence(rules, stats, orders),
        dodges=chances.dodges(rules, stats, orders),
        pickup=_shown(chances.pickup(rules, stats, orders)),
        catch=_shown(chances.catch(rules, stats, orders)),
        intercept=_shown(chances.intercept(rules, stats, orders)),
        throw_range=_shown(throw_range),
        throws=tuple(_shown(chances.throw(rules, stats, orders, far)) for far in throws),
        passing=_passing(field, body, routes, rehearsal),
    )


def _route(field: Field, body: Body, strides: list[Cell]) -> Route:
    """As far as he got in the rehearsal, and from there straight on."""
    order, run = body.order, [body.cell, *strides]
    if not body.running or (body.down and body.wakes == NEVER):
        return Route(run, None)
    goal = order.to or body.cell if order.pursue is None else field.by_id[order.pursue].cell
    rest = hexes.line(run[-1], goal, field.rules.pitch.holds, body.upwards)[1:]
    rest = rest[: min(len(rest) - (order.pursue is not None), body.reach - len(strides))]
    return Route(run + rest, rest[0] if rest else None)


def _passing(
    field: Field, body: Body, routes: Mapping[int, Route], rehearsal: Sequence[events.Event]
) -> PassOutlook | None:
    if body.order.pass_to is None:
        return None
    rules, receiver = field.rules, field.by_id[body.order.pass_to]
    origin, aim = routes[body.id].cells[-1], routes[receiver.id].cells[-1]
    gets_ball, too_late = False, False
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
