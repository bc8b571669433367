"""The account that runs PostgreSQL, which refuses to run as root."""

import os
import pwd
import stat
from pathlib import Path
from typing import NamedTuple

from kermesse_cli.errors import Failure


class Account(NamedTuple):
    uid: int
    gid: int

    @staticmethod
    def nobody() -> "Account":
        try:
            entry = pwd.getpwnam("nobody")
        except KeyError:
            raise Failure(
                "PostgreSQL does not run as root, and this machine has no `nobody` account. "
                "Run Kermesse as an ordinary user."
            ) from None
        return Account(entry.pw_uid, entry.pw_gid)

    def can_reach(self, path: Path) -> bool:
        """Whether it may enter or run each part of the path that exists."""
        real = path.resolve()
        return all(self._can_enter(part.stat()) for part in (real, *real.parents) if part.exists())

    def _can_enter(self, info: os.stat_result) -> bool:
        if info.st_uid == self.uid:
            return bool(info.st_mode & stat.S_IXUSR)
        return bool(info.st_mode & (stat.S_IXGRP if info.st_gid == self.gid else stat.S_IXOTH))
