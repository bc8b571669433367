"""The gateway's own settings, and the limits that are not settings."""

from typing import Annotated

import limits
from pydantic import AfterValidator, Field, IPvAnyNetwork

from kermesse_core.settings import Settings

MAX_HEAD_BYTES = 32 * 1024
MAX_BODY_BYTES = 16 * 1024
MAX_DEPTH = 16
MAX_OPEN_REQUESTS = 128
READ_SECONDS = 10


def _is_rate(text: str) -> str:
    limits.parse(text)
    return text


Rate = Annotated[str, AfterValidator(_is_rate)]


class GatewaySettings(Settings):
    http_host: str = "127.0.0.1"
    http_port: int = Field(default=8000, ge=1, le=65535)
    # JSON: the networks whose X-Forwarded-For is believed.
    trusted_proxies: tuple[IPvAnyNetwork, ...] = ()

    # By address. They leave room for a classroom of 40 behind one, typing mistakes included.
    rate_anonymous: Rate = "2400/minute"
    rate_sign_up: Rate = "200/10 minutes"
    rate_sign_in: Rate = "300/10 minutes"
    rate_guest: Rate = "400/10 minutes"
    # By address and name.
    rate_sign_in_name: Rate = "10/minute"
    # By account.
    rate_account: Rate = "2400/minute"
    rate_chat: Rate = "10/20 seconds"
    rate_shout: Rate = "6/20 seconds"
    rate_mail: Rate = "10/10 minutes"
    rate_ask: Rate = "30/10 minutes"
    rate_report: Rate = "10/hour"
    rate_secret: Rate = "10/minute"
    rate_setup: Rate = "100/10 minutes"

    # On this gateway.
    max_sockets: int = Field(default=20_000, ge=1)
    max_sockets_per_account: int = Field(default=10, ge=1)
    frames_per_second: int = Field(default=40, ge=1)
    # New matches are turned away while the median move takes longer than this.
    slow_move_ms: int = Field(default=200, ge=1)
