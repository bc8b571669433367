"""When a prepared pass leaves, where it is aimed, and where it comes down."""

from typing import Literal

from kermesse_battle.boufbowl.rules import chances, events, hexes
from kermesse_battle.boufbowl.rules.hexes import Cell, distance
from kermesse_battle.boufbowl.rules.turn import moves
from kermesse_battle.boufbowl.rules.turn.field import DECIMALS, NEVER, Body, Field, Flight

# Where a player will be: each cell with the step in which he enters it.
Course = list[tuple[int, Cell]]


def consider(field: Field, passer: Body) -> None:
    """For a carrier whose pass is ready."""
    assert passer.order.pass_to is not None
    receiver, now, last = field.by_id[passer.order.pass_to], field.step, field.rules.time.steps
    if not receiver.hp:
        _call_off(field, passer, "receiver_out")
        return
    own, course = _course(field, passer), _course(field, receiver)
    if _closing(own, course) and _aim(field, passer, _at(own, now + 1), course, now + 1)[1] <= last:
        return
    aim, arrives = _aim(field, passer, passer.cell, course, now)
    if arrives > last:
        _call_off(field, passer, "too_late")
    else:
        _throw(field, passer, receiver, aim)


def _course(field: Field, body: Body) -> Course:
    return [(field.step, body.cell), *moves.ahead(field, body)]


def _closing(a: Course, b: Course) -> bool:
    """Two who run the same way take their strides in turn, so the gap may first grow by one."""
    gap = distance(a[0][1], b[0][1])
    for step in sorted({step for step, _ in a[1:] + b[1:]}):
        later = distance(_at(a, step), _at(b, step))
        if not gap <= later <= gap + 1:
            return later < gap
    return False


def _at(course: Course, step: int) -> Cell:
    return next(cell for entered, cell in reversed(course) if entered <= step)


def _aim(field: Field, passer: Body, origin: Cell, course: Course, leaves: int) -> tuple[Cell, int]:
    """The first cell of the receiver's course that the ball can reach before he has left it, and
    the step in which it would arrive."""
    for (_, cell), (moves_on, _) in zip(course, [*course[1:], (NEVER, origin)], strict=True):
        flight = chances.flight_steps(field.rules, passer.order.elements, distance(origin, cell))
        if leaves + flight < moves_on:
            break
    return cell, leaves + flight


def _call_off(field: Field, passer: Body, cause: Literal["too_late", "receiver_out"]) -> None:
    field.pass_ready = NEVER
    field.events.append(events.PassCalledOff(field.step, passer.id, cause))


def _throw(field: Field, passer: Body, receiver: Body, aim: Cell) -> None:
    rules, orders, far = field.rules, passer.order.elements, distance(passer.cell, aim)
    bonus = passer.throw_bonus + passer.take_move_bonus()
    chance = chances.throw(rules, passer.stats, orders, far, bonus)
    roll = field.dice("throw", passer.id)
    success = roll < chance
    # Out of range it fails whatever the roll, but only a botched one is a critical failure.
    quality = chances.quality(
        rules, chances.handling(rules, passer.stats, orders, far, bonus), roll
    )
    quality = quality if success else min(quality, 0.0)
    grade = chances.grade(rules, abs(quality))
    field.events.append(
        events.Tested(
            step=field.step,
            player=passer.id,
            kind="throw",
            chance=round(chance, DECIMALS),
            roll=round(roll, DECIMALS),
            bonus=bonus,
            success=success,
            quality=round(quality, DECIMALS),
            grade=grade,
            distance=far,
        )
    )
    cells = hexes.line(passer.cell, aim, rules.pitch.holds, passer.upwards)
    if not success:
        furthest = min(far, chances.cells(chances.throw_range(rules, orders)))
        cells = cells[: round(field.dice("landing", passer.id) * furthest) + 1]
    arrives = field.step + chances.flight_steps(rules, orders, len(cells) - 1)
    passer.has_thrown, passer.throw_bonus = True, 0
    field.carrier, field.pass_ready = None, NEVER
    field.flight = Flight(passer, receiver if success else None, cells, field.step, arrives)
    field.events.append(
        events.Thrown(field.step, passer.id, receiver.id, passer.cell, aim, cells[-1], arrives)
    )
    if not success and grade == "critical":
        field.disable(passer, "stunned", "fumble")
