"""Holds a request to the limits that its fields declare."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from kermesse.core.v1 import options_pb2 as options
from kermesse_core.errors import Invalid

MAX_TEXT = 200
MAX_BYTES = 64 * 1024
MAX_ITEMS = 1000
MAX_EXACT_INTEGER = 2**53 - 1
_INTEGER_RANGES = {
    FieldDescriptor.CPPTYPE_INT32: (-(2**31), 2**31 - 1),
    FieldDescriptor.CPPTYPE_UINT32: (0, 2**32 - 1),
    FieldDescriptor.CPPTYPE_INT64: (-MAX_EXACT_INTEGER, MAX_EXACT_INTEGER),
    FieldDescriptor.CPPTYPE_UINT64: (0, MAX_EXACT_INTEGER),
}

Check = Callable[[Any], None]


@dataclass(frozen=True)
class Bounds:
    """A field's declared limit, with the defaults filled in."""

    required: bool
    any_character: bool
    own_item_checks: bool
    # Of a list, a string or bytes.
    max_length: int | None
    # Of an integer.
    range: tuple[int, int] | None


def bounds(field: FieldDescriptor, *, of_item: bool = False) -> Bounds:
    extensions: Any = field.GetOptions().Extensions
    limit: options.Limit = options.Limit() if of_item else extensions[options.limit]
    longest = {field.TYPE_STRING: MAX_TEXT, field.TYPE_BYTES: MAX_BYTES}.get(field.type)
    span = _INTEGER_RANGES.get(field.cpp_type)
    if field.is_repeated and not of_item:
        longest, span = MAX_ITEMS, None
    if span:
        span = (
            limit.min if limit.HasField("min") else span[0],
            limit.max if limit.HasField("max") else span[1],
        )
    return Bounds(
        limit.required,
        limit.any_character,
        limit.own_item_checks,
        limit.max_length or longest,
        span,
    )


def out_of_range(field: FieldDescriptor) -> Invalid:
    low, high = bounds(field, of_item=field.is_repeated).range or (0, 0)
    return Invalid("FIELD_OUT_OF_RANGE", field=field.name, min=low, max=high)


@cache
def checker(descriptor: Descriptor) -> Callable[[Message], None]:
    fields = [(field.name, bounds(field).required, _check(field)) for field in descriptor.fields]

    def check(message: Message) -> None:
        for name, required, check_value in fields:
            if value := getattr(message, name):
                check_value(value)
            elif required:
                raise Invalid("FIELD_REQUIRED", field=name)

    return check


def _check(field: FieldDescriptor, *, of_item: bool = False) -> Check:
    limit = bounds(field, of_item=of_item)

    def check_length(value: Any) -> None:
        if limit.max_length and len(value) > limit.max_length:
            raise Invalid("FIELD_TOO_LONG", field=field.name, max=limit.max_length)

    def check_text(value: str) -> None:
        check_length(value)
        if "\0" in value and not limit.any_character:
            raise Invalid("FIELD_HAS_NUL", field=field.name)

    def check_range(value: int) -> None:
        if limit.range and not limit.range[0] <= value <= limit.range[1]:
            raise out_of_range(field)

    if field.is_repeated and not of_item:
        if limit.own_item_checks:
            return check_length
        check_item = _check(field, of_item=True)

        def check_list(items: Any) -> None:
            check_length(items)
            for item in items:
                check_item(item)

        return check_list
    if field.message_type:
        nested = checker(field.message_type)
        # A message left out reads as an empty one, whose required fields are not required.
        return lambda value: nested(value) if of_item or value.ByteSize() else None
    if field.type == field.TYPE_STRING:
        return check_text
    return check_range if limit.range else check_length
