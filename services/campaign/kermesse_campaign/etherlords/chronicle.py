"""A campaign's log, as one person may read it."""

import msgspec

from kermesse.campaign.v1 import campaigns_pb2 as pb
from kermesse_campaign.etherlords import asked
from kermesse_campaign.etherlords.rules import records
from kermesse_campaign.etherlords.rules.state import Viewer
from kermesse_core.matches import history
from kermesse_core.matches.rpcs import Matches

PAGE_STEPS = 100

_read = msgspec.json.Decoder(list[records.Happening]).decode


async def page(matches: Matches, match_id: str, account_id: str, after: int) -> pb.Chronicle:
    head = await matches.store.latest(match_id)
    _, viewer = asked.seen_by(head, account_id)
    steps = await history.records(matches.db, head.id, head.seq, after=after, most=PAGE_STEPS)
    entries = [
        pb.ChronicleEntry(seq=step.seq, at=step.at, record=msgspec.json.encode(happening))
        for step in steps
        for happening in _read(step.records)
        if _may_read(viewer, happening)
    ]
    more = len(steps) == PAGE_STEPS
    return pb.Chronicle(entries=entries, up_to=steps[-1].seq if more else head.seq, more=more)


def _may_read(viewer: Viewer, happening: records.Happening) -> bool:
    nations = records.confided_to(happening)
    return nations is None or viewer.sees_all or viewer.nation in nations
