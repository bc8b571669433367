"""Names for new things."""

import base64
import secrets


def new_id() -> str:
    """100 random bits as 20 lower-case letters and digits: safe in a URL, and unguessable."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()[:20]
