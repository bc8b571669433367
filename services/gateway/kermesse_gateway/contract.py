"""The public routes, read from the protos' descriptors."""

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module, resources
from typing import Any

from google.api import annotations_pb2
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from kermesse_core.rpc.methods import Method


@dataclass(frozen=True)
class Route:
    method: Method
    verb: str
    path: str
    has_body: bool

    @property
    def path_fields(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)


@cache
def descriptors() -> FileDescriptorSet:
    """Unlike the generated modules' own, these keep the comments."""
    return FileDescriptorSet.FromString(
        (resources.files("kermesse") / "descriptors.binpb").read_bytes()
    )


@cache
def routes() -> list[Route]:
    found = []
    for file in descriptors().file:
        module = import_module(file.name.removesuffix(".proto").replace("/", ".") + "_pb2")
        for service in module.DESCRIPTOR.services_by_name.values():
            for method in map(Method, service.methods):
                extensions: Any = method.descriptor.GetOptions().Extensions
                rule = extensions[annotations_pb2.http]
                verb = rule.WhichOneof("pattern")
                assert bool(verb) == method.is_public, f"{method.name} needs a route and a role"
                if verb:
                    found.append(Route(method, verb.upper(), getattr(rule, verb), bool(rule.body)))
    return found
