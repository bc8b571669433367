"""One tournament's row. Whatever changes a tournament, or its players, locks the row first."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, Self

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.bus import Bus, News
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Currency
from kermesse_core.rpc import protojson
from kermesse_matchmaking.tournaments.cup import bracket

TOPIC = "tournament"


@dataclass(frozen=True)
class Tournament:
    id: str
    window_id: str | None
    format: pb.Format
    opens_at: Instant
    closes_at: Instant
    state: str
    teams: int
    house_staked: int
    qualified: list[str]
    finish_number: int | None

    @classmethod
    def of(cls, row: Row) -> Self:
        # A newer release may have added columns.
        known = {field.name: getattr(row, field.name) for field in fields(cls)}
        known["format"] = read_format(row.format)
        return cls(**known)

    @property
    def cup(self) -> pb.Cup | None:
        """None for a series."""
        return self.format.cup if self.format.HasField("cup") else None

    @property
    def currency(self) -> Currency:
        """That of its prizes, and the name of their field."""
        return "credits" if self.cup else "silver"

    @property
    def ends_at(self) -> Instant:
        cup = self.cup
        return self.closes_at + (bracket.rounds(cup) * cup.round_ms if cup else 0)

    def is_closed(self, now: Instant) -> bool:
        return self.state != "planned" or now >= self.closes_at

    def is_open(self, now: Instant) -> bool:
        return now >= self.opens_at and not self.is_closed(now)

    def require_not_closed(self, now: Instant) -> None:
        if self.is_closed(now):
            raise self.too_late()

    def too_late(self) -> Refused:
        goes_on = self.cup and self.state in ("planned", "knockout")
        return Refused("QUALIFIERS_OVER" if goes_on else "TOURNAMENT_CLOSED")

    def describe(self, now: Instant) -> pb.Tournament:
        if self.state in ("knockout", "finished", "cancelled"):
            state = self.state
        else:
            state = "closing" if self.is_closed(now) else "open" if self.is_open(now) else "coming"
        return pb.Tournament(
            tournament_id=self.id,
            format=self.format,
            state=pb.TournamentState.Value(f"TOURNAMENT_STATE_{state.upper()}"),
            opens_at=self.opens_at,
            closes_at=self.closes_at,
            ends_at=self.ends_at,
            teams=self.teams,
            house_staked=self.house_staked,
        )


def read_format(stored: dict[str, Any]) -> pb.Format:
    return protojson.build(pb.Format, stored)


def stored_format(format: pb.Format) -> str:
    return protojson.dumps(format).decode()


async def find(db: Queries, tournament_id: str) -> Tournament:
    return _found(
        await db.row("SELECT * FROM tournaments WHERE id = %(id)s", {"id": tournament_id})
    )


async def lock(tx: Transaction, tournament_id: str) -> Tournament:
    return _found(
        await tx.row(
            "SELECT * FROM tournaments WHERE id = %(id)s FOR NO KEY UPDATE", {"id": tournament_id}
        )
    )


def tell(tx: Transaction, bus: Bus, tournament_id: str, accounts: Iterable[str]) -> None:
    """Hints to those whom a change concerns. Onlookers poll, so a crowd costs nothing here."""
    news = News([each for each in accounts if each], TOPIC, tournament_id)
    tx.after_commit(lambda: bus.spread(news))


def _found(row: Row | None) -> Tournament:
    if row is None:
        raise NotFound("TOURNAMENT_NOT_FOUND")
    return Tournament.of(row)
