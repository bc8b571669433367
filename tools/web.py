"""Builds the web client into the gateway's package."""

import json
from pathlib import Path

from tools.stamps import ROOT, when_changed

WEB = ROOT / "web"
STATIC = ROOT / "services/gateway/kermesse_gateway/static"
_MODULES = WEB / "node_modules"


def build() -> None:
    if not _modules_match_lock():
        _npm("ci", "--include=dev", "--no-audit", "--no-fund")
    stamp = _MODULES / ".cache/kermesse-built"
    if not (STATIC / "index.html").exists():
        stamp.unlink(missing_ok=True)
    when_changed(stamp, _sources(), lambda: _npm("run", "build"))


def _modules_match_lock() -> bool:
    try:
        installed = json.loads((_MODULES / ".package-lock.json").read_bytes())["packages"]
    except FileNotFoundError:
        return False
    locked = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    return all(
        installed[name].get("version") == package.get("version")
        if name in installed
        else package.get("optional")  # built for another platform
        for name, package in locked.items()
        if name
    )


def _sources() -> list[Path]:
    tops = [top for top in WEB.iterdir() if top != _MODULES]
    return [path for top in tops for path in (top, *top.rglob("*")) if path.is_file()]


def _npm(*arguments: str) -> None:
    from tools import programs

    programs.run("npm", *arguments)


if __name__ == "__main__":
    build()
