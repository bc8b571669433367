"""Two replicas of matchmaking, with social, the ledger and a host of Bids, in this process."""

from kermesse.ledger.v1 import ledger_pb2
from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub
from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingStub
from kermesse.social.v1.social_pb2 import CreateAccountRequest
from kermesse.social.v1.social_pb2_grpc import AccountsStub
from kermesse_bids import game as bids
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_matchmaking.service import SERVICE as MATCHMAKING
from kermesse_social.service import SERVICE as SOCIAL
from tests.core.booth import person
from tests.support.players import PASSWORD, new_name
from tests.support.servers import free_port
from tests.support.waiting import eventually


class Hall:
    """People are known by their account ids."""

    async def open(self, booth, game=bids.BIDS, **changes):
        self.booth = booth
        self.sql = booth.site.sql
        await booth.start(LEDGER)
        await booth.start(SOCIAL)
        self.game = await booth.replica(game)
        ports = [free_port(), free_port()]
        self.replicas = [await booth.start(MATCHMAKING, grpc_port=p, **changes) for p in ports]
        addresses = {name: f"127.0.0.1:{booth.site.ports[name]}" for name in ("ledger", "social")}
        addresses["matchmaking"] = ",".join(f"127.0.0.1:{port}" for port in ports)
        self.peers = booth.site.peers(services=addresses)
        booth.exits.push_async_callback(self.peers.close)
        return self

    async def person(self):
        accounts = AccountsStub(self.peers.channel("social"))
        request = CreateAccountRequest(name=new_name(), password=PASSWORD)
        who = (await accounts.CreateAccount(request, timeout=60)).account_id

        async def welcomed():
            return await self.wallet(who) == (1000, 0)

        await eventually(welcomed)
        return who

    def stub(self, who):
        return MatchmakingStub(self.peers.channel("matchmaking", person(who)))

    async def wallet(self, who):
        wallets = WalletsStub(self.peers.channel("ledger", person(who)))
        wallet = await wallets.GetWallet(ledger_pb2.GetWalletRequest())
        return wallet.balances.silver, wallet.staked.silver

    async def ask(self, who, mode):
        request = pb.CreateTicketRequest(game="bids", mode=mode)
        return await self.stub(who).CreateTicket(request, timeout=30)

    async def until(self, who, state):
        async def reached():
            latest = await self.stub(who).GetLatestTicket(pb.GetLatestTicketRequest())
            return latest.ticket if latest.ticket.state == state else None

        return await eventually(reached)
