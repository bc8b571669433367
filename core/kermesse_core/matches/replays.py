"""A step's input as a replay shows it."""

from collections.abc import Callable, Container

import msgspec

from kermesse_core.matches.game import Setup


def without(*, results: str, terms: Container[str] = ()) -> Callable[[bytes], bytes]:
    """For `GameType.replayed`: leaves out the results of the jobs whose keys begin so, and these
    keys of the setup's terms."""

    def replayed(written: bytes) -> bytes:
        given = msgspec.json.decode(written)
        if given.get("type") == "job_done" and given["key"].startswith(results):
            del given["result"]
        elif "seats" in given:
            whole = msgspec.json.decode(msgspec.json.decode(written, type=Setup).terms or b"{}")
            given["terms"] = {key: value for key, value in whole.items() if key not in terms}
        return msgspec.json.encode(given)

    return replayed
