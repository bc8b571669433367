"""A turn's cost against a Filya move's, and the simulation workers."""

from statistics import median

import msgspec

from bench import card_play, moves, workers
from bench.boufbowl import RULES, matches
from bench.options import run_parts, say
from bench.ours import Kermesse
from kermesse_battle.boufbowl import jobs

MATCHES = 10
BOT_JOBS = 100


def _calls() -> list[jobs.TurnCall]:
    played = (matches.play(RULES, bytes([n]), ("easy", "easy")) for n in range(MATCHES))
    return [call for match in played for call, _, _ in match]


def _turns() -> workers.Work:
    return workers.Work(jobs.QUEUE, jobs.TURN, [msgspec.json.encode(call) for call in _calls()])


def cost(rounds: int) -> None:
    turns, ratios = _turns(), []
    thoughts = [jobs.BotCall(RULES, "hard", 0, (), c.scene, 2, c.seed) for c in _calls()]
    bot = workers.Work(jobs.QUEUE, jobs.ORDERS, [msgspec.json.encode(each) for each in thoughts])
    with Kermesse().running() as stack:
        stack.connect(card_play.TABLES)
        card_play.play(stack, moves.WARM_UP_DEALS)
        for _ in range(rounds):
            move_ms = card_play.play(stack, moves.FLAT_OUT_DEALS).cpu_us_a_move / 1000
            turn_ms = workers.cpu_ms_a_job(stack, turns)
            say("CPU ms", {"a Filya move": move_ms, "a turn": turn_ms})
            ratios.append(turn_ms / move_ms)
        say("the hard bot's orders", {"CPU ms": workers.cpu_ms_a_job(stack, bot, BOT_JOBS)})
    say("a turn against a move", {"median": median(ratios), "most": max(ratios)})


if __name__ == "__main__":
    parts = {"cost": cost, "workers": lambda rounds: workers.measure(_turns(), rounds)}
    run_parts("bench.boufbowl", __doc__, parts)
