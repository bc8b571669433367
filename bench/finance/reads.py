"""A statement page, a past balance and a month's close, from each stack in turn."""

import hashlib
import random
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

from bench.finance import books
from bench.finance.office import Office
from bench.options import say
from bench.processes import BenchError

Request = tuple[str, dict[str, str | int]]


def _account(chance: random.Random) -> str:
    number = chance.randrange(books.PLAYERS)
    return f"/v1/staff/books/accounts/{hashlib.md5(str(number).encode()).hexdigest()}"


def statement(chance: random.Random) -> Request:
    return f"{_account(chance)}/statement", {}


def past_balance(chance: random.Random) -> Request:
    return f"{_account(chance)}/balances", {"at": books.START + chance.randrange(books.SPAN)}


def close(chance: random.Random) -> Request:
    month = f"2025-{chance.randint(1, 12):02}"
    return "/v1/staff/books/close", {"month": month, "zone": "Europe/Paris"}


def timed(office: Office, request: Request) -> tuple[float, Any]:
    """Milliseconds, and the answer."""
    started = time.perf_counter()
    answer = office.http.get(request[0], params=request[1]).raise_for_status()
    return 1000 * (time.perf_counter() - started), answer.json()


def medians(
    offices: Sequence[Office], draw: Callable[[random.Random], Request], count: int, seed: int
) -> list[float]:
    chance = random.Random(seed)
    taken: dict[Office, list[float]] = {office: [] for office in offices}
    for _ in range(count):
        request = draw(chance)
        for office in chance.sample(offices, len(offices)):
            taken[office].append(timed(office, request)[0])
    found = [median(each) for each in taken.values()]
    say(draw.__name__, {"ms": found[0], "ms with ten times as many": found[1]})
    return found


def require_close_to_match(office: Office) -> None:
    """The close comes from the sums, and a past balance from the postings' running balances."""
    _, closed = timed(office, close(random.Random(0)))
    for book in closed["currencies"]:
        for house in book["house"]:
            path = f"/v1/staff/books/accounts/{house['account']}/balances"
            _, held = timed(office, (path, {"at": closed["ends_at"] - 1}))
            if held["balances"][book["currency"]] != house["closing"]:
                raise BenchError(f"The close is wrong about {house['account']}.")
