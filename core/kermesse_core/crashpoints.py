"""Narrow windows in which a process in test mode can be told to die. See docs/chaos.md."""

import os

POINTS = (
    "step.before_commit",
    "step.before_push",
    "seat.after_stakes",
    "seat.after_match",
    "pay.after_ledger",
    "prize.half_paid",
    "prize.after_ledger",
    "welcome.before_ledger",
    "welcome.after_ledger",
    "purchase.before_ledger",
    "purchase.after_ledger",
    "mail.after_commit",
    "relay.before_publish",
    "consumer.before_commit",
    "ledger.after_commit",
)
_FIRST_STATUS = 80

_armed: set[str] = set()


def reach(name: str) -> None:
    if name in _armed:
        os._exit(exit_status(name))


def exit_status(name: str) -> int:
    """Each point has its own, which tells a death there from any other."""
    return _FIRST_STATUS + POINTS.index(name)


def arm(name: str, *, test_mode: bool) -> bool:
    """False, with nothing armed, outside test mode and for a name that is no point."""
    if not test_mode or name not in POINTS:
        return False
    _armed.add(name)
    return True


def disarm(name: str) -> None:
    _armed.discard(name)
