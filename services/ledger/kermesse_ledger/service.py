"""The ledger: silver, gold and credits. It knows no game's rules."""

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings
from kermesse_ledger import MIGRATIONS, ruleset
from kermesse_ledger.posting import Poster
from kermesse_ledger.rpcs import BooksRpcs, WalletsRpcs


async def build(process: Process[Settings]) -> None:
    backend = process.backend
    rules = ruleset.load(process.settings.rulesets)
    poster = Poster(backend.db, backend.clock, process.background)
    services = pb.DESCRIPTOR.services_by_name
    backend.rpc.add(services["Books"], BooksRpcs(backend.db, poster))
    backend.rpc.add(services["Wallets"], WalletsRpcs(backend, poster, rules))


SERVICE = Service("ledger", Settings, build, MIGRATIONS)
