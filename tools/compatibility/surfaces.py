"""Each thing that outside programs or stored data rely on, and its file in the baseline."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.compatibility import (
    api,
    command_line,
    games,
    migrations,
    reasons,
    sdk,
    settings,
    signatures,
    stored,
)
from tools.stamps import ROOT

BASELINE = ROOT / "baseline"


@dataclass(frozen=True)
class Surface:
    name: str
    # Plain JSON values, without prose.
    describe: Callable[[], dict[str, Any]]
    # From the promised description and the present one.
    breaks: Callable[[Any, Any], Iterable[str]]

    @property
    def file(self) -> Path:
        return BASELINE / f"{self.name}.json"

    def present(self) -> Any:
        """As it would be read back: a tuple as a list."""
        return json.loads(json.dumps(self.describe()))

    def promised(self) -> Any:
        return json.loads(self.file.read_text())

    def record(self, described: dict[str, Any]) -> None:
        """A line for each name, so that a change reads well as a diff."""
        lines = [f"{json.dumps(name)}: {json.dumps(described[name])}" for name in sorted(described)]
        self.file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


SURFACES = (
    Surface("api", api.describe, api.breaks),
    Surface("games", games.describe, games.breaks),
    Surface("reasons", reasons.describe, reasons.breaks),
    Surface("sdk", sdk.describe, signatures.breaks),
    Surface("command-line", command_line.describe, signatures.breaks),
    Surface("settings", settings.describe, settings.breaks),
    Surface("migrations", migrations.describe, migrations.breaks),
    Surface("stored", stored.describe, stored.breaks),
)
