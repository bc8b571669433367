"""Taking the ball: interceptions, catches and pick-ups."""

from typing import Literal

from kermesse_battle.boufbowl.rules import chances, events
from kermesse_battle.boufbowl.rules.hexes import distance
from kermesse_battle.boufbowl.rules.turn.field import DECIMALS, Body, Field, Flight


def fly(field: Field, flight: Flight) -> None:
    rules, length = field.rules.passes, len(flight.cells) - 1
    over = length * (field.step - flight.left) // (flight.arrives - flight.left)
    for index in range(flight.reached + 1, over + 1):
        is_low = min(index, length - index) * rules.flight_parts <= length
        if is_low and _intercept(field, flight, index):
            return
    flight.reached = over
    if field.step == flight.arrives and not _catch(field, flight):
        field.loosen(flight.cells[-1], "landed")


def pick_up(field: Field) -> None:
    """Each who can makes one attempt a step."""
    rules = field.rules
    for body in field.bodies:
        can_try = body.active and (body.fire_left or body.air_left)
        if can_try and distance(body.cell, field.ball) <= rules.pickup.range:
            near = sum(
                distance(body.cell, other.cell) <= rules.pickup.pressure_range
                for other in field.bodies
                if other.hp and other is not body
            )
            orders, lost, bonus = body.order.elements, body.lost_fights, body.take_move_bonus()
            chance = chances.pickup(
                rules, body.stats, orders, near, lost, bonus, fire_spent=body.fire_spent
            )
            spent: Literal["fire", "air"] = "fire" if body.fire_left else "air"
            if _attempt(field, body, "pickup", spent, chance, bonus, near, lost):
                return


def _intercept(field: Field, flight: Flight, index: int) -> bool:
    rules = field.rules
    for body in field.bodies:
        if (
            body.team != flight.passer.team
            and body.active
            and body.fire_left
            and distance(body.cell, flight.cells[index]) <= rules.passes.corridor
            and distance(body.cell, flight.cells[0]) >= rules.passes.passer_clearance
        ):
            bonus = body.take_move_bonus()
            chance = chances.intercept(rules, body.stats, body.order.elements, bonus)
            if _attempt(field, body, "intercept", "fire", chance, bonus):
                return True
    return False


def _catch(field: Field, flight: Flight) -> bool:
    body, rules = flight.receiver, field.rules
    if body is None or distance(body.cell, flight.cells[-1]) > rules.passes.catch_range:
        return False
    while body.active and body.air_left:
        bonus = body.take_move_bonus()
        chance = chances.catch(rules, body.stats, body.order.elements, bonus)
        if _attempt(field, body, "catch", "air", chance, bonus):
            return True
    return False


def _attempt(
    field: Field,
    body: Body,
    kind: events.TestKind,
    spent: Literal["fire", "air"],
    chance: float,
    bonus: int,
    near: int = 0,
    lost: int = 0,
) -> bool:
    rules, roll = field.rules, field.dice(kind, body.id)
    success, quality = roll < chance, chances.quality(rules, chance, roll)
    grade, earned = chances.grade(rules, abs(quality)), 0
    body.fire_spent += spent == "fire"
    body.air_spent += spent == "air"
    if success and kind == "catch":
        body.throw_bonus = earned = rules.bonuses.catch[chances.GRADES.index(grade)]
    field.events.append(
        events.Tested(
            step=field.step,
            player=body.id,
            kind=kind,
            chance=round(chance, DECIMALS),
            roll=round(roll, DECIMALS),
            bonus=bonus,
            success=success,
            quality=round(quality, DECIMALS),
            grade=grade,
            spent=spent,
            earned=earned,
            near=near,
            lost=lost,
        )
    )
    if success:
        field.hand_to(body)
        field.events.append(events.BallMoved(field.step, body.cell, body.id, "taken"))
    elif grade == "critical":
        field.disable(body, "down", "fumble")
    return success
