"""Builds the `kermesse` package from the protos."""

import os
import shutil
import sys
import sysconfig
import tempfile
from importlib import resources
from pathlib import Path

from tools.stamps import ROOT, when_changed

GENERATED = ROOT / "generated"


def generate() -> None:
    protos = sorted((ROOT / "proto").rglob("*.proto"))
    if not (GENERATED / "kermesse").exists():
        (GENERATED / "stamp").unlink(missing_ok=True)
    inputs = [*protos, Path(__file__), ROOT / "pyproject.toml"]
    when_changed(GENERATED / "stamp", inputs, lambda: _compile(protos))


def _compile(protos: list[Path]) -> None:
    """Writes messages, stubs and type hints, and the descriptors with their comments."""
    from grpc_tools import protoc

    # protoc finds mypy-protobuf's plugins on PATH.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    imports = _copy_imports()
    with tempfile.TemporaryDirectory(dir=GENERATED) as scratch:
        package = Path(scratch, "kermesse")
        package.mkdir()
        status = protoc.main(
            [
                "protoc",
                f"-I{ROOT / 'proto'}",
                f"-I{resources.files('grpc_tools') / '_proto'}",
                f"-I{imports}",
                f"--python_out={scratch}",
                f"--grpc_python_out={scratch}",
                f"--mypy_out=quiet:{scratch}",
                f"--mypy_grpc_out=quiet:{scratch}",
                f"--descriptor_set_out={package / 'descriptors.binpb'}",
                "--include_source_info",
                *map(str, protos),
            ]
        )
        if status != 0:
            sys.exit("protoc failed")
        for folder in [package, *(path for path in package.rglob("*") if path.is_dir())]:
            (folder / "__init__.py").touch()
        (package / "py.typed").touch()
        # Swapped in by renaming, because a running stack may import it at any moment.
        target = GENERATED / "kermesse"
        if target.exists():
            target.rename(Path(scratch, "previous"))
        package.rename(target)


def _copy_imports() -> Path:
    """Google's protos that ours import, put where buf can find them too."""
    from google.api import annotations_pb2

    imports = GENERATED / "imports"
    (imports / "google/api").mkdir(parents=True, exist_ok=True)
    for name in ("annotations.proto", "http.proto"):
        source = Path(annotations_pb2.__file__).with_name(name)
        shutil.copyfile(source, imports / "google/api" / name)
    return imports


if __name__ == "__main__":
    generate()
