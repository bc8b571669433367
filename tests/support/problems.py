from contextlib import contextmanager

import pytest

import kermesse_sdk
from kermesse_core import errors


@contextmanager
def refusal(reason, /, **params):
    """Expects this problem, from a service or through the SDK, with at least these parameters."""
    with pytest.raises((errors.Problem, kermesse_sdk.Problem)) as caught:
        yield caught
    assert caught.value.reason == reason
    assert {name: caught.value.params.get(name) for name in params} == params
