"""Builds the `kermesse` package from the protos."""

import os
import shutil
import sys
import sysconfig
import tempfile
from importlib import resources
from pathlib import Path

from google.api import annotations_pb2
from grpc_tools import protoc

ROOT = Path(__file__).resolve().parent.parent


def generate(root: Path = ROOT) -> None:
    """Writes messages, stubs and type hints, and the descriptors with their comments."""
    protos = sorted(str(path) for path in (root / "proto").rglob("*.proto"))
    # protoc finds mypy-protobuf's plugins on PATH.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, "kermesse")
        package.mkdir()
        status = protoc.main(
            [
                "protoc",
                f"-I{root / 'proto'}",
                f"-I{resources.files('grpc_tools') / '_proto'}",
                f"-I{Path(annotations_pb2.__file__).parents[2]}",
                f"--python_out={scratch}",
                f"--grpc_python_out={scratch}",
                f"--mypy_out=quiet:{scratch}",
                f"--mypy_grpc_out=quiet:{scratch}",
                f"--descriptor_set_out={package / 'descriptors.binpb'}",
                "--include_source_info",
                *protos,
            ]
        )
        if status != 0:
            sys.exit("protoc failed")
        for folder in [package, *(path for path in package.rglob("*") if path.is_dir())]:
            (folder / "__init__.py").touch()
        (package / "py.typed").touch()
        target = root / "generated" / "kermesse"
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(package, target)


if __name__ == "__main__":
    generate()
