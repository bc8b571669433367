"""How one service proves to another who it is: a short-lived token meant for that one alone."""

import time

import jwt

from kermesse_core.errors import Unauthenticated
from kermesse_core.settings import Settings

_LIFETIME_SECONDS = 600
_MAX_REMEMBERED = 1000


class Identity:
    def __init__(self, settings: Settings, name: str) -> None:
        self._keys = settings.service_keys.get_secret_value().split(",")
        self._name = name
        self._issued: dict[str, tuple[str, float]] = {}
        self._accepted: dict[str, float] = {}

    def credentials(self, audience: str) -> str:
        token, renew_at = self._issued.get(audience, ("", 0.0))
        now = time.time()
        if now >= renew_at:
            claims = {"iss": self._name, "aud": audience, "exp": int(now) + _LIFETIME_SECONDS}
            token = f"Bearer {jwt.encode(claims, self._keys[0])}"
            self._issued[audience] = token, now + _LIFETIME_SECONDS / 2
        return token

    def verify(self, credentials: str) -> None:
        if self._accepted.get(credentials, 0) > time.time():
            return
        for key in self._keys:
            try:
                claims = jwt.decode(
                    credentials.removeprefix("Bearer "),
                    key,
                    algorithms=["HS256"],
                    audience=self._name,
                    options={"require": ["exp", "iss"]},
                )
            except jwt.InvalidTokenError:
                continue
            if len(self._accepted) >= _MAX_REMEMBERED:
                self._accepted.clear()
            self._accepted[credentials] = claims["exp"]
            return
        raise Unauthenticated("SERVICE_NOT_RECOGNISED")
