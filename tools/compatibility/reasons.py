"""Each reason for a refusal that the services' source names, and its HTTP status."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from kermesse_core import errors
from kermesse_gateway import problems
from tools.stamps import ROOT


def describe() -> dict[str, list[int]]:
    statuses: dict[str, set[int]] = defaultdict(set)
    for file in (*ROOT.glob("core/**/*.py"), *ROOT.glob("services/**/*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[first, *_]) if hasattr(errors, name):
                    for reason in _words(first):
                        problem = getattr(errors, name)(reason)
                        statuses[reason].add(problems.document(problem)["status"])
    return {reason: sorted(found) for reason, found in statuses.items()}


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
        elif now[reason] != statuses:
            yield f"{reason} has the status {now[reason]}, not {statuses}"
