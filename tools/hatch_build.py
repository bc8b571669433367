"""Puts the generated code and the web client into every wheel and sdist."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An sdist carries both already, so installing one needs no Node.
        if Path(self.root, "PKG-INFO").exists():
            return
        sys.path.insert(0, self.root)
        from tools import generate, web

        generate.generate()
        web.build()
