"""The OpenAPI document, made from the protos' routes, limits and comments."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from kermesse_core.rpc import limits, protojson
from kermesse_core.rpc.methods import role_name
from kermesse_gateway import contract, problems
from kermesse_gateway.contract import Route

Schema = dict[str, Any]

_ABOUT = (
    "Sign up or sign in, then send `Authorization: Bearer TOKEN`. Times are milliseconds since "
    "1970. Every request is safe to repeat. A refusal is an RFC 9457 problem with a stable "
    "`reason` and its `params`; 429 and 503 come with `Retry-After`."
)
_FILE = {"*/*": {"schema": {"type": "string", "format": "binary"}}}
_PROBLEM = {
    "type": "object",
    "description": "Why a request was refused (RFC 9457).",
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "reason": {"type": "string", "description": "Stable, such as MUST_FOLLOW_SUIT."},
        "params": {"type": "object", "additionalProperties": True},
        "trace_id": {"type": "string", "description": "Finds the request in logs and traces."},
    },
    "required": ["type", "title", "status", "reason", "params", "trace_id"],
}


def document() -> Schema:
    schemas: dict[str, Schema] = {"Problem": _PROBLEM}
    paths: dict[str, Schema] = {}
    tags: dict[str, str] = {}
    for route in contract.routes():
        service = route.method.descriptor.containing_service
        tags[service.name] = _comments().get(service.full_name, "")
        paths.setdefault(route.path, {})[route.verb.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kermesse", "version": version("kermesse"), "description": _ABOUT},
        "tags": [{"name": name, "description": about} for name, about in sorted(tags.items())],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: dict[str, Schema]) -> Schema:
    method = route.method
    descriptor = method.descriptor
    summary, _, description = _comments()[descriptor.full_name].partition("\n\n")
    in_path = route.path_fields
    fields = list(descriptor.input_type.fields)
    operation: Schema = {
        "operationId": descriptor.name,
        "tags": [descriptor.containing_service.name],
        "summary": summary.removesuffix("."),
        "description": description,
        "x-roles": [role_name(role) for role in method.access.roles],
        "x-test-mode": method.access.test_mode,
        "security": [{"token": []}] if method.needs_caller else [],
        "parameters": [
            {
                "name": field.name,
                "in": "path" if field.name in in_path else "query",
                "required": field.name in in_path or limits.bounds(field).required,
                "schema": _field(field, schemas, is_request=True),
            }
            for field in fields
            if field.name in in_path or not route.has_body
        ],
        "responses": {
            "200": {
                "description": "Done.",
                "content": _FILE
                if method.is_download
                else {"application/json": {"schema": _ref(descriptor.output_type, schemas)}},
            },
            "default": {
                "description": "Refused, or a service is down.",
                "content": {problems.MEDIA_TYPE: {"schema": _named("Problem")}},
            },
        },
    }
    if route.has_body:
        body = [field for field in fields if field.name not in in_path]
        schemas[descriptor.input_type.name] = _object(body, schemas, is_request=True)
        content = {"application/json": {"schema": _named(descriptor.input_type.name)}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _named(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _ref(message: Descriptor, schemas: dict[str, Schema], *, is_request: bool = False) -> Schema:
    if message.name not in schemas:
        schema = _object(list(message.fields), schemas, is_request=is_request)
        schemas[message.name] = {
            **_described(schema, message.full_name),
            "x-proto": message.full_name,
        }
    assert schemas[message.name]["x-proto"] == message.full_name, "public messages share a name"
    return _named(message.name)


def _object(
    fields: list[FieldDescriptor], schemas: dict[str, Schema], *, is_request: bool
) -> Schema:
    schema = {
        "type": "object",
        "properties": {f.name: _field(f, schemas, is_request=is_request) for f in fields},
        "required": [f.name for f in fields if not is_request or limits.bounds(f).required],
    }
    return {**schema, "additionalProperties": False} if is_request else schema


def _field(field: FieldDescriptor, schemas: dict[str, Schema], *, is_request: bool) -> Schema:
    bounds = limits.bounds(field, of_item=field.is_repeated)
    schema: Schema
    if protojson.is_json(field):
        schema = {}
    elif field.message_type:
        schema = _ref(field.message_type, schemas, is_request=is_request)
    elif field.enum_type:
        names = protojson.enum_names(field.enum_type)
        schema = {"type": "string", "enum": [name for number, name in names.items() if number]}
    elif bounds.range:
        schema = {"type": "integer"}
        if is_request:
            schema |= {"minimum": bounds.range[0], "maximum": bounds.range[1]}
    elif field.type == field.TYPE_BOOL:
        schema = {"type": "boolean"}
    elif field.type == field.TYPE_BYTES:
        schema = {"type": "string", "contentEncoding": "base64"}
    else:
        assert field.type == field.TYPE_STRING, f"{field.full_name} has no form in JSON"
        schema = {"type": "string"}
        if is_request:
            schema |= {"minLength": int(bounds.required), "maxLength": bounds.max_length}
    if field.is_repeated:
        schema = {"type": "array", "items": schema}
    elif field.has_presence:
        schema = {"anyOf": [schema, {"type": "null"}]}
    return _described(schema, field.full_name)


def _described(schema: Schema, full_name: str) -> Schema:
    comment = _comments().get(full_name)
    return {**schema, "description": comment} if comment else schema


@cache
def _comments() -> dict[str, str]:
    comments = {}
    for file in contract.descriptors().file:
        names = dict(_places(file))
        for location in file.source_code_info.location:
            if location.leading_comments and (name := names.get(tuple(location.path))):
                comments[f"{file.package}.{name}"] = _unwrap(location.leading_comments)
    return comments


def _places(file: FileDescriptorProto) -> Iterator[tuple[tuple[int, ...], str]]:
    """Each definition's name, by its path of field numbers in descriptor.proto."""
    for i, message in enumerate(file.message_type):
        yield (4, i), message.name
        yield from (((4, i, 2, j), f"{message.name}.{f.name}") for j, f in enumerate(message.field))
    for i, service in enumerate(file.service):
        yield (6, i), service.name
        yield from (
            ((6, i, 2, j), f"{service.name}.{m.name}") for j, m in enumerate(service.method)
        )


def _unwrap(comment: str) -> str:
    text = re.sub(r"(?<!\n)\n (?=Refusals:)", "\n\n", comment.strip())
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
