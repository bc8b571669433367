"""Numba, for the hot loops of workers. Importing it costs a second and some 100 MiB."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import InTreeCacheLocator
from numba.cpython.unsafe import numbers
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

leading_zeros = cast(Callable[[Any], int], numbers.leading_zeros)
trailing_zeros = cast(Callable[[Any], int], numbers.trailing_zeros)


class ReadOnlyCache(InTreeCacheLocator):
    """Numba passes over a cache that it cannot write to. The image has it read this one anyway,
    by naming this class in NUMBA_CACHE_LOCATOR_CLASSES."""

    def ensure_cache_path(self) -> None:
        with suppress(OSError):
            super().ensure_cache_path()  # type: ignore[no-untyped-call]


def helper(function: Function) -> Function:
    """For a function that only compiled code calls. Keep it in its callers' file: Numba's cache
    does not notice a change in another."""
    # Unlike `njit`, this compiles it once, and not again for each constant that it is given.
    # Left to itself, LLVM keeps the larger ones as calls, which cost a quarter of a combat.
    return register_jitable(error_model="numpy", no_cfunc_wrapper=True, forceinline=True)(function)


def compiled(signature: Any) -> Callable[[Function], Function]:
    """Compiles at import, for this signature alone, so that no later call can compile.

    Numba caches beside the source, else in the user's cache. With neither, it just compiles.
    """
    jit = partial(numba.njit, signature, nogil=True, error_model="numpy")

    def decorate(function: Function) -> Function:
        try:
            return cast(Function, jit(cache=True)(function))
        except (RuntimeError, OSError):
            return cast(Function, jit(cache=False)(function))

    return decorate
