"""The bots' orders. `hard` tries its plans against guesses at the other coach's, in the real
simulation. `easy` plays the first that it thinks of, and so does `runner`, who only runs."""

from random import Random

from kermesse_battle.boufbowl.bots.plans import Planner, Skills
from kermesse_battle.boufbowl.jobs import BotCall
from kermesse_battle.boufbowl.rules.events import Turn
from kermesse_battle.boufbowl.rules.hexes import distance
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.turn import simulation

# How many plans are still in the running, and against how many more guesses each is tried.
HEATS = ((10, 2), (4, 3))
TOUCHDOWN = 100.0


def give_orders(call: BotCall, skills: Skills = Skills.ALL) -> tuple[Order, ...]:
    rules, scene, chance = call.rules, call.scene, Random(call.seed)
    planner = Planner(
        rules, scene, call.team, chance, Skills.NONE if call.level == "runner" else skills
    )
    if call.level != "hard":
        return tuple(planner.plan())
    rival = Planner(rules, scene, 1 - call.team, chance)
    tried = [(0.0, planner.plan()) for _ in range(HEATS[0][0])]
    for kept, guesses in HEATS:
        answers = [rival.plan() for _ in range(guesses)]
        tried = [
            (total + sum(_try(call, plan, answer, chance) for answer in answers), plan)
            for total, plan in tried[:kept]
        ]
        tried.sort(key=lambda entry: -entry[0])
    return tuple(tried[0][1])


def _try(call: BotCall, plan: list[Order], answer: list[Order], chance: Random) -> float:
    turn = simulation.play(call.rules, call.scene, plan + answer, lambda *_: chance.random())
    return _worth(call, turn) - sum(order.power for order in plan)


def _worth(call: BotCall, turn: Turn) -> float:
    if turn.touchdown is not None:
        return TOUCHDOWN if turn.touchdown == call.team else -TOUCHDOWN
    scene, length = turn.after, call.rules.pitch.half_length
    way, ball = scene.attacks[call.team], scene.ball
    health = position = 0.0
    nearest = [float(2 * length)] * 2
    for player in scene.players:
        side = 1 if player.team == call.team else -1
        health += side * (0.6 * player.hp + 6 * bool(player.hp))
        if player.hp:
            far = distance(player.at, ball) + 2 * player.down
            nearest[player.team] = min(nearest[player.team], far)
            is_goal_side = (ball[0] - player.at[0]) * scene.attacks[player.team] > 0
            position += side * (2 * is_goal_side - 1.5 * player.down - 0.15 * far)
            position += side * 25 * (player.id == scene.carrier)
    if scene.carrier is None:
        position += 3 * min(max(nearest[1 - call.team] - nearest[call.team], -6), 6)
    position += 35 * ball[0] * way / length
    return health + (position if call.turns_left > 1 else 0)
