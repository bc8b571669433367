"""Rulesets: every number of a game or a service, in a TOML file that can be replaced."""

import tomllib
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TypeVar

import msgspec

MAX_BYTES = 256 * 1024

Ruleset = TypeVar("Ruleset")


class RulesetError(Exception):
    """A ruleset file cannot be used. The message names the file and the value."""


def load(name: str, kind: type[Ruleset], built_in: Traversable, folder: Path | None) -> Ruleset:
    return parse(read(name, kind, built_in, folder), kind)


def read(name: str, kind: type[Ruleset], built_in: Traversable, folder: Path | None) -> str:
    """The checked text of `name`.toml in the organiser's folder, or else of the built-in one."""
    if folder and not folder.is_dir():
        raise RulesetError(f"KERMESSE_RULESETS: {folder} is not a folder")
    replacement = folder / f"{name}.toml" if folder else None
    source = replacement if replacement and replacement.exists() else built_in
    try:
        with source.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise ValueError(f"it is over {MAX_BYTES} bytes")
        parse(text := _text(raw), kind)
    except (OSError, ValueError, RulesetError) as error:
        raise RulesetError(f"{source} is not a valid {name} ruleset: {error}") from None
    return text


def parse(text: str, kind: type[Ruleset]) -> Ruleset:
    try:
        return msgspec.convert(tomllib.loads(text), kind)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise RulesetError(str(error)) from None


def _text(raw: bytes) -> str:
    # Windows editors add a byte-order mark, and some save as UTF-16.
    text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    return text.replace("\r\n", "\n").replace("\r", "\n")
