"""Running, pursuing and falling."""

from collections.abc import Container

from kermesse_battle.boufbowl.rules import chances, events, hexes
from kermesse_battle.boufbowl.rules.hexes import Cell, distance
from kermesse_battle.boufbowl.rules.turn.field import DECIMALS, Body, Field

# Progress is counted in integers, so that no rounding builds up.
CELL = 1_000_000


def set_off(field: Field, body: Body) -> None:
    order, rules = body.order, field.rules
    if order.pursue is not None or order.to not in (None, body.cell):
        body.reach = chances.cells(chances.maximum(rules, order.elements))
        body.running = body.hp > 0 and body.reach > 0
        speed = chances.speed(rules, body.stats, order.elements)
        body.pace = round(speed * rules.time.step_ms * CELL / 1000)
        body.fall_roll = field.dice("fall", body.id)


def run(field: Field) -> tuple[bool, bool]:
    """Returns whether anyone entered a cell, and whether anyone is on his way to one."""
    moved = under_way = False
    for body in field.bodies:
        if body.running and body.active:
            body.progress += body.pace
            if body.progress < CELL:
                under_way = True
            elif cell := _next(field, body, body.cell, field.taken):
                _enter(field, body, cell)
                moved = True
            else:
                # He is ready to go as soon as the way is clear, and saves up nothing more.
                body.progress, body.waiting = CELL - body.pace, True
    if moved:
        for body in field.bodies:
            if body.strides and body.active and not body.has_arrived and _is_there(field, body):
                _finish(field, body, fell=False)
    return moved, under_way


def halt(field: Field) -> None:
    """At the turn's end, tells the roll of each who set off and never got there."""
    for body in field.bodies:
        if body.strides and not body.has_arrived:
            _finish(field, body, fell=False, short=True)


def ahead(field: Field, body: Body) -> list[tuple[int, Cell]]:
    """His next cells and the step in which he would enter each. Other runners are taken to be
    out of his way by then."""
    if not body.running or not (body.active or body.wakes <= field.rules.time.steps):
        return []
    step = field.step if body.active else body.wakes - 1
    cell, progress = body.cell, body.progress
    taken = {
        other.cell
        for other in field.bodies
        if other is not body
        and (other.waiting or other.id == body.order.pursue or not (other.running and other.active))
    }
    planned: list[tuple[int, Cell]] = []
    while onward := _next(field, body, cell, taken):
        steps = max(-((progress - CELL) // body.pace), 1)
        cell, step, progress = onward, step + steps, progress + steps * body.pace - CELL
        planned.append((step, cell))
        if distance(body.player.at, cell) >= body.reach:
            break
    return planned


def _next(field: Field, body: Body, cell: Cell, taken: Container[Cell]) -> Cell | None:
    origin, goal = body.player.at, body.order.to
    if goal is None:
        assert body.order.pursue is not None
        origin, goal = cell, field.by_id[body.order.pursue].cell
    return hexes.next_cell(cell, origin, goal, taken, field.rules.pitch.holds, body.upwards)


def _enter(field: Field, body: Body, cell: Cell) -> None:
    field.taken.remove(body.cell)
    field.taken.add(cell)
    body.cell, body.waiting = cell, False
    body.progress -= CELL
    body.strides.append((field.step, *cell))
    far = distance(body.player.at, cell)
    if chances.fall(field.rules, body.stats, body.order.elements, far) > body.fall_roll:
        _finish(field, body, fell=True)
        field.disable(body, "down", "fall")
    elif far >= body.reach or cell == body.order.to:
        body.running = False


def _is_there(field: Field, body: Body) -> bool:
    if body.order.pursue is None:
        return body.cell == body.order.to
    return distance(body.cell, field.by_id[body.order.pursue].cell) <= field.rules.fight.range


def _finish(field: Field, body: Body, *, fell: bool, short: bool = False) -> None:
    rules, far = field.rules, distance(body.player.at, body.cell)
    risk = chances.fall(rules, body.stats, body.order.elements, far)
    quality = chances.quality(rules, body.fall_roll, risk)
    earned = 0 if short or chances.grade(rules, quality) == "normal" else rules.bonuses.move
    body.has_arrived, body.move_bonus = True, earned
    risk, roll, quality = (round(figure, DECIMALS) for figure in (risk, body.fall_roll, quality))
    field.events.append(events.Moved(field.step, body.id, fell, far, risk, roll, quality, earned))
