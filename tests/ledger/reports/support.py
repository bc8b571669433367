"""Social, the ledger and a gateway in the test's process, with the ledger's clock in its hand."""

import asyncio
import csv
import io
import os
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime

from kermesse_cli.programs import catalogue, finder
from kermesse_core.ids import new_id
from kermesse_gateway.service import SERVICE as GATEWAY
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_social.service import SERVICE as SOCIAL
from tests.ledger.support import Replica
from tests.social.office import Office
from tests.support.players import PASSWORD


class Bureau(Office):
    """Its books begin on 1 January 2025. `clerk` has the finance role."""

    async def open(self, more=()):
        self.peers = self.site.peers()
        self._exits.push_async_callback(self.peers.close)
        await self._exits.enter_async_context(self._social)
        await self._start(SOCIAL, self._social)
        self.process = await self.start(LEDGER)
        self.ledger = Replica(self.site, self.process.settings, self.peers)
        self.at("2025-01-01T12:00Z")
        for service in more:
            await self.start(service)
        self.url = f"http://127.0.0.1:{(await self.start(GATEWAY)).settings.http_port}"
        self.clerk = await self.staff("finance")

    def at(self, moment):
        now = round(datetime.fromisoformat(moment).timestamp() * 1000)
        self.process.backend.clock.now = lambda: now

    async def named(self, name):
        player = await self.player()
        await player.request("PUT", "/v1/me/name", {"name": name, "password": PASSWORD})
        return player

    async def grant(self, player, amount, reference, currency="gold"):
        """Returns the entry's id."""
        body = {"account_id": player.account_id, "currency": currency, "amount": amount}
        await self.clerk.request("POST", "/v1/staff/books/grants", body | {"reference": reference})
        found = await self.clerk.request("GET", "/v1/staff/books/postings", reference=reference)
        return found["lines"][0]["entry_id"]

    async def undo(self, entry_id, how, reason="A mistake"):
        path = f"/v1/staff/books/entries/{entry_id}/{how}"
        made = await self.clerk.request("POST", path, {"id": new_id(), "reason": reason})
        return made["entry_id"]

    async def export(self, **query):
        answer = await self.clerk.http.get("/v1/staff/books/export", params=query)
        return answer.raise_for_status().content


@asynccontextmanager
async def open_bureau(servers, *more_services):
    async with AsyncExitStack() as exits:
        bureau = Bureau(servers.installation(), exits, {})
        await bureau.open(more_services)
        yield bureau
        assert (await bureau.ledger.audit()).faults == []


def records(saved, separator=","):
    text = io.StringIO(saved.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=separator))


async def hledger(journal, *arguments):
    """Its report, as records. It fails if an entry does not balance or an assertion is wrong."""

    def run():
        command = [finder.find(catalogue.HLEDGER), "-f", "journal:-", *arguments, "-O", "csv"]
        environment = os.environ | {"LC_ALL": "C.UTF-8"}
        return subprocess.run(command, input=journal, capture_output=True, env=environment)

    done = await asyncio.to_thread(run)
    assert done.returncode == 0, done.stderr.decode()
    return records(done.stdout)


async def hledger_balances(journal):
    rows = await hledger(journal, "balance", "--flat", "--no-total", "--layout", "bare")
    return {(row["account"], row["commodity"]): int(row["balance"]) for row in rows}
