"""What the simulation worker does."""

from kermesse_battle.boufbowl import jobs
from kermesse_battle.boufbowl.bots import coach, lineups
from kermesse_battle.boufbowl.jobs import BotCall, TurnCall
from kermesse_battle.boufbowl.rules.events import Turn
from kermesse_battle.boufbowl.rules.turn import dice, simulation
from kermesse_core.matches.game import Task


def resolve(call: TurnCall) -> Turn:
    rolls = dice.seeded(call.seed)
    return simulation.play(
        call.rules, call.scene, call.orders, rolls, call.number, regeneration=call.regeneration
    )


TASKS = (
    Task(jobs.TURN, TurnCall, resolve),
    Task(jobs.PLACEMENT, BotCall, lineups.choose),
    Task(jobs.ORDERS, BotCall, coach.give_orders),
)
