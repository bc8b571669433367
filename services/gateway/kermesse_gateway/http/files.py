"""The web client's files, compressed once and kept in memory."""

import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path

from fastapi import Request, Response

from kermesse_core.errors import NotFound

ROOT = Path(__file__).parent.parent / "static"
_NOT_PAGES = ("/v1/", "/assets/", "/docs/")


def serve(request: Request) -> Response:
    """A path that is no file is one of the client's own pages."""
    path = request.scope["path"]
    file = _find(path)
    if file is None and not (path.startswith(_NOT_PAGES) or path == "/metrics" or "." in path):
        file = _find("/index.html")
    if file is None:
        raise NotFound("ROUTE_NOT_FOUND")
    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    content = _read(file, file.stat().st_mtime_ns)
    # Assets have a hash of their content in their name.
    return document(request, content, kind, forever=path.startswith("/assets/"))


def document(request: Request, content: bytes, kind: str, *, forever: bool = False) -> Response:
    tag, compressed = _prepare(content)
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if forever else "no-cache",
        "ETag": tag,
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(compressed) < len(content):
        content, headers["Content-Encoding"] = compressed, "gzip"
    return Response(content, media_type=kind, headers=headers)


def _find(path: str) -> Path | None:
    try:
        file = (ROOT / path.lstrip("/")).resolve()
        return file if file.is_relative_to(ROOT.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=256)
def _read(file: Path, _modified: int) -> bytes:
    return file.read_bytes()


@lru_cache(maxsize=256)
def _prepare(content: bytes) -> tuple[str, bytes]:
    return f'W/"{hashlib.sha256(content).hexdigest()[:20]}"', gzip.compress(content, mtime=0)
