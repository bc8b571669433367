"""The options that finance's commands share."""

from typing import Annotated

import typer

from kermesse_cli.errors import Failure

Zone = Annotated[str, typer.Option(help="The time zone of the days, such as Europe/Paris.")]
Month = Annotated[str, typer.Option(metavar="YYYY-MM", help="Short for its first and last day.")]
FirstDay = Annotated[str, typer.Option("--from", metavar="YYYY-MM-DD", help="The first day.")]
LastDay = Annotated[str, typer.Option("--to", metavar="YYYY-MM-DD", help="The last day, included.")]


def days(month: str, first_day: str, last_day: str) -> dict[str, str]:
    """As the requests name them."""
    from kermesse_cli.finance.refusals import worded
    from kermesse_core.errors import Refused
    from kermesse_ledger.reports.periods import days_of

    if not month:
        return {"first_day": first_day, "last_day": last_day}
    if first_day or last_day:
        raise Failure("Give --month, or --from and --to, but not both.")
    try:
        first, *_, last = days_of(month)
    except Refused as refusal:
        raise Failure(worded(refusal)) from None
    return {"first_day": str(first), "last_day": str(last)}
