"""In which order test files run, and on which of xdist's workers. A file is never split.

A stack takes some ten seconds of CPU to start, and a tenth of a core while it idles. So the files
that share `stack` come first and go to two workers, and it is stopped after the last of them.
"""

import signal
from collections import defaultdict

import pytest

SHARED_STACK = pytest.StashKey()
LANES = 2

_SHARING, _OWN_STACK, _SERVERS, _NOTHING = range(4)
_UNSHARED = pytest.StashKey()


def _need(item):
    names = set(item.fixturenames)
    if "stack" in names and "module_stack" not in names:
        return _SHARING
    if names & {"own_stack", "module_stack"}:
        return _OWN_STACK
    return _SERVERS if "servers" in names else _NOTHING


# Before xdist reads the groups.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The quickest files come last, so that the workers end together."""
    files = defaultdict(list)
    for item in items:
        files[item.nodeid.partition("::")[0]].append(item)
    needs = {name: min(map(_need, own)) for name, own in files.items()}
    items.clear()
    for number, name in enumerate(sorted(files, key=needs.get)):
        group = f"stack-{number % LANES}" if needs[name] == _SHARING else f"file-{number}"
        for item in files[name]:
            item.add_marker(pytest.mark.xdist_group(group))
            items.append(item)


def pytest_collection_finish(session):
    for item in reversed(session.items):
        if _need(item) == _SHARING:
            break
        item.stash[_UNSHARED] = True


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if _UNSHARED in item.stash and SHARED_STACK in item.session.stash:
        item.session.stash[SHARED_STACK].process.send_signal(signal.SIGINT)
        del item.session.stash[SHARED_STACK]
