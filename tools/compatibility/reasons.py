"""Each reason for a refusal that the services' source names, and its HTTP status.

A reason that a rule returns, or hands to a helper, is known by its form alone, with no status.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from kermesse_core import errors
from kermesse_gateway import problems
from tools.stamps import ROOT

_FORM = re.compile(r"[A-Z]+(_[A-Z]+)+")
_SETTINGS = ("HTTP_HOST", "HTTP_PORT", "INNER_PORT")


def describe() -> dict[str, list[int]]:
    statuses: dict[str, set[int]] = defaultdict(set)
    for file in (*ROOT.glob("core/**/*.py"), *ROOT.glob("services/**/*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[first, *_]) if hasattr(errors, name):
                    for reason in _words(first):
                        problem = getattr(errors, name)(reason)
                        statuses[reason].add(problems.document(problem)["status"])
                case ast.Constant(value=str(word)) if _FORM.fullmatch(word):
                    statuses.setdefault(word, set())
    return {reason: sorted(found) for reason, found in statuses.items() if reason not in _SETTINGS}


def _words(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value=str(word)):
            return [word]
        case ast.IfExp(body=body, orelse=other):
            return _words(body) + _words(other)
    return []


def breaks(then: dict[str, list[int]], now: dict[str, list[int]]) -> Iterator[str]:
    for reason, statuses in then.items():
        if reason not in now:
            yield f"{reason} is gone"
        elif statuses and now[reason] not in ([], statuses):
            yield f"{reason} has the status {now[reason]}, not {statuses}"
