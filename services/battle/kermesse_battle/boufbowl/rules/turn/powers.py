"""Powers, which are all cast before the first step."""

from kermesse_battle.boufbowl.rules import events
from kermesse_battle.boufbowl.rules.ruleset import Power
from kermesse_battle.boufbowl.rules.turn.field import Body, Field


def cast(field: Field) -> None:
    """Effects are summed before any floor or ceiling, so the order of casting decides nothing."""
    rules = field.rules
    casts = [(b, rules.powers[b.player.class_name]) for b in field.bodies if b.order.power]
    inverting = {caster.team for caster, power in casts if power.inverts}
    turned = {
        caster.team for caster, power in casts if _can_turn(power) and 1 - caster.team in inverting
    }
    received: dict[Body, list[Power]] = {}
    for caster, power in casts:
        inverted = _can_turn(power) and caster.team in turned
        wasted = power.inverts and 1 - caster.team not in turned
        targets = [] if power.inverts else _targets(field, caster, power, inverted)
        ids = tuple(sorted(body.id for body in targets))
        field.events.append(events.Cast(0, caster.id, ids, inverted, wasted, caster.order.mask))
        field.extra_damage += power.damage
        if power.masks:
            caster.mask = caster.order.mask
            caster.stats = rules.stats_of(caster.player.class_name, caster.mask)
        for body in targets:
            received.setdefault(body, []).append(power)
    for body, powers in received.items():
        body.stats = sum((power.stats for power in powers), body.stats).floored()
        body.shield = sum(power.shield for power in powers)
        body.temporary_hp = sum(power.temporary_hp for power in powers)
        hp = min(max(body.hp + sum(power.hp for power in powers), 1), body.player.max_hp)
        if hp != body.hp or body.shield or body.temporary_hp:
            body.hp = hp
            field.report(body, "power")


def _can_turn(power: Power) -> bool:
    return power.target in ("allies", "opponents") and not power.inverts


def _targets(field: Field, caster: Body, power: Power, inverted: bool) -> list[Body]:
    if power.target == "caster":
        return [caster]
    living = [body for body in field.bodies if body.hp]
    if power.target == "both":
        return living
    own_team = (power.target == "allies") != inverted
    return [body for body in living if (body.team == caster.team) == own_team]
