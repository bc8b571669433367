"""Messages as our JSON: every key present, integers as numbers, enumerations in lower case,
files in base64.

Protobuf's own mapping writes 64-bit integers as strings, and cannot embed a game's JSON.
"""

import base64
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from google.protobuf import message_factory
from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message

from kermesse.core.v1 import options_pb2 as options
from kermesse_core.errors import Invalid
from kermesse_core.rpc import limits

Request = TypeVar("Request", bound=Message)

_encode = msgspec.json.Encoder().encode


def is_json(field: FieldDescriptor) -> bool:
    extensions: Any = field.GetOptions().Extensions
    return bool(extensions[options.json])


def is_integer(field: FieldDescriptor) -> bool:
    return limits.bounds(field, of_item=True).range is not None


@cache
def enum_names(enum: EnumDescriptor) -> dict[int, str]:
    prefix = re.sub(r"(?<!^)(?=[A-Z])", "_", enum.name).upper() + "_"
    return {value.number: value.name.removeprefix(prefix).lower() for value in enum.values}


def dumps(message: Message) -> bytes:
    return _encode(_writer(message.DESCRIPTOR)(message))


def build(kind: type[Request], values: Mapping[str, Any]) -> Request:
    """A request from parsed JSON, in which null stands for a key left out. Raises `Invalid`."""
    readers = _readers(kind.DESCRIPTOR)
    for name in values:
        if name not in readers:
            raise Invalid("UNKNOWN_FIELD", field=name[:64], fields=list(readers))
    return kind(**{name: readers[name](v) for name, v in values.items() if v is not None})


@cache
def _writer(descriptor: Descriptor) -> Callable[[Any], dict[str, Any]]:
    fields = [(field.name, _field_writer(field), field.has_presence) for field in descriptor.fields]

    def write(message: Any) -> dict[str, Any]:
        plain: dict[str, Any] = {}
        for name, convert, may_be_missing in fields:
            if may_be_missing and not message.HasField(name):
                plain[name] = None
            else:
                value = getattr(message, name)
                plain[name] = convert(value) if convert else value
        return plain

    return write


def _field_writer(field: FieldDescriptor) -> Callable[[Any], Any] | None:
    convert: Callable[[Any], Any] | None = None
    if is_json(field):
        convert = _embed
    elif field.enum_type:
        convert = enum_names(field.enum_type).get
    elif field.message_type:
        assert not field.message_type.GetOptions().map_entry, "public messages have no maps"
        convert = _writer(field.message_type)
    if not field.is_repeated:
        return convert
    return (lambda items: [convert(item) for item in items]) if convert else list


def _embed(document: bytes) -> msgspec.Raw | None:
    return msgspec.Raw(document) if document else None


@cache
def _readers(descriptor: Descriptor) -> dict[str, Callable[[Any], Any]]:
    return {field.name: _field_reader(field) for field in descriptor.fields}


def _field_reader(field: FieldDescriptor) -> Callable[[Any], Any]:
    def expect(value: Any, kind: type, called: str) -> Any:
        if type(value) is not kind:
            raise Invalid("WRONG_TYPE", field=field.name, expected=called)
        return value

    def read_integer(value: Any) -> int:
        if type(value) is float and value.is_integer():
            value = int(value)
        assert span
        if not span[0] <= expect(value, int, "integer") <= span[1]:
            raise limits.out_of_range(field)
        return int(value)

    def read_enum(value: Any) -> int:
        if expect(value, str, "string") not in numbers:
            raise Invalid("WRONG_TYPE", field=field.name, expected=" or ".join(numbers))
        return numbers[value]

    def read_other(value: Any) -> Any:
        if field.message_type:
            kind = message_factory.GetMessageClass(field.message_type)
            return build(kind, expect(value, dict, "object"))
        if field.type == field.TYPE_BYTES:
            try:
                return base64.b64decode(expect(value, str, "base64"), validate=True)
            except ValueError:
                raise Invalid("WRONG_TYPE", field=field.name, expected="base64") from None
        if field.type == field.TYPE_BOOL:
            return expect(value, bool, "boolean")
        return expect(value, str, "string")

    read: Callable[[Any], Any] = read_other
    if is_json(field):
        read = _encode
    elif field.enum_type:
        numbers = {name: number for number, name in enum_names(field.enum_type).items() if number}
        read = read_enum
    elif span := limits.bounds(field, of_item=True).range:
        read = read_integer
    if field.is_repeated:
        return lambda items: [read(item) for item in expect(items, list, "array")]
    return read
