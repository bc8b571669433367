"""The gateway's own parsers, with no network: behind them, every service says yes."""

import asyncio
import json
import re
from types import SimpleNamespace
from unittest.mock import Mock

import uvicorn
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from kermesse.core.v1.files_pb2 import FilePart
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_ADMIN
from kermesse_core.background import Background
from kermesse_core.matches.naming import game_of, push_subject
from kermesse_core.rpc import protojson
from kermesse_gateway import contract, parsing
from kermesse_gateway.http import app, server
from kermesse_gateway.http.api import Api
from kermesse_gateway.rates import Rates
from kermesse_gateway.settings import GatewaySettings
from kermesse_gateway.sockets.client import Client
from tests.fuzz.refusals import or_refused
from tests.fuzz.target import Target, encoded

SETTINGS = GatewaySettings(service_keys="k" * 32, test_mode=True, trusted_proxies=["127.0.0.0/8"])


class Transport(asyncio.Transport):
    def __init__(self):
        super().__init__({"peername": ("127.0.0.1", 1), "sockname": ("127.0.0.1", 2)})
        self.written, self.closed = b"", False

    def write(self, data):
        self.written += data

    def close(self):
        self.closed = True

    def is_closing(self):
        return self.closed

    def get_write_buffer_size(self):
        return 0

    def ignore(self, *_):
        pass

    write_eof = abort = pause_reading = resume_reading = set_protocol = ignore


class Behind:
    """The door, the services and the hub."""

    settings = SETTINGS
    rates = Rates(SETTINGS, Mock())

    def __init__(self):
        self.door = self.services = self
        self.background = Background()

    async def admit(self, token, address):
        return Caller(account_id="anna", roles=[ROLE_ADMIN])

    async def call(self, method, request, caller):
        request.SerializeToString()
        return method.response()

    async def download(self, method, request, caller):
        yield FilePart(name="books.csv", media_type="text/csv")

    def awaited(self):
        return []

    def host_of(self, match_id):
        return game_of(match_id)

    async def watch(self, client, match_id):
        if game_of(match_id):
            assert re.fullmatch(r"\w+\.[\w-]+", push_subject(match_id), re.ASCII)

    def agree(self, *_):
        return True

    arrive = leave = sign_in = unwatch = agree


def _conversation(talk):
    loop = asyncio.new_event_loop()

    async def converse(data):
        transport = Transport()
        protocol = talk(transport, data)
        for _ in range(20):
            await asyncio.sleep(0)
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        protocol.connection_lost(None)
        await asyncio.gather(*tasks)
        assert b'"reason":"INTERNAL"' not in transport.written
        return bool(transport.written) and b'"trace_id":' not in transport.written

    return lambda data: loop.run_until_complete(converse(data))


def frames():
    opener = ClientProtocol(parse_uri("ws://127.0.0.1/v1/stream"))
    handshake = opener.connect().serialize()

    def talk(transport, data):
        """Each line is a frame, but after a `!` the bytes go as they are."""
        client = Client(Behind(), server_state=SimpleNamespace(connections=set()))
        client.connection_made(transport)
        lines, _, raw = data.partition(b"!")
        if not data.startswith(b"!"):
            client.data_received(handshake)
        for line in lines.splitlines():
            client.data_received(Frame(Opcode.TEXT, line).serialize(mask=True))
        client.data_received(raw)
        return client

    hello = b'{"type": "hello", "token": "t"}\n'
    watch = b'{"type": "watch", "ref": 1, "match_id": "filya-abc"}'
    seeds = [
        hello + watch + b'\n{"type": "unwatch", "match_id": "filya-abc"}',
        hello + b'{"type": "command", "ref": 2, "match_id": "filya-a", "id": "1", "at_once": true,'
        b' "command": {"type": "play", "card": "QC", "move": [1.5]}}',
        # In two fragments with a ping between them, under a mask of zeros, and then a close.
        hello
        + b"!\x01\x89\0\0\0\0%b\x89\x80\0\0\0\0" % watch[:9]
        + b"\x80%c\0\0\0\0%b\x88\x82\0\0\0\0\x03\xe8" % (0x80 + len(watch) - 9, watch[9:]),
        b"!" + handshake[:-2] + b"Authorization: Bearer t\r\nX-Forwarded-For: ::1\r\n\r\n",
    ]
    broken = b"\xff" * 20
    findings = [
        b"!" + handshake.replace(b"/v1/stream", path) + broken for path in (b"/", b"/v1/stream")
    ]
    return Target(_conversation(talk), seeds, findings=findings, max_bytes=20_000)


def _example(descriptor, but=()):
    def value(field):
        if protojson.is_json(field):
            return {"a": [1]}
        if field.message_type:
            return _example(field.message_type)
        if field.enum_type:
            return protojson.enum_names(field.enum_type)[1]
        if span := protojson.limits.bounds(field, of_item=field.is_repeated).range:
            return min(max(span[0], 1), span[1])
        return {field.TYPE_BOOL: True, field.TYPE_BYTES: "VDE="}.get(field.type, "a")

    fields = [field for field in descriptor.fields if field.name not in but]
    return {field.name: [value(field)] if field.is_repeated else value(field) for field in fields}


def http():
    process = SimpleNamespace(
        draining=False, settings=SETTINGS, bus=SimpleNamespace(connected=True)
    )
    application = app.create(Api(Behind(), Behind(), test_mode=True), process)
    config = uvicorn.Config(application, ws=None, lifespan="off", log_config=None)
    config.access_log = config.proxy_headers = False
    config.load()

    def talk(transport, data):
        protocol = server._BoundedHttp(config, uvicorn.server.ServerState(), {})
        protocol.connection_made(transport)
        protocol.data_received(data)
        return protocol

    head = "HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer t\r\nX-Forwarded-For: ::1, 127.0.0.2\r\n"
    seeds = encoded(
        f"GET /v1/matches/filya-%D1%8F {head}\r\n",
        f'GET /filya {head}Accept-Encoding: gzip\r\nIf-None-Match: W/"1"\r\n\r\n'
        f"GET /readyz {head}\r\n",
        f"POST /v1/sessions {head}Transfer-Encoding: chunked\r\n\r\n"
        '1d\r\n{"name":"Zoe","password":"p"}\r\n0\r\n\r\n',
    )
    for route in contract.routes()[::8]:
        values = _example(route.method.request.DESCRIPTOR)
        path = route.path.format(**{name: values.pop(name) for name in route.path_fields})
        body = json.dumps(values) if route.has_body else ""
        query = "&".join(f"{name}={str(value).lower()}" for name, value in values.items())
        path += "" if body else f"?{query}"
        seeds += encoded(f"{route.verb} {path} {head}Content-Length: {len(body)}\r\n\r\n{body}")
    words = {word for route in contract.routes() for word in re.findall(r"\w+", route.path)}
    return Target(_conversation(talk), seeds, [*sorted(words), "HEAD", "OPTIONS", "CONNECT"])


def bodies():
    methods = [route.method for route in contract.routes() if route.has_body]

    @or_refused
    def run(data):
        """An input is the route's number and the body."""
        number, _, body = data.partition(b" ")
        method = methods[int(number[:9]) % len(methods) if number.isdigit() else 0]
        request = protojson.build(method.request, parsing.json_object(body))
        method.check_limits(request)
        assert method.request.FromString(request.SerializeToString()) == request

    seeds = [
        b"%d %b" % (number, json.dumps(_example(method.request.DESCRIPTOR)).encode())
        for number, method in enumerate(methods)
    ]
    return Target(run, seeds, max_bytes=16 * 1024)


TARGETS = {"frames": frames, "http": http, "bodies": bodies}
