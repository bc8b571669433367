"""What breaks, in which order and for how long: a pure function of the seed."""

import random
from collections.abc import Iterator, Sequence

from msgspec import Struct

from kermesse_cli.errors import Failure
from kermesse_cli.registry import GAMES, PARTS, SERVICES
from kermesse_core.crashpoints import POINTS

REPLICAS = 2
WAVE_SIZE = 4
# Short enough to outlast in a run, and longer than a client needs to give up on a frozen gateway.
MOVE_SECONDS = 10

_PARTS = tuple(part.name for part in PARTS)
_SERVICES = tuple(part.name for part in SERVICES)
_HOSTS = tuple(dict.fromkeys(GAMES.values()))
_LISTENERS = ("postgres", "nats", "redis", *_SERVICES, "gateway")
# While one of these is away, some player cannot get to his move.
_VITAL = ("postgres", "gateway", "social", "matchmaking", *_HOSTS)

# Each kind's targets, and the least and most seconds that it lasts. A freeze outlasts the leases
# and PostgreSQL's patience with an open transaction.
KINDS: dict[str, tuple[tuple[str, ...], float, float]] = {
    "kill": (_PARTS, 0, 2),
    "kill_both": (_PARTS, 0, 2),
    "freeze": ((*_PARTS, "nats", "redis"), 4.5, 5.5),
    "freeze_both": (tuple(name for name in _PARTS if name not in _VITAL), 4.5, 5.5),
    "blackout": (_VITAL, MOVE_SECONDS + 0.5, MOVE_SECONDS + 1.5),
    "crash": (("postgres",), 0, 2),
    "empty": (("nats", "redis"), 0, 3),
    "cut": (_LISTENERS, 0.2, 2.5),
    "delay": (_LISTENERS, 2, 4),
    "lose_commit_reply": (_SERVICES, 1, 2),
    "rolling_restart": (_PARTS, 0, 0),
}
CRASH_POINT = "crash_point"
# The services that pass a crash point in ordinary play, by the first word of its name.
_PASSED_BY = {
    "step": _HOSTS,
    # A campaign pays nothing.
    "pay": tuple(name for name in _HOSTS if name != "campaign"),
    "relay": _HOSTS,
    "seat": ("matchmaking",),
    "prize": ("matchmaking",),
    "welcome": ("social",),
    "purchase": ("social",),
    "mail": ("social",),
    "consumer": ("social", "matchmaking"),
    "ledger": ("ledger",),
}
_GATEWAY_FREEZE_SECONDS = 7.5


class Fault(Struct, frozen=True):
    kind: str
    target: str
    point: str = ""
    replica: int = 1
    seconds: float = 0
    # After the start of its wave.
    after: float = 0
    # What a delay adds each way.
    lag: float = 0

    @property
    def name(self) -> str:
        return ":".join(filter(None, (self.kind, self.point, self.target)))


def catalogue(only: Sequence[str] = ()) -> list[Fault]:
    """Every kind on every target, or those named in full or up to a colon."""
    faults = [Fault(kind, target) for kind, (targets, *_) in KINDS.items() for target in targets]
    for point in POINTS:
        faults += [Fault(CRASH_POINT, name, point) for name in _PASSED_BY[point.partition(".")[0]]]

    def is_named(fault: Fault, name: str) -> bool:
        return f"{fault.name}:".startswith(f"{name}:")

    for name in only:
        if not any(is_named(fault, name) for fault in faults):
            raise Failure(f"{name!r} is no fault. `kermesse chaos --list` shows them.")
    return [fault for fault in faults if not only or any(is_named(fault, name) for name in only)]


def waves(seed: int, faults: Sequence[Fault]) -> Iterator[list[Fault]]:
    """Without end. The faults of a wave overlap, each on a target of its own."""
    draws = random.Random(seed)
    while True:
        waiting = _round(faults, draws)
        while waiting:
            wave: dict[str, Fault] = {}
            for fault in list(waiting):
                if len(wave) < WAVE_SIZE and fault.target not in wave:
                    waiting.remove(fault)
                    wave[fault.target] = _drawn(fault, draws)
            yield list(wave.values())


def _round(faults: Sequence[Fault], draws: random.Random) -> list[Fault]:
    """Shuffled, with one of each kind and crash point first, so that half a round has them all."""
    shuffled = draws.sample(faults, len(faults))
    firsts = list({(fault.kind, fault.point): fault for fault in shuffled}.values())
    draws.shuffle(firsts)
    return firsts + [fault for fault in shuffled if fault not in firsts]


def _drawn(fault: Fault, draws: random.Random) -> Fault:
    seconds = draws.uniform(*KINDS[fault.kind][1:]) if fault.kind in KINDS else 0
    if (fault.kind, fault.target) == ("freeze", "gateway"):
        seconds = _GATEWAY_FREEZE_SECONDS  # until its clients have left for the other
    return Fault(
        fault.kind,
        fault.target,
        fault.point,
        replica=draws.randint(1, REPLICAS) if fault.target in _PARTS else 1,
        seconds=round(seconds, 2),
        after=round(draws.uniform(0, 0.8), 2),
        lag=round(draws.uniform(0.03, 0.2), 2),
    )
