"""Secrets that are shown once and never stored, yet are the same when their request is retried."""

import hmac

from kermesse_core.settings import Settings


class Issuer:
    def __init__(self, settings: Settings) -> None:
        self._key = settings.service_keys.get_secret_value().partition(",")[0].encode()

    def secret(self, request_key: str, number: int = 0) -> bytes:
        """32 bytes, from the random key that `requests.once` gave the request."""
        return hmac.digest(self._key, f"issued secret {request_key} {number}".encode(), "sha256")
