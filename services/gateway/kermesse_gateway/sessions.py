"""Whose token is this? Social knows; its answer is kept for a few seconds."""

import hashlib
import time
from collections import OrderedDict
from collections.abc import Collection, Sequence

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.background import Background
from kermesse_core.batching import Batcher
from kermesse_core.rpc.limits import MAX_ITEMS
from kermesse_core.rpc.methods import Method
from kermesse_gateway.links.services import Services

CACHE_SECONDS = 4
MAX_CACHED = 100_000

_CHECK = Method(pb.DESCRIPTOR.services_by_name["Accounts"].methods_by_name["CheckSessions"])


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Sessions:
    def __init__(self, services: Services, background: Background) -> None:
        self._services = services
        # Oldest first, with the time at which each was asked for.
        self._cache: OrderedDict[str, tuple[Caller, float]] = OrderedDict()
        self._checks = Batcher(background, self.check, max_batch=MAX_ITEMS, max_waiting=20_000)

    def cached(self, digest: str) -> Caller | None:
        caller, asked_at = self._cache.get(digest, (None, 0.0))
        return caller if time.monotonic() - asked_at < CACHE_SECONDS else None

    async def caller(self, digest: str) -> Caller | None:
        return self.cached(digest) or await self._checks.submit(digest)

    def forget(self, accounts: Collection[str]) -> None:
        for digest in [
            d for d, (caller, _) in self._cache.items() if caller.account_id in accounts
        ]:
            del self._cache[digest]

    async def check(self, digests: Sequence[str]) -> list[Caller | None]:
        """Asks social, whatever is cached."""
        now = time.monotonic()
        response = await self._services.call(_CHECK, pb.CheckSessionsRequest(digests=set(digests)))
        callers = [response.callers.get(digest) for digest in digests]
        for digest, caller in zip(digests, callers, strict=True):
            self._cache.pop(digest, None)
            if caller:
                self._cache[digest] = (caller, now)
        while self._cache and (
            len(self._cache) > MAX_CACHED or not self.cached(next(iter(self._cache)))
        ):
            self._cache.popitem(last=False)
        return callers
