"""Reads what clients send, in bodies and frames alike."""

from typing import Any

import msgspec

from kermesse_core.errors import Invalid
from kermesse_gateway.settings import MAX_DEPTH


def json_object(document: bytes) -> dict[str, Any]:
    try:
        value = msgspec.json.decode(document.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise Invalid("TOO_DEEP", max=MAX_DEPTH) from None
    except msgspec.DecodeError as error:
        raise Invalid("MALFORMED_JSON", detail=str(error)) from None
    except UnicodeDecodeError:
        raise Invalid("MALFORMED_JSON", detail="not UTF-8") from None
    if document.count(b"{") + document.count(b"[") > MAX_DEPTH and _is_too_deep(value):
        raise Invalid("TOO_DEEP", max=MAX_DEPTH)
    if not isinstance(value, dict):
        raise Invalid("WRONG_TYPE", field="", expected="object")
    return value


def bearer(header: str | None) -> str:
    scheme, _, token = (header or "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    return any(isinstance(node, dict | list) for node in level)
