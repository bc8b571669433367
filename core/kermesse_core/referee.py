"""A game's rules with no server: one JSON answer a line for each line of input."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, BinaryIO

import msgspec

MAX_LINE_BYTES = 64 * 1024
MAX_ERROR_LENGTH = 300


class BadQuestion(Exception):
    """The message names the cause, for whoever wrote the line."""


@dataclass(frozen=True)
class Ask:
    """One kind of question: the struct of its other keys, and what answers it."""

    question: type[msgspec.Struct]
    answer: Callable[[Any], Mapping[str, Any]]


def serve(asks: Mapping[str, Ask], questions: BinaryIO, answers: BinaryIO) -> None:
    """Answers every line, a blank one too, so that the nth answer is for the nth line."""
    for line in _lines(questions):
        answers.write(json.dumps(reply(asks, line)).encode() + b"\n")
        answers.flush()


def reply(asks: Mapping[str, Ask], line: bytes) -> Mapping[str, Any]:
    try:
        return _answer(asks, _parse(line))
    except BadQuestion as error:
        return {"error": str(error)[:MAX_ERROR_LENGTH]}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Never holds more of a line than it takes to see that it is too long."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line


def _parse(line: bytes) -> Any:
    if len(line) > MAX_LINE_BYTES:
        raise BadQuestion(f"the line is over {MAX_LINE_BYTES} bytes")
    if b"\0" in line:
        raise BadQuestion("the line holds a NUL byte: send UTF-8, not UTF-16")
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadQuestion(f"the line is not UTF-8, at byte {error.start + 1}") from None
    if not text.strip():
        raise BadQuestion("the line is empty")
    try:
        return json.loads(text.rstrip(), object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise BadQuestion(f"the line is not JSON: {error.msg}, column {error.colno}") from None
    except RecursionError:
        raise BadQuestion("the line is nested too deeply") from None
    except ValueError:
        raise BadQuestion("the line holds a number with too many digits") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadQuestion(f"the key {key!r} is given twice")
        fields[key] = value
    return fields


def _answer(asks: Mapping[str, Ask], fields: Any) -> Mapping[str, Any]:
    if not isinstance(fields, dict):
        raise BadQuestion("a question is a JSON object")
    name = fields.pop("ask", None)
    if not isinstance(name, str) or name not in asks:
        given = f", not {name!r}" if isinstance(name, str) else ""
        raise BadQuestion(f"`ask` must be one of {', '.join(asks)}{given}")
    try:
        question = msgspec.convert(fields, asks[name].question)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadQuestion(str(error)) from None
    return asks[name].answer(question)
