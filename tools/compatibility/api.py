"""The OpenAPI document: routes, who may call them, and what they take and give."""

from collections.abc import Iterator
from typing import Any

from kermesse_gateway.reference import openapi
from tools.compatibility.schemas import Comparison, bare

_WIDER = {"guest": {"anyone"}, "player": {"anyone", "guest"}}


def describe() -> dict[str, Any]:
    """Each route as `VERB /path`, and each type under its name."""
    document = openapi.document()
    routes = {
        f"{verb.upper()} {path}": _route(operation)
        for path, operations in document["paths"].items()
        for verb, operation in operations.items()
    }
    return routes | {name: bare(each) for name, each in document["components"]["schemas"].items()}


def _route(operation: dict[str, Any]) -> dict[str, Any]:
    parameters = operation["parameters"]
    body = operation.get("requestBody", {}).get("content", {})
    return {
        "id": operation["operationId"],
        "roles": operation["x-roles"],
        "test_mode": operation["x-test-mode"],
        "parameters": {
            "type": "object",
            "properties": {each["name"]: bare(each["schema"]) for each in parameters},
            "required": [each["name"] for each in parameters if each["required"]],
        },
        "body": bare(body.get("application/json", {}).get("schema", {})),
        "answers": {
            f"{status} {media}": bare(content.get("schema", {}))
            for status, response in operation["responses"].items()
            for media, content in response["content"].items()
        },
    }


def breaks(then: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    sent, read = Comparison(then, now, sent=True), Comparison(then, now, sent=False)
    for route, old in then.items():
        if " " not in route:
            continue
        if (new := now.get(route)) is None:
            yield f"{route} is gone"
            continue
        if new["id"] != old["id"]:
            yield f"{route} is no longer {old['id']} to generated clients"
        if new["test_mode"] and not old["test_mode"]:
            yield f"{route} now needs test mode"
        for role in old["roles"]:
            if {role, "anyone", *_WIDER.get(role, ())}.isdisjoint(new["roles"]):
                yield f"{route} is closed to {role}"
        yield from sent.breaks(route, old["parameters"], new["parameters"])
        yield from sent.breaks(f"{route} body", old["body"], new["body"])
        for answer, schema in old["answers"].items():
            if answer in new["answers"]:
                yield from read.breaks(f"{route} answer", schema, new["answers"][answer])
            else:
                yield f"{route} no longer answers {answer}"
