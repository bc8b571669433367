"""What a view leaves out for its size: earlier combats, and a lounge's answers."""

from dataclasses import dataclass

import msgspec

from kermesse.battle.v1 import ardoise_pb2 as pb
from kermesse_battle.ardoise.facts import Answered, Fought, Happening
from kermesse_battle.ardoise.rules import lounge
from kermesse_battle.ardoise.rules.lounge import Lounge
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
        seat = head.actor(context.caller.account_id).seat
        if seat is None:
            raise Forbidden("NOT_SEATED")
        for record in await self._records(head):
            if isinstance(record, Fought) and (record.seat, record.round) == (seat, request.round):
                return pb.Combat(fought=msgspec.json.encode(record))
        raise NotFound("COMBAT_NOT_FOUND")

    async def GetSheet(self, request: pb.GetSheetRequest, context: Context) -> pb.Sheet:
        head = await self._head(request.match_id)
        if not head.actor(context.caller.account_id).host:
            raise Forbidden("NOT_HOST")
        state: Lounge = head.state
        places = lounge.places(state)
        pupils = [
            pb.Pupil(
                name=chair.seat.name,
                guest=chair.seat.guest,
                removed=chair.gone == "removed",
                flagged=chair.player.flagged,
                place=places.get(seat, 0),
                wins=chair.player.wins,
                losses=chair.player.losses,
                margin=chair.player.margin,
                right_answers=chair.player.right_answers,
                rounds=[
                    pb.SheetRound(**msgspec.structs.asdict(bout)) for bout in chair.player.bouts
                ],
            )
            for seat, chair in enumerate(state.chairs)
        ]
        for record in await self._records(head):
            # The log may have grown since the head was read.
            if isinstance(record, Answered) and record.seat < len(pupils):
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
        steps = await history.log(self.matches.db, head.id)
        return [record for step in steps for record in _read(step.records)]
