"""The reports' refusals, in words that name the flag to mend them."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from kermesse_cli.desk.counter import Counter, at_counter
from kermesse_cli.errors import Failure
from kermesse_cli.terminal.printing import printable

if TYPE_CHECKING:
    from kermesse_core.errors import Problem

Answer = TypeVar("Answer")

_WORDS = {
    "INVALID_DAY": "{flag} takes a day such as 2026-03-01, in the years 2000 to 2199.",
    "INVALID_MONTH": "Write the month as 2026-03, in the years 2000 to 2199.",
    "INVALID_PERIOD": "The period ends before it begins.",
    "INVALID_PRICE": "--price takes a number above zero, such as 0.99.",
    "MIXED_CURRENCIES": "Line {line}: {value!r} is in another currency than the lines before it."
    " Give each currency a file of its own, or name a column of gold with --amount-column.",
    "MONTH_NOT_BEGUN": "That month has not begun.",
    "NO_PAYMENTS": "The file holds no payment.",
    "NOT_A_CSV": "That is not a CSV file. In a spreadsheet, save it as CSV.",
    "STILL_SUMMING": "The ledger has about {entries:,} entries still to sum. Repeat this shortly.",
    "TOO_MANY_EXPORTS": "Other exports are running. Repeat this when one has ended.",
    "TOO_MANY_GRANTS": "The period has over {max:,} grants. Choose a shorter one.",
    "TOO_MANY_PAYMENTS": "The file has over {max:,} rows. Split it by period.",
    "UNKNOWN_TIME_ZONE": "--zone takes a time zone such as Europe/Paris or UTC.",
    "UNREADABLE_CELL": "Line {line}: {value!r} cannot be read as the {role}. {advice}",
    "UNREADABLE_ROW": "Line {line} does not fit the headings. Look for a quote that is not closed,"
    " or a separator in a cell that has no quotes.",
    "UNKNOWN_ZONE_IN_HEADING": "The dates' heading names a time zone that is not known. Write it"
    " as (Europe/London) or (UTC+1).",
    "WHICH_COLUMN": "Which column holds the {role}? The file has: {listed}.",
    "WHICH_DATE_ORDER": "Line {line}: is {value!r} {readings}?",
    "WHICH_DECIMAL_MARK": "Line {line}: {value!r} could have decimals or thousands."
    " Is the decimal mark a point or a comma?",
    "WHICH_PERIOD": "The file has no dates. Give --month, or --from and --to.",
    "WHICH_PRICE": "Line {line}: {value!r} looks like money, not gold. What does one gold cost?",
    "WORKBOOK_TOO_LARGE": "A workbook takes {max:,} postings. Choose fewer days, or a .csv file.",
}
_ADVICE = {
    "reference": "Each payment needs one, of up to 128 characters, not rounded by a spreadsheet.",
    "amount": "Each must be a number, with the decimal mark of the other lines.",
    "date": "Each must be a whole date, with day and month in the order of the other lines.",
    "status": "Write paid, refunded or failed, or give --status-column none.",
}


def worded(problem: "Problem") -> str:
    params: dict[str, Any] = problem.params
    readings = zip(params.get("days", ()), params.get("orders", ()), strict=True)
    words = _WORDS[problem.reason].format(
        **params,
        flag="--from" if params.get("field") == "first_day" else "--to",
        advice=_ADVICE.get(params.get("role", "")),
        listed=", ".join(f"{n} {each!r}" for n, each in enumerate(params.get("headings", ()), 1)),
        readings=" or ".join(f"{day} ({order})" for day, order in readings),
    )
    return printable(words)


def reporting(data: Path | None, ask: Callable[[Counter], Awaitable[Answer]]) -> Answer:
    from kermesse_core.errors import Problem

    async def asking(counter: Counter) -> Answer:
        try:
            return await ask(counter)
        except Problem as problem:
            if problem.reason not in _WORDS:
                raise
            raise Failure(worded(problem)) from None

    return at_counter(data, asking)
