"""Installs a conda-forge package and what it needs, with no conda on the machine."""

import asyncio
import os
import sys
from pathlib import Path

from kermesse_cli.programs.cache import FetchError, user_cache


def install(spec: str, prefix: Path) -> None:
    try:
        asyncio.run(_install(spec, prefix))
    except Exception as error:  # rattler's errors share no base class
        raise FetchError(f"conda-forge: {' '.join(str(error).split())}") from None


async def _install(spec: str, prefix: Path) -> None:
    import rattler

    downloads = user_cache() / "downloads"
    records = await rattler.solve(
        [os.environ.get("KERMESSE_CONDA_CHANNEL") or "conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=downloads / "indexes"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records, prefix, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty()
    )
