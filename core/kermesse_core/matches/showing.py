"""Everything that leaves the service about a match is built here, for one actor at a time."""

import hashlib
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core.bus import MAX_MESSAGE_BYTES
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import SPECTATOR, Actor, Outcome, Record, Seat
from kermesse_core.matches.head import Change, Head
from kermesse_core.matches.naming import MAX_PART_BYTES, TOO_LARGE, Push, game_of
from kermesse_core.rpc import protojson
from kermesse_core.telemetry import tracing

_json = msgspec.json.Encoder().encode


def match(head: Head, actor: Actor, now: Instant, records: Sequence[Record] = ()) -> pb.Match:
    game = head.edition.game
    return pb.Match(
        match_id=head.id,
        seq=head.seq,
        finished=head.finished,
        view=_json(game.view(head.state, actor)),
        legal=_json(() if head.finished else game.legal(head.state, actor)),
        records=_json([record.body for record in records if record.is_for(actor)]),
        now=now,
        seed_digest=hashlib.sha256(head.seed).hexdigest(),
        seed=head.seed.hex() if head.finished else "",
    )


def push(change: Change) -> bytes:
    head = change.after

    def part(actor: Actor) -> bytes | None:
        try:
            document = protojson.dumps(match(head, actor, change.at, change.step.records))
        except Refused:
            return None
        return document if len(document) <= MAX_PART_BYTES else TOO_LARGE

    parts = {who: found for who in head.accounts() if (found := part(head.actor(who))) is not None}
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
        seats=[pb.Seat(account_id=seat.account_id, name=seat.name) for seat in seats],
        started_at=started_at,
        finished=outcome is not None,
        finished_at=finished_at or 0,
        results=[
            pb.Result(
                verdict=result.verdict,
                experience=result.experience,
                in_person=result.in_person,
                detail=_json(result.detail),
            )
            for result in (outcome.results if outcome else ())
        ],
    )
