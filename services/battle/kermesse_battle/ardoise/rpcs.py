"""What a view leaves out for its size: earlier combats, and a lounge's answers."""

from dataclasses import dataclass
from typing import cast

import msgspec

from kermesse.battle.v1 import ardoise_pb2 as pb
from kermesse_battle.ardoise.facts import Answered, Fought, Happening
from kermesse_battle.ardoise.game import Ardoise
from kermesse_battle.ardoise.rules import lounge
from kermesse_battle.ardoise.rules.lounge import Lounge
from kermesse_battle.ardoise.rules.player import Player
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.run import Run
from kermesse_core.errors import Forbidden, NotFound
from kermesse_core.matches import history
from kermesse_core.matches.head import Head
from kermesse_core.matches.rpcs import Matches
from kermesse_core.rpc.context import Context

_read = msgspec.json.Decoder(list[Happening]).decode


@dataclass(frozen=True)
class Reports:
    matches: Matches

    async def GetCombat(self, request: pb.GetCombatRequest, context: Context) -> pb.Combat:
        head = await self._head(request.match_id)
        now = self.matches.clock.now()
        actor = head.onlooker(context.caller, now)
        seat = request.seat if request.HasField("seat") else actor.seat
        if seat != actor.seat and not (
            head.finished and head.edition.game.may_replay(head.state, actor, now)
        ):
            raise Forbidden("NO_REPLAY")
        if seat is None:
            raise Forbidden("NOT_SEATED")
        for record in await self._records(head):
            if isinstance(record, Fought) and (record.seat, record.round) == (seat, request.round):
                return pb.Combat(fought=msgspec.json.encode(record))
        raise NotFound("COMBAT_NOT_FOUND")

    async def GetSheet(self, request: pb.GetSheetRequest, context: Context) -> pb.Sheet:
        head = await self._head(request.match_id)
        if not head.actor(context.caller.account_id).host:
            raise Forbidden("HOST_ONLY")
        state: Lounge = head.state
        places = lounge.places(state)
        pupils = [
            pb.SheetPlayer(
                name=chair.seat.name,
                guest=chair.seat.guest,
                removed=chair.gone == "removed",
                flagged=chair.player.flagged,
                place=places.get(seat, 0),
                wins=chair.player.wins,
                losses=chair.player.losses,
                margin=chair.player.margin,
                right_answers=chair.player.right_answers,
                out_of=_sums_due(chair.player, cast(Ardoise, head.edition.game).rules),
                rounds=[
                    pb.SheetRound(**msgspec.structs.asdict(bout)) for bout in chair.player.bouts
                ],
            )
            for seat, chair in enumerate(state.chairs)
        ]
        for record in await self._records(head):
            if isinstance(record, Answered):
                mark = msgspec.structs.asdict(record.mark)
                pupils[record.seat].answers.add(round=record.round, **mark)
        stayed = [pupils[seat] for seat, chair in enumerate(state.chairs) if chair.gone != "left"]
        return pb.Sheet(players=stayed)

    async def _head(self, match_id: str) -> Head:
        head = await self.matches.store.latest(match_id)
        if not isinstance(head.state, Run | Lounge):
            raise NotFound("MATCH_NOT_FOUND")
        return head

    async def _records(self, head: Head) -> list[Happening]:
        steps = await history.records(self.matches.db, head.id, head.seq)
        return [record for step in steps for record in _read(step.records)]


def _sums_due(player: Player, rules: Ruleset) -> int:
    """A round that has no result yet counts for the sums that it has marked."""
    played = sum(not bout.missed for bout in player.bouts) * rules.focus.questions
    is_open = player.round > len(player.bouts)
    return played + is_open * sum(not mark.training for mark in player.marks)
