"""Adds Ardoise to the service."""

from functools import partial

from kermesse.matchmaking.v1 import duels_pb2, lounges_pb2, runs_pb2, seasons_pb2
from kermesse_core.background import Background
from kermesse_core.noticeboard import Noticeboard
from kermesse_matchmaking.ardoise import days, notices
from kermesse_matchmaking.ardoise.challenges import Challenges
from kermesse_matchmaking.ardoise.duel_ends import Umpire
from kermesse_matchmaking.ardoise.duels import Duels
from kermesse_matchmaking.ardoise.flags import FairPlay
from kermesse_matchmaking.ardoise.joining import Usher
from kermesse_matchmaking.ardoise.lounges import Lounges
from kermesse_matchmaking.ardoise.results import Results
from kermesse_matchmaking.ardoise.rpcs import RunsRpcs, SeasonsRpcs
from kermesse_matchmaking.ardoise.runs import Starter
from kermesse_matchmaking.ardoise.school import School
from kermesse_matchmaking.ardoise.seasons import Seasons
from kermesse_matchmaking.asking import Desk

SWEEP_SECONDS = 1


async def install(desk: Desk, background: Background, board: Noticeboard, host: str | None) -> None:
    """`host` is the service that runs the game. With none, its routes find no game."""
    school = School(desk, host)
    starter, umpire, usher, seasons = (
        Starter(school),
        Umpire(school),
        Usher(school),
        Seasons(school),
    )
    for module, name, rpcs in (
        (runs_pb2, "Runs", RunsRpcs(school, starter)),
        (lounges_pb2, "Lounges", Lounges(school, usher)),
        (duels_pb2, "Duels", Duels(school, Challenges(school), starter)),
        (seasons_pb2, "Seasons", SeasonsRpcs(school, seasons)),
        (seasons_pb2, "FairPlay", FairPlay(school)),
    ):
        desk.backend.rpc.add(module.DESCRIPTOR.services_by_name[name], rpcs)
    if host:
        await Results(school, umpire).follow()
        await usher.follow()
        board.agendas.append(partial(notices.duels, school))
        board.attractions.append(partial(notices.daily, school))
        board.distinctions.append(partial(notices.distinctions, school))
        background.every(SWEEP_SECONDS, "duels", umpire.sweep)
        background.every(SWEEP_SECONDS, "days", partial(days.close_due, school))
        background.every(SWEEP_SECONDS, "seasons", seasons.close_due)
