"""The ledger: silver, gold and credits. It knows no game's rules."""

from functools import partial

from pydantic import Field

from kermesse.ledger.v1 import desk_pb2, reports_pb2
from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings
from kermesse_ledger import MIGRATIONS, ruleset, vitals
from kermesse_ledger.desk.rpcs import DeskRpcs
from kermesse_ledger.posting import Poster
from kermesse_ledger.reports import sums
from kermesse_ledger.reports.rpcs import ReportsRpcs
from kermesse_ledger.rpcs import BooksRpcs, WalletsRpcs


class LedgerSettings(Settings):
    # Between two checks of the books. 0 leaves them to `kermesse ledger verify`.
    check_minutes: float = Field(default=60, ge=0, le=100_000)


async def build(process: Process[LedgerSettings]) -> None:
    backend = process.backend
    rules = ruleset.load(process.settings.rulesets)
    poster = Poster(backend.db, backend.clock, process.background)
    services = pb.DESCRIPTOR.services_by_name
    backend.rpc.add(services["Books"], BooksRpcs(backend.db, poster))
    backend.rpc.add(services["Wallets"], WalletsRpcs(backend, poster, rules))
    desk = DeskRpcs(backend, process.bus, poster, rules, process.settings.games)
    backend.rpc.add(desk_pb2.DESCRIPTOR.services_by_name["Desk"], desk)
    backend.rpc.add(reports_pb2.DESCRIPTOR.services_by_name["Reports"], ReportsRpcs(backend))
    process.background.every(sums.EVERY_SECONDS, "sums", partial(sums.catch_up, backend.db))
    vitals.watch(backend)
    if minutes := process.settings.check_minutes:
        url = process.settings.required("database_url")
        vitals.Checker(backend, process.background, url, minutes)


SERVICE = Service("ledger", LedgerSettings, build, MIGRATIONS)
