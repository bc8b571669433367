"""The systems that are compared."""

from collections.abc import Callable

from bench.ours import Kermesse
from bench.system import System

SYSTEMS: dict[str, Callable[[], System]] = {"kermesse": Kermesse}
