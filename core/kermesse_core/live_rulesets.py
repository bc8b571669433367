"""Rulesets that the organiser replaces while the service runs. Every revision is kept."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from kermesse.core.v1 import rulesets_pb2 as pb
from kermesse_core import rulesets
from kermesse_core.backend import Backend
from kermesse_core.background import Background
from kermesse_core.database import Queries
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.rpc.context import Context
from kermesse_core.telemetry.logs import log

FOLLOW_SECONDS = 1


@dataclass
class _Offered:
    kind: Any
    # The installation's own text, which holds until it is replaced.
    own: str
    adopt: Callable[[Any], Awaitable[None]]
    adopted: int = 0

    def read(self, text: str) -> Any:
        try:
            return rulesets.parse(text or self.own, self.kind)
        except rulesets.RulesetError as error:
            raise Invalid("INVALID_RULESET", detail=str(error)[:300]) from None


class LiveRulesets:
    def __init__(self, backend: Backend, background: Background) -> None:
        self._backend = backend
        self._offered: dict[str, _Offered] = {}
        backend.rpc.add(pb.DESCRIPTOR.services_by_name["Rulesets"], self)
        background.every(FOLLOW_SECONDS, "rulesets", self._follow)

    async def offer(
        self, name: str, kind: Any, own: str, adopt: Callable[[Any], Awaitable[None]]
    ) -> None:
        """`adopt` is given each replacement, the one that is stored already included."""
        self._offered[name] = _Offered(kind, own, adopt)
        await self._follow()

    async def GetRuleset(self, request: pb.GetRulesetRequest, _: Context) -> pb.Ruleset:
        self._find(request.ruleset)
        return self._shown(request.ruleset, *await _latest(self._backend.db, request.ruleset))

    async def ReplaceRuleset(
        self, request: pb.ReplaceRulesetRequest, context: Context
    ) -> pb.Ruleset:
        name, offered = request.ruleset, self._find(request.ruleset)
        text = "" if request.text == offered.own else request.text
        wanted = _values(offered.read(text))
        async with self._backend.db.transaction() as tx:
            await tx.execute("SELECT pg_advisory_xact_lock(hashtext(%(name)s))", {"name": name})
            revision, standing = await _latest(tx, name)
            if text == standing:
                return self._shown(name, revision, text)
            if revision != request.revision:
                raise Refused("RULESET_CHANGED", revision=revision)
            changes = _changes(_standing_values(offered, standing), wanted)
            if not request.check_only:
                revision += 1
                await tx.execute(
                    "INSERT INTO ruleset_revisions VALUES (%(name)s, %(revision)s, %(text)s)",
                    {"name": name, "revision": revision, "text": text},
                )
                told = {change.path: f"{change.before} → {change.after}" for change in changes}
                await self._backend.log_staff(
                    tx, context.caller, "replace_ruleset", "", ruleset=name, changes=told
                )
        await self._follow()
        answer = self._shown(name, revision, text)
        answer.changes.extend(changes)
        return answer

    async def _follow(self) -> None:
        newest = await self._backend.db.rows(
            "SELECT name, max(revision) FROM ruleset_revisions GROUP BY name"
        )
        for name, revision in newest:
            offered = self._offered.get(name)
            if offered is None or revision <= offered.adopted:
                continue
            revision, text = await _latest(self._backend.db, name)
            try:
                await offered.adopt(offered.read(text))
            except Invalid as problem:
                # A newer release's replica may have accepted what this one cannot read.
                log.error("a stored ruleset is unusable", ruleset=name, **problem.params)
            offered.adopted = revision

    def _find(self, name: str) -> _Offered:
        if name not in self._offered:
            raise NotFound("RULESET_NOT_FOUND")
        return self._offered[name]

    def _shown(self, name: str, revision: int, text: str) -> pb.Ruleset:
        own = self._offered[name].own
        return pb.Ruleset(ruleset=name, text=text or own, revision=revision, replaced=bool(text))


async def _latest(db: Queries, name: str) -> tuple[int, str]:
    row = await db.row(
        "SELECT revision, text FROM ruleset_revisions WHERE name = %(name)s"
        " ORDER BY revision DESC LIMIT 1",
        {"name": name},
    )
    return (row.revision, row.text) if row else (0, "")


def _standing_values(offered: _Offered, text: str) -> dict[str, str]:
    try:
        return _values(offered.read(text))
    except Invalid:  # it must still be possible to replace it
        return {}


def _values(ruleset: Any) -> dict[str, str]:
    return dict(_leaves("", msgspec.to_builtins(ruleset)))


def _leaves(path: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _leaves(f"{path}.{key}".lstrip("."), inner)
    else:
        yield path, msgspec.json.encode(value).decode()


def _changes(before: dict[str, str], after: dict[str, str]) -> list[pb.RuleChange]:
    return [
        pb.RuleChange(path=path, before=before.get(path, ""), after=after.get(path, ""))
        for path in before | after
        if before.get(path) != after.get(path)
    ]
