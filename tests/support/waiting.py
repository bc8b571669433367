import asyncio
import inspect
import time


async def eventually(condition, *, seconds=30):
    """Returns the first true value of `condition()`, which may be plain or async.

    A failed assertion inside it counts as "not yet", and is raised if time runs out.
    """
    deadline = time.monotonic() + seconds
    pause = 0.01
    while True:
        failure = None
        try:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
        except AssertionError as error:
            failure = error
        if time.monotonic() > deadline:
            code = condition.__code__ if inspect.isfunction(condition) else None
            where = f"{code.co_filename}:{code.co_firstlineno}" if code else repr(condition)
            raise failure or AssertionError(f"still {value!r} after {seconds} seconds: {where}")
        await asyncio.sleep(pause)
        pause = min(pause * 1.5, 0.2)
