"""Opening lounges, and finding them by their codes."""

import secrets
from dataclasses import dataclass

import segno

from kermesse.battle.v1.ardoise_pb2 import LoungeTerms
from kermesse.core.v1.matches_pb2 import CreateMatchRequest
from kermesse.matchmaking.v1 import lounges_pb2 as pb
from kermesse_core import paging, requests, sanctions, texts
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Forbidden, NotFound, Refused
from kermesse_core.instants import MINUTE
from kermesse_core.rpc import protojson
from kermesse_core.rpc.context import Context
from kermesse_matchmaking import claims
from kermesse_matchmaking.ardoise.joining import Usher
from kermesse_matchmaking.ardoise.rules import GAME
from kermesse_matchmaking.ardoise.school import School

# No sign that is mistaken for another from the back of a room, and no vowel to make words with.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6

# What a Russian keyboard gives for the letters that look the same.
_LOOK_ALIKES = str.maketrans("ВСНКМРТХ", "BCHKMPTX", " -")


@dataclass(frozen=True)
class Lounges:
    school: School
    usher: Usher

    async def OpenLounge(self, request: pb.OpenLoungeRequest, context: Context) -> pb.Lounge:
        school, host_id = self.school, context.caller.account_id
        title = request.title.strip() and texts.tidy(request.title, "title")
        if title:
            sanctions.require_voice(context.caller.muted_until)
        _, mode = await school.admit(context.caller, "lounge")
        most = (await school.rules()).lounge.open_per_host
        async with school.db.transaction() as tx:
            await claims.lock_player(tx, host_id)
            match_id = f"{GAME}-{(await requests.once(tx, host_id, request)).key}"
            values = {"match": match_id, "host": host_id, "title": title, "guests": request.guests}
            code = await _reserve(tx, values | {"now": school.now()}, most)
        terms = LoungeTerms(
            code=code,
            title=title,
            rounds=request.rounds,
            shop_ms=request.shop_ms,
            face_off_ms=request.face_off_ms,
            guests=request.guests,
        )
        creation = CreateMatchRequest(
            match_id=match_id,
            mode="lounge",
            ruleset_id=mode.ruleset_id,
            host_id=host_id,
            terms=protojson.dumps(terms),
        )
        try:
            await school.games.host(GAME).CreateMatch(creation)
        except Refused:
            await school.db.execute(
                "DELETE FROM lounges WHERE match_id = %(match)s AND state = 'opening'", values
            )
            raise
        await school.db.execute(
            "UPDATE lounges SET state = 'open' WHERE match_id = %(match)s AND state = 'opening'",
            values,
        )
        return _describe(await self._find(code))

    async def ListLounges(
        self, request: pb.ListLoungesRequest, context: Context
    ) -> pb.ListLoungesResponse:
        rows = await self.school.db.rows(
            """
            SELECT lounges.*, name FROM lounges JOIN careers ON account_id = host_id
            WHERE host_id = %(me)s AND state <> 'opening' AND number < %(before)s
            ORDER BY number DESC LIMIT %(size)s + 1
            """,
            {
                "me": context.caller.account_id,
                "before": paging.before(request.page_token),
                "size": paging.size(request),
            },
        )
        shown, next_token = paging.cut(rows, paging.size(request), "number")
        return pb.ListLoungesResponse(lounges=map(_describe, shown), next_page_token=next_token)

    async def GetLounge(self, request: pb.GetLoungeRequest, _: Context) -> pb.Lounge:
        return _describe(await self._find(request.code))

    async def JoinLounge(self, request: pb.JoinLoungeRequest, context: Context) -> pb.Lounge:
        lounge = await self._find(request.code)
        seat, _ = await self.school.admit(context.caller, "lounge")
        if not seat.name:
            raise Refused("NAME_REQUIRED")
        if seat.guest:
            seat.anonymous = not request.named
        await self.usher.seat(lounge.match_id, seat, context)
        return _describe(lounge)

    async def GetQrCode(self, request: pb.GetQrCodeRequest, context: Context) -> pb.QrCode:
        lounge = await self._find(request.code)
        if lounge.host_id != context.caller.account_id:
            raise Forbidden("HOST_ONLY")
        link = f"{request.site.rstrip('/')}/join/{lounge.code}"
        return pb.QrCode(
            link=link, image=segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
        )

    async def _find(self, typed: str) -> Row:
        row = await self.school.db.row(
            """
            SELECT lounges.*, name FROM lounges JOIN careers ON account_id = host_id
            WHERE code = %(code)s AND state <> 'opening'
            """,
            {"code": typed.upper().translate(_LOOK_ALIKES)},
        )
        if row is None:
            raise NotFound("LOUNGE_NOT_FOUND")
        return row


async def _reserve(tx: Transaction, values: dict[str, object], most: int) -> str:
    """Returns the lounge's code, which a repeat of the request finds already taken."""
    code: str | None = await tx.value("SELECT code FROM lounges WHERE match_id = %(match)s", values)
    if code is None and most <= await tx.value(
        """
        SELECT count(*) FROM lounges WHERE host_id = %(host)s
          AND (state = 'open' OR state = 'opening' AND opened_at > %(now)s::bigint - %(lately)s)
        """,
        values | {"lately": MINUTE},
    ):
        raise Refused("TOO_MANY_LOUNGES", max=most)
    while code is None:
        code = await tx.value(
            """
            INSERT INTO lounges (match_id, code, host_id, title, guests, state, opened_at)
            VALUES (%(match)s, %(code)s, %(host)s, %(title)s, %(guests)s, 'opening', %(now)s)
            ON CONFLICT (code) DO NOTHING RETURNING code
            """,
            values | {"code": "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))},
        )
    return code


def _describe(row: Row) -> pb.Lounge:
    return pb.Lounge(
        code=row.code,
        match_id=row.match_id,
        title=row.title,
        host_name=row.name,
        guests=row.guests,
        over=row.state == "over",
        opened_at=row.opened_at,
    )
