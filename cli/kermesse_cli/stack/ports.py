"""Free loopback ports."""

import errno
import socket
import sys

from kermesse_cli.errors import Failure

LOOPBACK = "127.0.0.1"


class Ports:
    """Hands out free ports and, on Linux, keeps them ours while their listener is down."""

    def __init__(self) -> None:
        self._held: list[socket.socket] = []

    def take(self) -> int:
        holder = socket.socket()
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((LOOPBACK, 0))
        port: int = holder.getsockname()[1]
        # Linux lets a server listen beside a socket that is only bound, and meanwhile gives the
        # port to nobody else. Other systems would refuse the server.
        if sys.platform == "linux":
            self._held.append(holder)
        else:
            holder.close()
        return port

    def release(self) -> None:
        while self._held:
            self._held.pop().close()


def check_free(host: str, port: int, flag: str = "--port") -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:  # TypeError: a host that cannot be encoded
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise Failure(
                f"Port {port} is taken. Stop what uses it, or choose another with {flag}."
            ) from None
        if number == errno.EACCES:
            raise Failure(f"Port {port} needs root. Choose one above 1023 with {flag}.") from None
        raise Failure(
            f"Cannot listen on {host!r}. Give --host an address of this machine, "
            "or 0.0.0.0 for all of them."
        ) from None
