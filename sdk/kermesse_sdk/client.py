"""One account's connection to a Kermesse server."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import cache
from typing import Any, Self

import httpx
import msgspec

from kermesse_sdk import _retrying, models
from kermesse_sdk._routes import Answer, new_id, route
from kermesse_sdk._stream import ANSWER_SECONDS, Stream
from kermesse_sdk.ardoise.routes import Ardoise
from kermesse_sdk.boufbowl.routes import Boufbowl
from kermesse_sdk.errors import KermesseError, Problem, Unreachable
from kermesse_sdk.etherlords.routes import Etherlords
from kermesse_sdk.live import Game, LiveMatch
from kermesse_sdk.models import Command, Currency, Record, View
from kermesse_sdk.tournaments import Tournaments

__all__ = ["Client"]


# Loading the certificates takes longer than a whole deal, so all clients share them.
_tls = cache(httpx.create_ssl_context)


class Client:
    """A call is retried through outages and rate limits for `patience` seconds, under the same
    id. It then raises `Problem` or `Unreachable`. `on_retry` is told of each failed attempt.
    """

    def __init__(
        self,
        url: str,
        token: str = "",
        *,
        patience: float = 60,
        on_retry: Callable[[KermesseError], object] | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self.token = token
        self._retrier = _retrying.Retrier(patience, on_retry)
        self._http = httpx.AsyncClient(base_url=self.url, timeout=ANSWER_SECONDS, verify=_tls())
        self._stream: Stream | None = None
        self.tournaments = Tournaments(self)
        self.ardoise = Ardoise(self)
        self.boufbowl = Boufbowl(self)
        self.etherlords = Etherlords(self)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._hang_up()
        await self._http.aclose()

    async def request(self, verb: str, path: str, body: object = None, **query: Any) -> Any:
        """Any route, with plain JSON values in and out. None and "" are left out of the query."""
        params = {name: value for name, value in query.items() if value not in (None, "")}

        async def attempt() -> Any:
            try:
                response = await self._http.request(
                    verb,
                    path,
                    content=None if body is None else msgspec.json.encode(body),
                    params=params,
                    headers={"Content-Type": "application/json"}
                    | ({"Authorization": f"Bearer {self.token}"} if self.token else {}),
                )
            except httpx.TransportError as error:
                raise Unreachable(f"no answer from {self.url}: {error!r}") from error
            if response.is_success:
                return response.json()
            if response.headers.get("content-type") == "application/problem+json":
                raise Problem(response.json())
            raise Problem({"status": response.status_code, "reason": "NOT_A_KERMESSE_ANSWER"})

        return await self._retrier.run(attempt)

    async def sign_up(self, name: str, password: str) -> models.Session:
        return await self._enter(
            "/v1/accounts", {"name": name, "password": password, "id": new_id()}
        )

    async def sign_in(self, name: str, password: str) -> models.Session:
        return await self._enter("/v1/sessions", {"name": name, "password": password})

    async def come_as_guest(self, name: str = "") -> models.Session:
        """With no account: good for an Ardoise lounge, which needs a name, and a trial run."""
        return await self._enter("/v1/guests", {"name": name})

    async def sign_out(self) -> None:
        await self.request("DELETE", "/v1/sessions/current")
        self.token = ""
        await self._hang_up()

    async def connect(self) -> None:
        """Opens the socket now, and not when it is first needed."""
        await self._retrier.run(self._socket().connected)

    async def me(self) -> models.Me:
        return await self._call(models.Me, "GET", "/v1/me")

    async def agenda(self) -> models.Agenda:
        """What waits for you in every game. Asking is not presence in a match."""
        return await self._call(models.Agenda, "GET", "/v1/me/agenda")

    async def programme(self) -> models.Programme:
        return await self._call(models.Programme, "GET", "/v1/programme")

    async def create_bot(self, name: str) -> models.BotKey:
        """A bot account of your own. Its key is shown only this once."""
        return await self._call(
            models.BotKey, "POST", "/v1/me/bots", {"id": new_id(), "name": name}
        )

    async def replace_bot_key(self, account_id: str) -> models.BotKey:
        path = route("me", "bots", account_id, "key")
        return await self._call(models.BotKey, "POST", path, {"id": new_id()})

    async def export(self) -> dict[str, list[Any]]:
        """All that the server keeps of you, by section."""
        sections: dict[str, list[Any]] = {}
        token = ""
        while True:
            page = await self.request("GET", "/v1/me/export", page_token=token)
            sections.setdefault(page["section"], []).extend(page["rows"])
            if not (token := page["next_page_token"]):
                return sections

    async def wallet(self) -> models.Wallet:
        return await self._call(models.Wallet, "GET", "/v1/wallet")

    def statement(
        self, *, currency: Currency | None = None, reference: str = ""
    ) -> AsyncIterator[models.StatementLine]:
        """Newest first."""
        query = {"currency": currency, "reference": reference}
        return self.pages(models.StatementLine, "/v1/wallet/statement", "lines", **query)

    async def exchange_gold(self, gold: int) -> models.Wallet:
        body = {"id": new_id(), "gold": gold}
        return await self._call(models.Wallet, "POST", "/v1/wallet/exchanges", body)

    async def top_up(self, currency: Currency, amount: int) -> models.Wallet:
        """In test mode only."""
        body = {"id": new_id(), "currency": currency, "amount": amount}
        return await self._call(models.Wallet, "POST", "/v1/test/top-ups", body)

    async def play(
        self, game: Game[View, Command, Record], mode: str = "", *, table_id: str = ""
    ) -> LiveMatch[View, Command, Record]:
        """Waits for a seat, or returns to the match that this request already got you."""
        ticket = await self.seated(await self.ask_for_seat(game, mode, table_id=table_id))
        return await self.watch(game, ticket.match_id)

    async def ask_for_seat(
        self,
        game: Game[Any, Any, Any],
        mode: str = "",
        *,
        table_id: str = "",
        seat: int | None = None,
    ) -> models.Ticket:
        body = {"mode": mode, "table_id": table_id, "seat": seat}
        return await self._call(models.Ticket, "POST", route(game.name, "tickets"), body)

    async def open_table(self, game: Game[Any, Any, Any], mode: str) -> models.Ticket:
        return await self._call(models.Ticket, "POST", route(game.name, "tables"), {"mode": mode})

    async def seated(self, ticket: models.Ticket) -> models.Ticket:
        """Waits until the ticket has a match. Raises `Problem` if it ends without one."""
        news = self._socket().news
        while not ticket.match_id:
            if ticket.state not in ("waiting", "seating"):
                reason = ticket.refusal or f"TICKET_{ticket.state.upper()}"
                raise Problem({"status": 409, "reason": reason, "params": ticket.refusal_params})
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), _retrying.LONGEST_DELAY)
            news.clear()
            ticket = await self.ticket(ticket.ticket_id)
        return ticket

    async def ticket(self, ticket_id: str) -> models.Ticket:
        return await self._call(models.Ticket, "GET", route("tickets", ticket_id))

    async def latest_ticket(self) -> models.Ticket | None:
        ticket = (await self.request("GET", "/v1/me/ticket"))["ticket"]
        return msgspec.convert(ticket, models.Ticket) if ticket else None

    async def cancel(self, ticket_id: str) -> models.Ticket:
        return await self._call(models.Ticket, "DELETE", route("tickets", ticket_id))

    async def lobby(self, game: Game[Any, Any, Any]) -> list[models.Queue]:
        lobby = await self.request("GET", route(game.name, "lobby"))
        return msgspec.convert(lobby["queues"], list[models.Queue])

    async def table(self, table_id: str) -> models.Table:
        return await self._call(models.Table, "GET", route("tables", table_id))

    async def leave_table(self, table_id: str) -> models.Table:
        return await self._call(models.Table, "DELETE", route("tables", table_id, "seat"))

    async def watch(
        self, game: Game[View, Command, Record], match_id: str
    ) -> LiveMatch[View, Command, Record]:
        """From your seat, or as a spectator."""
        stream = self._socket()
        match = stream.watchers.get(match_id)
        if not isinstance(match, LiveMatch):
            match = stream.watchers[match_id] = LiveMatch(game, match_id, stream, self._retrier)
            match.refresh()
        await match.until(lambda _: True)
        return match

    async def summary(self, match_id: str) -> models.Summary:
        return await self._call(models.Summary, "GET", route("matches", match_id, "summary"))

    async def settled(self, match_id: str) -> models.Summary:
        """Waits until the match is over and its money has moved."""
        pauses = _retrying.delays()
        while not (summary := await self.summary(match_id)).settled:
            await asyncio.sleep(next(pauses))
        return summary

    async def replay(self, game: Game[Any, Any, Record], match_id: str) -> models.Replay[Record]:
        return game.read_replay(await self.request("GET", route("matches", match_id, "replay")))

    async def invite(self, account_id: str, *, table_id: str = "", match_id: str = "") -> None:
        """To a private table, or to a match of yours that gathers players."""
        if bool(table_id) == bool(match_id):
            raise ValueError("Name either a table or a match.")
        place = ("tables", table_id) if table_id else ("matches", match_id)
        body = {"id": new_id(), "account_id": account_id}
        await self.request("POST", route(*place, "invitations"), body)

    def history(self, game: Game[Any, Any, Any] | None = None) -> AsyncIterator[models.Summary]:
        """Newest first. With no game named, of all those whose service answers."""
        path = route("games", game.name, "matches") if game else "/v1/me/matches"
        return self.pages(models.Summary, path, "matches")

    async def _call(self, kind: type[Answer], verb: str, path: str, body: object = None) -> Answer:
        return msgspec.convert(await self.request(verb, path, body), kind)

    async def pages(
        self, kind: type[Answer], path: str, key: str, **query: Any
    ) -> AsyncIterator[Answer]:
        token = ""
        while True:
            page = await self.request("GET", path, page_token=token, **query)
            for item in page[key]:
                yield msgspec.convert(item, kind)
            if not (token := page["next_page_token"]):
                return

    async def _enter(self, path: str, body: object) -> models.Session:
        session = await self._call(models.Session, "POST", path, body)
        await self._hang_up()
        self.token = session.token
        return session

    def _socket(self) -> Stream:
        self._stream = self._stream or Stream(self.url, self.token)
        return self._stream

    async def _hang_up(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            await stream.close()
