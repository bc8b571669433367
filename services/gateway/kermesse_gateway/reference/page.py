"""The API reference as one plain page: no script, and nothing from another host."""

import re
from functools import cache
from html import escape
from importlib import resources

from kermesse_gateway.reference import openapi
from kermesse_gateway.reference.openapi import Schema

_REASON = "[A-Z]+(?:_[A-Z]+)+"


@cache
def style() -> bytes:
    return (resources.files(__package__) / "style.css").read_bytes()


@cache
def html(test_mode: bool, demo: bool) -> bytes:
    document = openapi.document()
    schemas = document["components"]["schemas"]
    operations = [
        (verb.upper(), path, operation)
        for path, verbs in document["paths"].items()
        for verb, operation in verbs.items()
    ]
    menu, body = [], []
    for tag in document["tags"]:
        menu.append(f"<h2>{tag['name']}</h2>")
        body.append(f"<h2>{tag['name']}</h2>{_prose(tag['description'])}")
        for verb, path, operation in operations:
            if tag["name"] in operation["tags"]:
                menu.append(
                    f'<a href="#{operation["operationId"]}">{escape(operation["summary"])}</a>'
                )
                body.append(_operation(verb, path, operation, schemas))
    body.append('<h2 id="objects">Objects</h2>')
    body += [
        f'<section id="{name}"><h3>{name}</h3>{_prose(schema.get("description", ""))}'
        f"{_fields(schema['properties'], [])}</section>"
        for name, schema in schemas.items()
        if not name.endswith("Request")
    ]
    banner = '<p class="banner">Test mode: the money here is not real.</p>' if test_mode else ""
    banner += '<p class="banner">Demo: bots play here, and no money is real.</p>' if demo else ""
    page = (resources.files(__package__) / "page.html").read_text("utf-8")
    return page.format(
        banner=banner,
        about=_prose(document["info"]["description"]),
        menu="".join(menu),
        body=_with_anchors("".join(body)),
    ).encode()


def _with_anchors(body: str) -> str:
    """A problem's `type` leads to the first mention of its reason."""
    for reason in set(re.findall(f"<code>({_REASON})</code>", body)):
        body = body.replace(f"<code>{reason}<", f'<code id="{reason}">{reason}<', 1)
    return body


def _operation(verb: str, path: str, operation: Schema, schemas: dict[str, Schema]) -> str:
    inputs = {parameter["name"]: parameter["schema"] for parameter in operation["parameters"]}
    required = [parameter["name"] for parameter in operation["parameters"] if parameter["required"]]
    if "requestBody" in operation:
        body = schemas[_name(operation["requestBody"]["content"]["application/json"]["schema"])]
        inputs |= body["properties"]
        required += body["required"]
    who = " or ".join(operation["x-roles"]) + (", in test mode" if operation["x-test-mode"] else "")
    json = operation["responses"]["200"]["content"].get("application/json")
    answer = _type(json["schema"]) if json else "a file"
    return (
        f'<section id="{operation["operationId"]}"><h3>{escape(operation["summary"])}</h3>'
        f'<p class="route"><b>{verb}</b> <code>{escape(path)}</code> <small>{who}</small></p>'
        f"{_prose(operation['description'])}{_fields(inputs, required)}"
        f"<p>Answers with {answer}.</p></section>"
    )


def _fields(properties: dict[str, Schema], required: list[str]) -> str:
    rows = [
        f"<dt><code>{name}</code> <small>{_type(schema)}"
        f"{', required' if name in required else ''}</small></dt>"
        f"<dd>{_prose(schema.get('description', ''))}</dd>"
        for name, schema in properties.items()
    ]
    return f"<dl>{''.join(rows)}</dl>" if rows else ""


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return f'<a href="#{_name(schema)}">{_name(schema)}</a>'
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "items" in schema:
        return f"list of {_type(schema['items'])}"
    if "enum" in schema:
        return " | ".join(schema["enum"])
    if "maxLength" in schema:
        return f"string of up to {schema['maxLength']:,}"
    if "maximum" in schema:
        return f"integer from {schema['minimum']:,} to {schema['maximum']:,}"
    return str(schema.get("type", "JSON"))


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _prose(text: str) -> str:
    marked = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))
    marked = re.sub(rf"\b({_REASON})\b", r"<code>\1</code>", marked)
    return "".join(f"<p>{paragraph}</p>" for paragraph in marked.split("\n\n") if paragraph)
