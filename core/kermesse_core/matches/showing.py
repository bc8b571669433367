"""Everything that leaves the service about a match is built here, for one actor at a time."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core.bus import MAX_MESSAGE_BYTES
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import SPECTATOR, Actor, Outcome, Record, Seat
from kermesse_core.matches.head import Change, Head
from kermesse_core.matches.naming import MAX_PART_BYTES, TOO_LARGE, Push, game_of
from kermesse_core.telemetry import tracing

_json = msgspec.json.Encoder().encode


class _Shown(msgspec.Struct):
    """A `Match` as clients read it. A push holds one for each seat, and these cost a fifth of
    what protobuf messages would."""

    match_id: str
    seq: int
    finished: bool
    view: Any
    legal: Sequence[Any]
    records: list[Any]
    now: Instant
    seed_digest: str
    seed: str


def _show(head: Head, actor: Actor, now: Instant, records: Sequence[Record]) -> _Shown:
    game = head.edition.game
    return _Shown(
        head.id,
        head.seq,
        head.finished,
        game.view(head.state, actor),
        () if head.finished else game.legal(head.state, actor),
        [record.body for record in records if record.is_for(actor)],
        now,
        head.seed_digest,
        head.seed.hex() if head.finished else "",
    )


def match(head: Head, actor: Actor, now: Instant, records: Sequence[Record] = ()) -> pb.Match:
    shown = _show(head, actor, now, records)
    return pb.Match(
        match_id=shown.match_id,
        seq=shown.seq,
        finished=shown.finished,
        view=_json(shown.view),
        legal=_json(shown.legal),
        records=_json(shown.records),
        now=shown.now,
        seed_digest=shown.seed_digest,
        seed=shown.seed,
    )


def push(change: Change) -> bytes:
    head = change.after

    def part(actor: Actor) -> bytes | None:
        try:
            document = _json(_show(head, actor, change.at, change.step.records))
        except Refused:
            return None
        return document if len(document) <= MAX_PART_BYTES else TOO_LARGE

    parts = {who: found for who, actor in head.actors.items() if (found := part(actor)) is not None}
    public = part(SPECTATOR)
    whole = Push(head.id, head.seq, parts, public, tracing.traceparent())
    message = msgspec.msgpack.encode(whole)
    if len(message) <= MAX_MESSAGE_BYTES:
        return message
    bare = replace(whole, parts=dict.fromkeys(parts, TOO_LARGE), public=public and TOO_LARGE)
    return msgspec.msgpack.encode(bare)


def summary(
    match_id: str,
    mode: str,
    seats: Sequence[Seat],
    started_at: Instant,
    finished_at: Instant | None,
    outcome: Outcome | None,
) -> pb.Summary:
    return pb.Summary(
        match_id=match_id,
        game=game_of(match_id),
        mode=mode,
        seats=[pb.Seat(**asdict(seat)) for seat in seats],
        started_at=started_at,
        finished=outcome is not None,
        finished_at=finished_at or 0,
        results=[
            pb.Result(**asdict(replace(result, detail=_json(result.detail))))
            for result in (outcome.results if outcome else ())
        ],
    )
