"""What the bots keep beside the database: what they have done once, and a payments file."""

import csv
import json
from datetime import UTC, datetime
from pathlib import Path

from kermesse_cli.stack.folder import write_private

_MAX_GREETED = 1000


class Notes:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "notes.json"
        self._payments = folder / "payments.csv"
        try:
            kept = json.loads(self._file.read_bytes())
        except (OSError, ValueError):  # everything in it can be done again
            kept = {}
        self.done: list[str] = kept.get("done", [])
        # The scenes that could not be played. None until every one has been tried.
        self.failed: list[str] | None = kept.get("failed")
        self.greeted: list[str] = kept.get("greeted", [])

    @property
    def is_filled(self) -> bool:
        return self.failed is not None

    def mark_filled(self, but_for: list[str]) -> None:
        self.failed = but_for
        self._save()

    def mark_done(self, scene: str) -> None:
        self.done.append(scene)
        self._save()

    def mark_greeted(self, account_id: str) -> None:
        self.greeted = [*self.greeted, account_id][-_MAX_GREETED:]
        self._save()

    def add_payment(self, reference: str, player: str, gold: int) -> None:
        """As a payment provider would list it, for `kermesse finance reconcile`."""
        self._file.parent.mkdir(mode=0o700, exist_ok=True)
        with self._payments.open("a+", encoding="utf-8", newline="") as file:
            file.seek(0)
            listed = [row[0] for row in csv.reader(file) if row]
            if not listed:
                csv.writer(file).writerow(("reference", "date", "player", "gold", "status"))
            if reference not in listed:
                now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
                csv.writer(file).writerow((reference, now, player, gold, "paid"))

    def _save(self) -> None:
        self._file.parent.mkdir(mode=0o700, exist_ok=True)
        kept = {"done": self.done, "failed": self.failed, "greeted": self.greeted}
        write_private(self._file, json.dumps(kept))
