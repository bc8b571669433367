"""The clubs that coaches have saved."""

from dataclasses import dataclass
from typing import cast

import msgspec
from msgspec.structs import replace

from kermesse.battle.v1 import boufbowl_pb2 as pb
from kermesse.core.v1.noticeboard_pb2 import Distinction
from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_battle.boufbowl.game import BOUFBOWL, Boufbowl
from kermesse_battle.boufbowl.rules import clubs
from kermesse_battle.boufbowl.rules.clubs import Club
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.state import Terms
from kermesse_core import sanctions
from kermesse_core.database import Database, Transaction
from kermesse_core.matches.catalog import Catalog
from kermesse_core.matches.game import Setup
from kermesse_core.rpc.context import Context


def current_rules(catalog: Catalog) -> Ruleset:
    return cast(Boufbowl, catalog.current(BOUFBOWL.name).game).rules


@dataclass(frozen=True)
class Clubs:
    db: Database
    catalog: Catalog

    async def GetClub(self, _: pb.GetClubRequest, context: Context) -> pb.Club:
        caller, rules = context.caller, current_rules(self.catalog)
        if saved := (await _saved(self.db, [caller.account_id])).get(caller.account_id):
            return _shown(saved, saved=True, legal=clubs.is_legal(saved, rules))
        return _shown(clubs.ready(caller.account_id, caller.name, rules), saved=False, legal=True)

    async def ReplaceClub(self, request: pb.ReplaceClubRequest, context: Context) -> pb.Club:
        players = [(player.name, player.class_name) for player in request.players]
        club = clubs.found(request.name, request.stadium, players, current_rules(self.catalog))
        if not _names(_shown(club)) <= _names(await self.GetClub(pb.GetClubRequest(), context)):
            sanctions.require_voice(context.caller.muted_until)
        await self.db.execute(
            """
            INSERT INTO clubs VALUES (%(account)s, %(club)s::jsonb)
            ON CONFLICT (account_id) DO UPDATE SET club = excluded.club
            """,
            {"account": context.caller.account_id, "club": msgspec.json.encode(club).decode()},
        )
        return _shown(club)


async def bring_clubs(db: Database, setup: Setup) -> Setup:
    saved = await _saved(db, [seat.account_id for seat in setup.seats])
    terms = msgspec.json.decode(setup.terms or b"{}", type=Terms)
    brought = tuple(saved.get(seat.account_id) for seat in setup.seats)
    return replace(setup, terms=msgspec.json.encode(replace(terms, clubs=brought)))


async def distinctions(db: Database, account_id: str) -> list[Distinction]:
    saved = (await _saved(db, [account_id])).values()
    return [Distinction(game=BOUFBOWL.name, kind="club", text=club.name) for club in saved]


async def forget_the_deleted(tx: Transaction, event: StandingChanged) -> None:
    if event.deleted:
        await tx.execute("DELETE FROM clubs WHERE account_id = %(id)s", {"id": event.account_id})


async def _saved(db: Database, account_ids: list[str]) -> dict[str, Club]:
    rows = await db.rows(
        "SELECT account_id, club FROM clubs WHERE account_id = ANY (%(ids)s)", {"ids": account_ids}
    )
    return {row.account_id: msgspec.convert(row.club, Club) for row in rows}


def _names(club: pb.Club) -> set[str]:
    return {club.name, *(player.name for player in club.players)}


def _shown(club: Club, *, saved: bool = True, legal: bool = True) -> pb.Club:
    players = [pb.ClubPlayer(name=each.name, class_name=each.class_name) for each in club.players]
    return pb.Club(name=club.name, stadium=club.stadium, players=players, saved=saved, legal=legal)
