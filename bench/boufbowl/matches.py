"""Whole matches between two bots, under the real rules and with no server."""

from collections.abc import Iterator

from kermesse_battle.boufbowl import jobs, tasks
from kermesse_battle.boufbowl.bots import coach, lineups
from kermesse_battle.boufbowl.bots.plans import Skills
from kermesse_battle.boufbowl.rules import match as matches
from kermesse_battle.boufbowl.rules.clubs import Club
from kermesse_battle.boufbowl.rules.events import Turn
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.state import TEAMS, Level, Match, Terms
from kermesse_core.matches.game import Seat


def play(
    rules: Ruleset,
    seed: bytes,
    levels: tuple[Level, Level],
    clubs: tuple[Club, ...] = (),
    skills: tuple[Skills, Skills] = (Skills.ALL, Skills.ALL),
) -> Iterator[tuple[jobs.TurnCall, Turn, Match]]:
    """Each turn as it was asked and answered, with the match after it. A club left out is drawn."""
    match = matches.begin("hard", (Seat(), Seat()), Terms(clubs), 0, seed, rules, 0)
    for team in TEAMS:
        match = match.with_team(team, bot=levels[team])
    while not match.ending:
        for job in jobs.of(match, rules):
            call = job.payload
            if job.task == jobs.TURN:
                turn = tasks.resolve(call)
                match = matches.after_turn(match, turn, rules, 0)
                yield call, turn, match
            elif job.task == jobs.PLACEMENT:
                spots = lineups.choose(call)
                match = matches.place(match, call.team, match.turn, spots, True, rules, 0)
            else:
                orders = coach.give_orders(call, skills[call.team])
                match = matches.give_orders(match, call.team, match.turn, orders, True, rules, 0)
