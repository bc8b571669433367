"""The games that a service runs, under each ruleset that a match of theirs began with."""

import hashlib
from functools import cached_property
from typing import Any

import msgspec

from kermesse_core.database import Database
from kermesse_core.errors import Invalid, NotFound, Unavailable
from kermesse_core.matches.game import Game, GameType


def schemas(kind: GameType, ref_template: str = "#/$defs/{name}") -> dict[str, Any]:
    """JSON Schemas of the game's public types, with what they refer to under `$defs`."""
    names = ("command", "view", "record", "ruleset")
    roots, defs = msgspec.json.schema_components(
        [getattr(kind, name) for name in names], ref_template=ref_template
    )
    return {**dict(zip(names, roots, strict=True)), "$defs": defs}


class Edition:
    """One game under one ruleset, and how its values are read and stored."""

    def __init__(self, kind: GameType, ruleset: Any) -> None:
        self.kind = kind
        self.ruleset = msgspec.json.encode(ruleset, order="deterministic")
        self.id = f"{kind.name}-{hashlib.sha256(self.ruleset).hexdigest()[:16]}"
        self.game: Game[Any, Any, Any] = kind.make(ruleset)
        self._commands = msgspec.json.Decoder(kind.command)
        self._states = msgspec.msgpack.Decoder(kind.state)

    @cached_property
    def schemas(self) -> bytes:
        return msgspec.json.encode(schemas(self.kind))

    def read_command(self, document: bytes) -> Any:
        try:
            return self._commands.decode(document)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Invalid("INVALID_COMMAND", detail=str(error)[:200]) from None

    def read_state(self, stored: bytes, version: int) -> Any:
        if version > self.kind.state_version:  # a newer replica wrote it, and can serve it
            raise Unavailable("UNAVAILABLE", cause="STATE_TOO_NEW")
        if version < self.kind.state_version:
            plain = msgspec.msgpack.decode(stored)
            for old in range(version, self.kind.state_version):
                plain = self.kind.upgrades[old](plain)
            stored = msgspec.msgpack.encode(plain)
        return self._states.decode(stored)


class Catalog:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._current: dict[str, Edition] = {}
        self._editions: dict[str, Edition] = {}

    async def adopt(self, kind: GameType, ruleset: Any) -> None:
        """New matches get this ruleset from now on."""
        edition = Edition(kind, ruleset)
        await self._db.execute(
            "INSERT INTO rulesets VALUES (%(id)s, %(game)s, %(rules)s) ON CONFLICT DO NOTHING",
            {"id": edition.id, "game": kind.name, "rules": edition.ruleset},
        )
        self._current[kind.name] = self._editions.setdefault(edition.id, edition)

    def current(self, game: str) -> Edition:
        if game not in self._current:
            raise NotFound("GAME_NOT_FOUND")
        return self._current[game]

    async def edition(self, ruleset_id: str) -> Edition:
        if ruleset_id not in self._editions:
            row = await self._db.row(
                "SELECT game, ruleset FROM rulesets WHERE id = %(id)s", {"id": ruleset_id}
            )
            if row is None:
                raise NotFound("RULESET_NOT_FOUND")
            kind = self.current(row.game).kind
            edition = Edition(kind, msgspec.json.decode(row.ruleset, type=kind.ruleset))
            edition.id = ruleset_id
            self._editions[ruleset_id] = edition
        return self._editions[ruleset_id]
