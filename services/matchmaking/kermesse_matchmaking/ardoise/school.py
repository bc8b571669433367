"""What every part of Ardoise's matchmaking works with."""

from collections.abc import Iterable, Sequence

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2 import Seat
from kermesse_core import noticeboard
from kermesse_core.database import Transaction
from kermesse_core.errors import NotFound
from kermesse_core.instants import Instant
from kermesse_core.rpc.methods import is_guest
from kermesse_matchmaking import eligibility
from kermesse_matchmaking.ardoise import careers, rules
from kermesse_matchmaking.ardoise.rules import GAME, Rules
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Terms

TOPIC = "ardoise"


class School:
    def __init__(self, desk: Desk, host: str | None) -> None:
        self.desk = desk
        self.backend = desk.backend
        self.db = desk.backend.db
        self.games = desk.games
        self._host = host

    @property
    def host(self) -> str:
        """The service that runs the game."""
        if self._host is None:
            raise NotFound("GAME_NOT_FOUND")
        return self._host

    def now(self) -> Instant:
        return self.backend.clock.now()

    async def rules(self) -> Rules:
        return rules.read(await self.games.ruleset(GAME))

    async def catch_up(self) -> None:
        """A player sees the end of his run before our event comes, and may act on it at once."""
        await self.backend.inbox.catch_up(self.host)

    async def admit(self, caller: Caller, mode: str) -> tuple[Seat, Terms]:
        """Raises `Refused` for a member who may not play it."""
        terms = await self.games.terms(GAME, mode)
        seat = Seat(account_id=caller.account_id, name=caller.name, guest=is_guest(caller))
        if not seat.guest:
            standing = await self.desk.town.standing(caller.account_id)
            eligibility.require(standing, terms, "")
            seat.name, seat.automated = standing.seat.name, standing.seat.automated
            seat.anonymous = await careers.enrol(self.db, standing) != "named"
        return seat, terms

    def tell(self, tx: Transaction, accounts: Iterable[str], about: str = "") -> None:
        tx.after_commit(lambda: self.desk.bus.tell(accounts, TOPIC, about))

    def tell_of_duel(self, tx: Transaction, players: Sequence[str], duel_id: str) -> None:
        self.tell(tx, players, duel_id)
        tx.after_commit(lambda: self.desk.bus.tell(players, noticeboard.TOPIC, duel_id))
