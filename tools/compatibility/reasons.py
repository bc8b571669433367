"""Each reason for a refusal that the services' source names, its HTTP status and its parameters.

A reason that a rule returns, or hands to a helper, is known by its form alone, with no status.
A parameter is known where a call gives it by keyword, after the reason.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

from kermesse_core import errors
from kermesse_gateway import problems
from tools.stamps import ROOT

_FORM = re.compile(r"[A-Z]+(_[A-Z]+)+")
_SETTINGS = ("HTTP_HOST", "HTTP_PORT", "INNER_PORT")


class Reason(TypedDict):
    statuses: list[int]
    params: list[str]


def describe() -> dict[str, Reason]:
    statuses: dict[str, set[int]] = defaultdict(set)
    params: dict[str, set[str]] = defaultdict(set)
    for file in (*ROOT.glob("core/**/*.py"), *ROOT.glob("services/**/*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            match node:
                case ast.Call(func=called, args=[first, *_], keywords=given):
                    for reason in _words(first):
                        params[reason].update(each.arg for each in given if each.arg)
                        if isinstance(called, ast.Name) and hasattr(errors, called.id):
                            problem = getattr(errors, called.id)(reason)
                            statuses[reason].add(problems.document(problem)["status"])
                case ast.Constant(value=str(word)) if _FORM.fullmatch(word):
                    statuses.setdefault(word, set())
    return {
        reason: Reason(statuses=sorted(found), params=sorted(params[reason]))
        for reason, found in statuses.items()
        if reason not in _SETTINGS
    }


def _words(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(value=str(word)):
            return [word]
        case ast.IfExp(body=body, orelse=other):
            return _words(body) + _words(other)
    return []


def breaks(then: dict[str, Reason], now: dict[str, Reason]) -> Iterator[str]:
    for reason, old in then.items():
        if (new := now.get(reason)) is None:
            yield f"{reason} is gone"
            continue
        if old["statuses"] and new["statuses"] not in ([], old["statuses"]):
            yield f"{reason} has the status {new['statuses']}, not {old['statuses']}"
        gone = [name for name in old["params"] if name not in new["params"]]
        yield from (f"{reason} no longer gives {name}" for name in gone)
