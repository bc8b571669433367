"""For those who watch: the matches in play, the film of any match, and the referee."""

from dataclasses import dataclass

import msgspec

from kermesse.battle.v1 import boufbowl_pb2 as pb
from kermesse.core.v1.noticeboard_pb2 import Attraction
from kermesse_battle.boufbowl import referee
from kermesse_battle.boufbowl.clubhouse import current_rules
from kermesse_battle.boufbowl.game import BOUFBOWL
from kermesse_battle.boufbowl.records import Happening, TurnPlayed
from kermesse_battle.boufbowl.rules.state import Match
from kermesse_core.errors import Invalid, NotFound
from kermesse_core.matches import history
from kermesse_core.matches.game import SPECTATOR
from kermesse_core.matches.rpcs import Matches
from kermesse_core.referee import reply
from kermesse_core.rpc.context import Context

LISTED_MODES = ["quick", "qualifier", "knockout"]
MAX_LISTED = 20
MAX_QUESTIONS = 64

_read = msgspec.json.Decoder(list[Happening]).decode


@dataclass(frozen=True)
class Terraces:
    matches: Matches

    async def ListLiveMatches(
        self, _request: pb.ListLiveMatchesRequest, _: Context
    ) -> pb.ListLiveMatchesResponse:
        return pb.ListLiveMatchesResponse(matches=await self._live())

    async def attractions(self) -> list[Attraction]:
        return [
            Attraction(
                kind="live_match",
                id=match.match_id,
                game=BOUFBOWL.name,
                text=f"{home.club} {home.score}\N{EN DASH}{away.score} {away.club}",
            )
            for match in await self._live()
            for home, away in [match.teams]
        ]

    async def _live(self) -> list[pb.LiveMatch]:
        listed = []
        for head in await self.matches.store.in_play(BOUFBOWL.name, LISTED_MODES, MAX_LISTED):
            match: Match = head.state
            teams = [pb.LiveTeam(coach=t.coach, club=t.club, score=t.score) for t in match.teams]
            listed.append(
                pb.LiveMatch(
                    match_id=head.id,
                    mode=match.mode,
                    stadium=match.stadium,
                    turn=match.turn,
                    teams=teams,
                )
            )
        return listed

    async def GetFilm(self, request: pb.GetFilmRequest, _: Context) -> pb.Film:
        head = await self.matches.store.latest(request.match_id)
        if not isinstance(head.state, Match):
            raise NotFound("MATCH_NOT_FOUND")
        # Those who follow a match with no socket keep asking for a turn that is yet to be played.
        has_news = head.finished or request.from_turn < head.state.turn
        steps = await history.records(self.matches.db, head.id, head.seq) if has_news else []
        turns = [
            record
            for step in steps
            for record in _read(step.records)
            if isinstance(record, TurnPlayed) and record.turn.number >= request.from_turn
        ]
        return pb.Film(
            view=msgspec.json.encode(head.edition.game.view(head.state, SPECTATOR)),
            turns=msgspec.json.encode(turns),
            ruleset=head.edition.ruleset,
            started_at=head.started_at,
        )

    async def AskReferee(self, request: pb.AskRefereeRequest, _: Context) -> pb.AskRefereeResponse:
        try:
            questions = msgspec.json.decode(request.questions, type=list[msgspec.Raw])
        except (msgspec.DecodeError, RecursionError):
            raise Invalid("INVALID_QUESTIONS", max=MAX_QUESTIONS) from None
        if len(questions) > MAX_QUESTIONS:
            raise Invalid("INVALID_QUESTIONS", max=MAX_QUESTIONS)
        asks = referee.asks(current_rules(self.matches.catalog))
        answers = [reply(asks, bytes(question)) for question in questions]
        return pb.AskRefereeResponse(answers=msgspec.json.encode(answers))
