"""Refusals as RFC 9457 problems."""

from typing import Any

from kermesse_core.errors import Code, Problem
from kermesse_core.telemetry import tracing

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    Code.INVALID_ARGUMENT: 400,
    Code.UNAUTHENTICATED: 401,
    Code.PERMISSION_DENIED: 403,
    Code.NOT_FOUND: 404,
    Code.FAILED_PRECONDITION: 409,
    Code.OUT_OF_RANGE: 413,
    Code.RESOURCE_EXHAUSTED: 429,
    Code.INTERNAL: 500,
    Code.UNAVAILABLE: 503,
}
# Faults of HTTP itself, which have no gRPC code.
_OWN_STATUSES = {"METHOD_NOT_ALLOWED": 405, "WEBSOCKET_REQUIRED": 426, "HEADERS_TOO_LARGE": 431}


def document(problem: Problem) -> dict[str, Any]:
    return {
        "type": f"/docs#{problem.reason}",
        "title": problem.reason.replace("_", " ").capitalize(),
        "status": _OWN_STATUSES.get(problem.reason, _STATUSES[problem.code]),
        "reason": problem.reason,
        "params": problem.params,
        "trace_id": tracing.trace_id(),
    }


def headers(problem: Problem) -> dict[str, str]:
    if problem.code is Code.UNAUTHENTICATED:
        return {"WWW-Authenticate": "Bearer"}
    if problem.code in (Code.RESOURCE_EXHAUSTED, Code.UNAVAILABLE):
        return {"Retry-After": str(problem.params.get("retry_after", 1))}
    return {}
