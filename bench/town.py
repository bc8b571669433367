"""What a chat line costs as its listeners grow, and a page as its rows do."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from statistics import median
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from bench.options import Options, say
from bench.ours import Kermesse, Player
from kermesse_core.ids import new_id

LISTENERS = 1000
LINES = 40
FACTOR = 10
# Lines and letters; a tournament has one entrant for 200 of them, up to its limit of 1,000.
ROWS = 20_000
READS = 100
PAGES = {
    "chat": "/v1/chats/place/lines",
    "mail": "/v1/letters",
    "table": "/v1/tournaments/{cup}/ranking",
}
_HEARD_WITHIN_SECONDS = 30
_FILL = (
    """
    WITH said AS (
        INSERT INTO social.lines (scope, kind, author_id, text, about, at)
        SELECT 'place', 'text', (%(folk)s::text[])[1 + n %% 100], 'Line ' || n, '', n
        FROM generate_series(1, %(rows)s) AS n RETURNING id
    ) INSERT INTO social.feeds SELECT 'place:yard', id FROM said
    """,
    """
    INSERT INTO social.letters (id, sender_id, recipient_id, subject, text, reply_to, at)
    SELECT n, (%(folk)s::text[])[1 + n %% 100], %(reader)s, 'Letter ' || n, repeat('a', 200), '', n
    FROM generate_series(1, %(rows)s) AS n
    """,
    """
    WITH entered AS (
        INSERT INTO matchmaking.teams (tournament_id, score)
        SELECT %(cup)s, n * 37 %% 2000 FROM generate_series(1, %(rows)s / 200) AS n RETURNING id
    ) INSERT INTO matchmaking.entrants (tournament_id, account_id, team_id, name, automated)
    SELECT %(cup)s, id, id, 'Entrant ' || id, false FROM entered
    """,
)


def measure(options: Options) -> dict[str, Any]:
    with Kermesse().running() as small, Kermesse().running() as large:
        readers = [_fill(small, ROWS), _fill(large, FACTOR * ROWS)]
        pages: dict[str, list[list[float]]] = {name: [] for name in PAGES}
        for _ in range(options.rounds):
            for name, rounds in pages.items():
                rounds.append(_read_in_turns(readers, PAGES[name]))
                say(f"{name} page, ms", dict(zip(("small", "large"), rounds[-1], strict=True)))
        for http, _ in readers:
            http.close()
    with Kermesse().running() as kermesse:
        folk = kermesse.enrol(LISTENERS)
        lines = [
            [asyncio.run(_line_cpu_ms(kermesse, folk[:count])) for count in (1, LISTENERS)]
            for _ in range(options.rounds)
        ]
    say("CPU a line, ms", {"rounds": lines})
    return {"line": lines, **pages}


def _bearer(player: Player) -> dict[str, str]:
    return {"Authorization": f"Bearer {player.token}"}


def _fill(kermesse: Kermesse, rows: int) -> tuple[httpx.Client, str]:
    """A client of the player who can read them all, and the tournament."""
    reader, *folk = kermesse.enrol(101)
    http = httpx.Client(base_url=kermesse.url, headers=_bearer(reader), trust_env=False)
    current = http.get("/v1/tournaments").raise_for_status().json()["current"]
    cup = next(each["tournament_id"] for each in current if each["format"]["game"] == "filya")
    values = {"reader": reader.account_id, "folk": [each.account_id for each in folk]}
    with kermesse.database() as db:
        for statement in _FILL:
            db.execute(statement, values | {"rows": rows, "cup": cup})
        db.execute("VACUUM ANALYZE")
        db.execute("CHECKPOINT")
    return http, cup


def _read_in_turns(readers: list[tuple[httpx.Client, str]], page: str) -> list[float]:
    """For each stack, the median milliseconds that its first page takes."""
    times: list[list[float]] = [[] for _ in readers]
    for _ in range(READS):
        for (http, cup), own in zip(readers, times, strict=True):
            began = time.perf_counter()
            answer = http.get(page.format(cup=cup)).raise_for_status()
            own.append(1000 * (time.perf_counter() - began))
            assert answer.json()["next_page_token"], f"{page} is not full"
    return [median(own) for own in times]


async def _line_cpu_ms(kermesse: Kermesse, listeners: list[Player]) -> float:
    """Lines go one at a time, each once the last has reached every listener."""
    url, meter = f"ws{kermesse.url.removeprefix('http')}/v1/stream", kermesse.meter()
    async with AsyncExitStack() as exits:
        http = httpx.AsyncClient(headers=_bearer(listeners[0]), trust_env=False)
        await exits.enter_async_context(http)
        sockets = []
        for listener in listeners:
            opening = connect(url, additional_headers=_bearer(listener), proxy=None)
            sockets.append(await exits.enter_async_context(opening))
            await sockets[-1].recv()

        async def speak() -> None:
            line = {"id": new_id(), "text": f"Who is for a deal? {new_id()}"}
            said = await http.post(f"{kermesse.url}/v1/chats/place/lines", json=line)
            said.raise_for_status()
            async with asyncio.timeout(_HEARD_WITHIN_SECONDS):
                for socket in sockets:
                    await _hear(socket, line["text"])

        await speak()
        before = meter.read()
        for _ in range(LINES):
            await speak()
        return (meter.read() - before).total() / 1000 / LINES


async def _hear(socket: ClientConnection, text: str) -> None:
    while (json.loads(await socket.recv()).get("body") or {}).get("text") != text:
        pass
