"""What one process is told through its KERMESSE_* variables."""

import errno
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

MIN_KEY_LENGTH = 32
_SCHEMES = {
    "nats_url": ("nats", "tls"),
    "redis_url": ("redis", "rediss"),
    "otlp_endpoint": ("http", "https"),
}


class Settings(BaseSettings):
    """Settings that every process reads. A service adds its own in a subclass."""

    model_config = SettingsConfigDict(env_prefix="KERMESSE_", frozen=True)

    # Comma-separated. Calls are signed with the first; any of them is accepted.
    service_keys: SecretStr
    nats_url: SecretStr = SecretStr("")
    redis_url: SecretStr = SecretStr("")
    # Begins every NATS subject and Redis key, so that installations can share servers.
    namespace: str = Field(default="kermesse", pattern=r"^[A-Za-z0-9_-]{1,64}$")
    # This service's own role. Its schema has the service's name.
    database_url: SecretStr = SecretStr("")
    # The role that owns the schema, for migrations and never for serving.
    migration_url: SecretStr = SecretStr("")
    database_pool: int = Field(default=8, ge=2, le=200)

    host: str = "127.0.0.1"
    grpc_port: int = Field(default=7000, ge=1, le=65535)
    # Serves /metrics, /healthz and /readyz.
    inner_port: int = Field(default=7001, ge=1, le=65535)
    # JSON: each service's `host:port`, or several with commas. A name may have many addresses.
    services: dict[str, str] = {}
    # JSON: the service that runs each game.
    games: dict[str, str] = {}
    # A folder whose NAME.toml files replace the built-in rulesets.
    rulesets: Path | None = None
    test_mode: bool = False
    # Every page says so, and an operator may admit bots that stand in for people.
    demo: bool = False
    # How long it serves on, unready, after SIGTERM: time for others to stop sending it work.
    drain_seconds: float = Field(default=0, ge=0, le=60)

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    # An OTLP collector's gRPC address, such as http://collector:4317.
    otlp_endpoint: str = ""
    trace_ratio: float = Field(default=0.01, ge=0, le=1)

    @field_validator("service_keys")
    @classmethod
    def _keys_are_long(cls, keys: SecretStr) -> SecretStr:
        # A space after a comma would make a key differ from itself between a rotation's steps.
        listed = [key.strip() for key in keys.get_secret_value().split(",")]
        if any(len(key) < MIN_KEY_LENGTH for key in listed):
            raise ValueError(f"each key needs at least {MIN_KEY_LENGTH} characters")
        return SecretStr(",".join(listed))

    @field_validator(*_SCHEMES)
    @classmethod
    def _urls_are_whole(cls, given: SecretStr | str, info: ValidationInfo) -> SecretStr | str:
        schemes = _SCHEMES[info.field_name or ""]
        text = given if isinstance(given, str) else given.get_secret_value()
        try:
            url = urlsplit(text)
            is_whole = url.scheme in schemes and url.hostname and url.port != 0
        except ValueError:  # its text may quote a password
            is_whole = False
        if text and not is_whole:
            raise ValueError(f"it must look like {schemes[0]}://HOST:PORT")
        return given

    @field_validator("database_url", "migration_url")
    @classmethod
    def _postgres_can_read_it(cls, given: SecretStr) -> SecretStr:
        if text := given.get_secret_value():
            from psycopg import ProgrammingError, conninfo

            try:
                conninfo.conninfo_to_dict(text)
            except ProgrammingError:
                raise ValueError("the database URL is malformed") from None
        return given

    def required(self, name: str) -> str:
        """A URL that only some processes need, and this one does."""
        secret: SecretStr = getattr(self, name)
        if not secret.get_secret_value():
            raise SettingError(f"KERMESSE_{name.upper()} is not set")
        return secret.get_secret_value()


class SettingError(Exception):
    """The process cannot start as it is set up. The message says what to change."""


def cannot_listen(host_name: str, port_name: str, error: OSError) -> SettingError:
    name = port_name if error.errno in (errno.EADDRINUSE, errno.EACCES) else host_name
    return SettingError(f"KERMESSE_{name} cannot be used: {error.strerror or error}")
