"""Fights between opponents who come within reach of each other."""

from kermesse_battle.boufbowl.rules import chances, events
from kermesse_battle.boufbowl.rules.chances import Contact
from kermesse_battle.boufbowl.rules.hexes import distance
from kermesse_battle.boufbowl.rules.turn.field import DECIMALS, NEVER, Body, Field

Pair = tuple[Body, Body]


def pairs(field: Field) -> list[Pair]:
    """Who may yet fight, in the order of the turn's draw. Two casters leave each other alone."""
    return [
        (first, second)
        for place, first in enumerate(field.bodies)
        for second in field.bodies[place + 1 :]
        if first.team != second.team and not (first.order.power and second.order.power)
    ]


def break_out(field: Field, waiting: list[Pair]) -> None:
    """Takes those who fight off `waiting`."""
    reach = field.rules.fight.range
    touching = [
        (a, b)
        for a, b in waiting
        if -reach <= a.cell[0] - b.cell[0] <= reach and distance(a.cell, b.cell) <= reach
    ]
    for a, b in touching:
        if a.active and b.active:
            waiting.remove((a, b))
            _fight(field, *((a, b) if _claim(field, a, b) >= _claim(field, b, a) else (b, a)))


def _claim(field: Field, body: Body, other: Body) -> tuple[bool, bool, int]:
    """The higher one attacks."""
    earth = chances.earth_score(field.rules, body.stats, body.order.elements)
    return not body.order.power, body.order.pursue == other.id, earth


def _fight(field: Field, attacker: Body, defender: Body) -> None:
    rules = field.rules
    attack_bonus, defence_bonus = _take_bonus(attacker), _take_bonus(defender)
    dodged = chances.dodges(rules, defender.stats, defender.order.elements)
    attack = chances.earth_score(rules, attacker.stats, attacker.order.elements) + attack_bonus
    defence = chances.defence(rules, defender.stats, defender.order.elements) + defence_bonus
    noise = rules.grades.scale * chances.logit(field.dice("fight", attacker.id))
    lead = attack - defence + noise
    winner, loser = (attacker, defender) if lead >= 0 else (defender, attacker)

    contact: Contact = "targeted" if winner.order.pursue == loser.id else "incident"
    if dodged and winner is defender:
        contact = "dodge"
    grade, blow = chances.grade(rules, abs(lead)), chances.blow(rules, contact, abs(lead))
    damage = blow.hp + field.extra_damage
    winner.fight_bonus = 0 if grade == "normal" else rules.bonuses.fight
    loser.lost_fights += 1
    field.events.append(
        events.Fought(
            step=field.step,
            attacker=attacker.id,
            defender=defender.id,
            dodged=dodged,
            attack=attack,
            defence=defence,
            attack_bonus=attack_bonus,
            defence_bonus=defence_bonus,
            chance=round(chances.fight(rules, attack - defence), DECIMALS),
            noise=round(noise, DECIMALS),
            winner=winner.id,
            margin=round(abs(lead), DECIMALS),
            contact=contact,
            grade=grade,
            damage=damage,
            earned=winner.fight_bonus,
        )
    )
    if field.carrier in (attacker, defender) and field.pass_ready != NEVER:
        field.pass_ready = NEVER
        field.events.append(events.PassCalledOff(field.step, field.carrier.id, "contact"))
    _wound(loser, damage)
    field.disable(loser, blow.state, "fight")


def _take_bonus(body: Body) -> int:
    bonus, body.fight_bonus = body.fight_bonus, 0
    return bonus + body.take_move_bonus()


def _wound(body: Body, damage: int) -> None:
    shielded = min(damage, body.shield)
    cushioned = min(damage - shielded, body.temporary_hp)
    body.shield -= shielded
    body.temporary_hp -= cushioned
    body.hp = max(body.hp - (damage - shielded - cushioned), 0)
