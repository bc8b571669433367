"""Secrets that are shown once and never stored, yet are the same when their request is retried."""

import hmac
from typing import Any

from kermesse_core import requests
from kermesse_core.database import Transaction
from kermesse_core.errors import Refused
from kermesse_core.settings import Settings


class Issuer:
    def __init__(self, settings: Settings) -> None:
        keys = settings.service_keys.get_secret_value().encode().split(b",")
        self._keys = {hmac.digest(key, b"name of the key", "sha256").hex()[:8]: key for key in keys}

    async def once(self, tx: Transaction, account_id: str, request: Any) -> requests.Sighting:
        """The request remembers which key signed, as another may sign when it is repeated."""
        return await requests.once(tx, account_id, request, suffix=f".{next(iter(self._keys))}")

    def secret(self, request_key: str, number: int = 0) -> bytes:
        """32 bytes, from the random key that `once` gave the request."""
        key = self._keys.get(request_key.rpartition(".")[2])
        if key is None:
            raise Refused("REQUEST_ID_REUSED")
        return hmac.digest(key, f"issued secret {request_key} {number}".encode(), "sha256")
