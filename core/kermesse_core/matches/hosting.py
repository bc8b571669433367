"""All that a service does to run its games."""

from collections.abc import Sequence
from functools import partial

from pydantic import Field

from kermesse.core.v1 import matches_pb2
from kermesse_core import rulesets
from kermesse_core.live_rulesets import LiveRulesets
from kermesse_core.matches import vitals
from kermesse_core.matches.attendance import Attendance
from kermesse_core.matches.catalog import Catalog
from kermesse_core.matches.cues import Cues
from kermesse_core.matches.game import GameType
from kermesse_core.matches.heartbeat import Heartbeat
from kermesse_core.matches.jobs import Errands, Jobs
from kermesse_core.matches.payments import Payer
from kermesse_core.matches.rpcs import Matches, Preparations
from kermesse_core.matches.runtime import Runtime
from kermesse_core.matches.store import Store
from kermesse_core.matches.upkeep import Upkeep
from kermesse_core.noticeboard import Noticeboard
from kermesse_core.process import Process
from kermesse_core.settings import Settings


class HostSettings(Settings):
    # A player is away after this long without a request about the match or a socket on it.
    # Well under a move's time, so that a game knows whether a missed move was a disconnection.
    away_ms: int = Field(default=10_000, ge=1000)


async def host(
    process: Process[HostSettings],
    games: Sequence[GameType],
    errands: Errands | None = None,
    preparations: Preparations | None = None,
    *,
    workers: Sequence[str] = (),
) -> Matches:
    """The service's migrations must include `kermesse_core.matches`.

    The age of `workers`' jobs is shown from the start, and any other's from its first job.
    """
    backend, background, bus = process.backend, process.background, process.bus
    catalog, live = Catalog(backend.db), LiveRulesets(backend, background)
    for kind in games:
        own = rulesets.read(
            kind.name, kind.ruleset, kind.built_in_ruleset, process.settings.rulesets
        )
        await catalog.adopt(kind, rulesets.parse(own, kind.ruleset))
        await live.offer(kind.name, kind.ruleset, own, partial(catalog.adopt, kind))
    vitals.watch(backend.vitals, [kind.name for kind in games], workers)
    store = Store(backend.db, catalog, background)
    heartbeat = Heartbeat(backend.db, backend.clock, background)
    jobs = Jobs(backend, bus, background, errands or {})
    payer = Payer(backend, bus)
    runtime = Runtime(backend, bus, store, heartbeat, jobs, payer)
    upkeep = Upkeep(backend, background, runtime, heartbeat, jobs)
    await jobs.listen(upkeep.hear_answer)
    presence = process.presence(process.name)
    attendance = Attendance(backend, runtime, presence, process.settings.away_ms)
    board, cues = Noticeboard(backend), Cues(backend.db, store)
    board.agendas.append(cues.agenda)
    board.attractions.append(cues.crowds)
    board.finders.append(cues.games_of)
    matches = Matches(
        backend.db,
        backend.clock,
        catalog,
        store,
        runtime,
        attendance,
        payer,
        heartbeat,
        preparations or {},
        board,
    )
    backend.rpc.add(matches_pb2.DESCRIPTOR.services_by_name["Matches"], matches)
    return matches
