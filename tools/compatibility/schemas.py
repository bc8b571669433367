"""Whether a JSON Schema still keeps the promise of an earlier one.

What a program sends may only loosen. What it reads may gain keys, and an enumeration's
values, which the SDK reads as any string. It would stop at a null or a variant that is new to it.
"""

from collections.abc import Iterator, Mapping
from math import inf
from typing import Any

Schema = dict[str, Any]

_PROSE = ("description", "title", "x-proto", "discriminator")
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_PARTS = {"items": "[]", "additionalProperties": "{}", "propertyNames": " keys"}


def bare(schema: Any) -> Any:
    """Without its prose, and with each reference as the mere name of its target."""
    if isinstance(schema, list):
        return [bare(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept: Schema = {}
    for key, value in schema.items():
        if key == "$ref":
            kept[key] = value.rpartition("/")[2]
        elif key == "properties":
            kept[key] = {name: bare(each) for name, each in value.items()}
        elif key not in _PROSE:
            kept[key] = value if key == "default" else bare(value)
    return kept


class Comparison:
    """Of schemas that programs send, or else read. A named type's breaks are given once."""

    def __init__(self, then: Mapping[str, Any], now: Mapping[str, Any], *, sent: bool) -> None:
        self._then, self._now, self._sent = then, now, sent
        self._seen: set[tuple[str, str]] = set()

    def breaks(self, where: str, old: Schema, new: Schema, *, grows: bool = False) -> Iterator[str]:
        """With `grows`, readers are known to pass over a variant that they have not heard of."""
        olds, news = _variants(old, self._then), _variants(new, self._now)
        if "anything" in (news if self._sent else olds):
            return
        for kind, (name, was) in olds.items():
            if kind not in news:
                yield f"{where} can no longer be {kind}"
                continue
            new_name, found = news[kind]
            if not name or (name, new_name) not in self._seen:
                self._seen.add((name, new_name))
                yield from self._within(name or where, was, found)
        if not (self._sent or grows):
            yield from (f"{where} can now be {kind}" for kind in news if kind not in olds)

    def _within(self, where: str, old: Schema, new: Schema) -> Iterator[str]:
        yield from _values(where, old, new, self._sent)
        yield from self._keys(where, old, new)
        if self._sent:
            yield from _limits(where, old, new)
        for part, sign in _PARTS.items():
            was, found = old.get(part, {}), new.get(part, {})
            if isinstance(was, dict) and isinstance(found, dict):
                yield from self.breaks(where + sign, was, found)
            elif self._sent and found is False and was is not False:
                yield f"{where} no longer takes more than it lists"
        was, found = old.get("prefixItems", []), new.get("prefixItems", [])
        # More that may be sent are no break, unless `minItems` has risen with them.
        if len(found) < len(was) or (len(found) > len(was) and not self._sent):
            yield f"{where} has {len(found)} items, not {len(was)}"
        for place, pair in enumerate(zip(was, found, strict=False)):
            yield from self.breaks(f"{where}[{place}]", *pair)

    def _keys(self, where: str, old: Schema, new: Schema) -> Iterator[str]:
        present = new.get("properties", {})
        for key, was in old.get("properties", {}).items():
            if key not in present:
                yield f"{where}.{key} is gone"
                continue
            if self._sent and "default" in was and present[key].get("default") != was["default"]:
                yield f"{where}.{key} has another default"
            yield from self.breaks(f"{where}.{key}", was, present[key])
        before, after = set(old.get("required", ())), set(new.get("required", ()))
        if self._sent:
            yield from (f"{where}.{key} is now required" for key in sorted(after - before))
        else:
            optional = (before - after) & present.keys()
            yield from (f"{where}.{key} may now be missing" for key in sorted(optional))


def _variants(schema: Schema, named: Mapping[str, Any]) -> dict[str, tuple[str, Schema]]:
    """By kind, each thing that a value may be, with its name if it has one."""
    name = schema.get("$ref", "")
    schema = named[name] if name else schema
    if "anyOf" in schema:
        found: dict[str, tuple[str, Schema]] = {}
        for each in schema["anyOf"]:
            for kind, variant in _variants(each, named).items():
                found[kind] = (
                    ("", _either(found[kind][1], variant[1])) if kind in found else variant
                )
        return found
    tag = schema.get("properties", {}).get("type", {}).get("enum", ())
    if len(tag) == 1:
        return {f"of type {tag[0]!r}": (name, schema)}
    if "enum" in schema:
        return {"string" if isinstance(schema["enum"][0], str) else "integer": (name, schema)}
    return {schema.get("type", "anything"): (name, schema)}


def _either(one: Schema, other: Schema) -> Schema:
    """Two variants of one kind. msgspec allows that of literals alone."""
    if "enum" in one and "enum" in other:
        return {"enum": [*one["enum"], *other["enum"]]}
    return other if "enum" in one else one


def _values(where: str, old: Schema, new: Schema, sent: bool) -> Iterator[str]:
    was, found = old.get("enum"), new.get("enum")
    if was and found:
        yield from (f"{where} can no longer be {each!r}" for each in was if each not in found)
    elif found and sent:
        yield f"{where} must now be one of {found}"


def _limits(where: str, old: Schema, new: Schema) -> Iterator[str]:
    tighter = [key for key in _FLOORS if new.get(key, -inf) > old.get(key, -inf)]
    tighter += [key for key in _CEILINGS if new.get(key, inf) < old.get(key, inf)]
    tighter += [key for key in ("pattern", "multipleOf") if key in new and new[key] != old.get(key)]
    yield from (f"{where} has a new {key}, {new[key]}" for key in tighter)
