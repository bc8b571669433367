"""How services reach the ledger: entries from all callers share calls."""

from collections.abc import Awaitable, Sequence

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse.ledger.v1.ledger_pb2_grpc import BooksStub
from kermesse_core.background import Background
from kermesse_core.batching import Batcher
from kermesse_core.rpc.client import Peers
from kermesse_core.telemetry import tracing

MAX_BATCH = 50


def player(account_id: str) -> str:
    return f"player:{account_id}"


def escrow(match_id: str) -> str:
    return f"escrow:{match_id}"


def house(name: str) -> str:
    return f"house:{name}"


def stakes(
    reference: str, payers: Sequence[str], amount: int, currency: str, reason: str
) -> pb.Entry:
    """The same amount from each of these accounts into the escrow, or from none."""
    moves = [*((payer, -amount) for payer in payers), (escrow(reference), amount * len(payers))]
    return pb.Entry(
        key=f"stake:{reference}",
        kind="stake",
        reference=reference,
        escrow=pb.ESCROW_ACTION_STAKE,
        postings=[
            pb.Posting(account=account, currency=currency, amount=signed, reason=reason)
            for account, signed in moves
        ],
    )


def refund(match_id: str) -> pb.Entry:
    return pb.Entry(
        key=f"close:{match_id}", kind="refund", reference=match_id, escrow=pb.ESCROW_ACTION_REFUND
    )


def transfer(
    key: str,
    kind: str,
    payer: str,
    payee: str,
    amount: int,
    currency: str,
    *,
    reason: str = "",
    reference: str = "",
) -> pb.Entry:
    postings = [
        pb.Posting(account=account, currency=currency, amount=signed, reason=reason or kind)
        for account, signed in ((payer, -amount), (payee, amount))
    ]
    return pb.Entry(key=key, kind=kind, reference=reference, postings=postings)


class Ledger:
    def __init__(self, peers: Peers, background: Background) -> None:
        self._books = BooksStub(peers.channel("ledger"))
        self._batcher = Batcher(
            background, self._send, max_batch=MAX_BATCH, max_waiting=10_000, concurrency=4
        )

    def post(self, entry: pb.Entry) -> Awaitable[pb.Decision]:
        """After `Unavailable`, post the same entry again to learn its answer."""
        # A call belongs to one trace, so an entry that is being traced has a call of its own.
        if tracing.is_sampled(tracing.traceparent()):
            return self._post_traced(entry)
        return self._batcher.submit(entry)

    async def was_voided(self, entry: pb.Entry) -> bool:
        """Asked of a refused entry: whether staff have closed the escrow that it was to close."""
        if entry.escrow not in (pb.ESCROW_ACTION_SETTLE, pb.ESCROW_ACTION_REFUND):
            return False
        answer = await self._books.CheckVoided(pb.CheckVoidedRequest(reference=entry.reference))
        return answer.voided

    async def check_stake(self, account_id: str, currency: str, amount: int) -> None:
        await self._books.CheckStake(
            pb.CheckStakeRequest(account_id=account_id, currency=currency, amount=amount)
        )

    async def _post_traced(self, entry: pb.Entry) -> pb.Decision:
        with tracing.Span(f"post {entry.kind}", tracing.traceparent()):
            tracing.tag("kermesse.entry_key", entry.key)
            return (await self._send([entry]))[0]

    async def _send(self, entries: Sequence[pb.Entry]) -> Sequence[pb.Decision]:
        return (await self._books.Post(pb.PostRequest(entries=entries))).decisions
