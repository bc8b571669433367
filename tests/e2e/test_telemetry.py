import asyncio
import json

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from kermesse_cli.registry import PARTS
from kermesse_sdk.boufbowl import BOUFBOWL
from kermesse_sdk.etherlords import ETHERLORDS
from kermesse_sdk.etherlords.commands import CallOff
from kermesse_sdk.filya import FILYA
from tests.support.players import PASSWORD, play_out
from tests.support.servers import free_port
from tests.support.stack import samples
from tests.support.waiting import eventually


class Collector:
    def __init__(self):
        self.spans = {}

    async def Export(self, request, context):
        for group in request.resource_spans:
            [service] = [
                a.value.string_value for a in group.resource.attributes if a.key == "service.name"
            ]
            for span in (span for scope in group.scope_spans for span in scope.spans):
                self.spans[span.span_id] = (service.removeprefix("kermesse-"), span)
        return trace_service_pb2.ExportTraceServiceResponse()

    def tagged(self, value):
        spans = [span for _, span in self.spans.values()]
        return [s for s in spans if any(tag.value.string_value == value for tag in s.attributes)]

    def children(self, parent):
        spans = self.spans.values()
        return [f"{at}: {span.name}" for at, span in spans if span.parent_span_id == parent.span_id]

    def chains(self):
        """Each span with its ancestors, from the first."""
        for service, span in self.spans.values():
            chain = [f"{service}: {span.name}"]
            while span.parent_span_id in self.spans:
                service, span = self.spans[span.parent_span_id]
                chain.insert(0, f"{service}: {span.name}")
            yield chain


@pytest.fixture(scope="module")
async def stack(module_stack):
    server, collector, port = grpc.aio.server(), Collector(), free_port()
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collector, server)
    server.add_insecure_port(f"127.0.0.1:{port}")
    await server.start()
    env = {
        "KERMESSE_OTLP_ENDPOINT": f"http://127.0.0.1:{port}",
        "KERMESSE_TRACE_RATIO": "1",
        "KERMESSE_LOG_LEVEL": "debug",
    }
    stack = await module_stack(env=env).start()
    stack.collector = collector
    yield stack
    await stack.stop()
    await server.stop(None)


async def test_a_trace_follows_a_move_across_grpc_and_nats(crowd):
    _, matches = await crowd.table("two")
    await play_out(*matches, await (await crowd.player()).play(FILYA, "bot"))
    move = ["gateway: socket command", "cards: Matches/SendCommand"]
    for rest in (
        ["gateway: push"],
        ["cards-worker: job filya.bot_move", "cards: take answer"],
        ["cards: saga pay", "cards: post settlement", "ledger: Books/Post"],
        ["social: event kermesse.core.v1.MatchFinished"],
        ["cards: saga pay", "matchmaking: event kermesse.core.v1.MatchSettled"],
    ):
        await eventually(lambda rest=rest: move + rest in crowd.stack.collector.chains())


async def test_one_trace_holds_a_deals_last_card_and_its_settlement(crowd):
    tables = [(await crowd.table("two"))[1] for _ in range(3)]
    await asyncio.gather(*(play_out(*matches) for matches in tables))
    collector = crowd.stack.collector
    for match_id in (matches[0].match_id for matches in tables):
        [paid] = await eventually(lambda id=match_id: collector.tagged(f"close:{id}"))
        cards = await eventually(
            lambda id=match_id, paid=paid: (
                paid.trace_id in [span.trace_id for span in collector.tagged(id)]
                and collector.tagged(id)
            )
        )
        assert max(cards, key=lambda span: span.start_time_unix_nano).trace_id == paid.trace_id
        await eventually(lambda paid=paid: collector.children(paid) == ["ledger: Books/Post"])


async def test_an_error_reply_its_log_line_and_its_spans_share_a_trace_id(crowd):
    player, stack = await crowd.player(), crowd.stack
    await stack.sql("social", "ALTER TABLE letters RENAME TO lost_letters")
    problem = (await player.http.get("/v1/letters")).json()
    await stack.sql("social", "ALTER TABLE lost_letters RENAME TO letters")
    assert problem["reason"] == "INTERNAL"
    lines = map(json.loads, stack.logs("social").splitlines())
    assert [line["event"] for line in lines if line.get("trace_id") == problem["trace_id"]] == [
        "rpc failed"
    ]

    def failed():
        spans = stack.collector.spans.values()
        return {at for at, s in spans if s.trace_id.hex() == problem["trace_id"] and s.status.code}

    assert await eventually(failed) == {"social"}


async def test_a_trace_follows_a_turn_to_the_simulation_worker_and_back(crowd):
    match = await (await crowd.player()).play(BOUFBOWL, "easy")
    async for state in match.turns():
        if state.view.turn > 1:
            break
        await match.until(lambda latest: latest.view.teams[1].confirmed)
        await match.send(state.legal[0])
    chain = [
        "gateway: socket command",
        "battle: Matches/SendCommand",
        "simulation-worker: job boufbowl.turn",
        "battle: take answer",
    ]
    await eventually(lambda: chain in crowd.stack.collector.chains())


async def test_a_trace_follows_a_new_campaign_to_its_bots_and_back(crowd):
    master = await crowd.player()
    campaign = await master.etherlords.create("Traced", heroes=["HC1"], begin=True)
    chain = [
        "gateway: POST /v1/etherlords/campaigns",
        "campaign: Campaigns/CreateCampaign",
        "campaign-worker: job etherlords.orders",
        "campaign: take answer",
    ]
    await eventually(lambda: chain in crowd.stack.collector.chains())
    await (await master.watch(ETHERLORDS, campaign.match_id)).send(CallOff())


async def test_logs_are_json_and_hold_no_token_or_password_even_at_debug_level(crowd):
    player = await crowd.player()
    await play_out(await player.play(FILYA, "bot"))
    await crowd.socket(player.token)
    assert (await player.http.get(f"/v1/wallet?token={player.token}")).status_code == 400
    for name in (part.name for part in PARTS):
        log = crowd.stack.logs(name)
        assert {json.loads(line)["service"] for line in log.splitlines()} == {name}
        assert player.token not in log and PASSWORD not in log


async def test_metrics_label_routes_by_template_and_stay_off_the_public_port(crowd):
    player = await crowd.player()
    for number in range(3):
        await player.http.get(f"/v1/matches/filya-{number}")
        await player.http.get(f"/v1/nowhere/{number}")
    assert (await player.http.get("/metrics")).status_code == 404

    served = await samples(crowd.stack.inner_url("gateway"), "kermesse_http_seconds_count")
    assert served["404", "GET /v1/matches/{match_id}"] == 3
    assert served["404", "other"] == 4
    called = await samples(crowd.stack.inner_url("cards"), "kermesse_rpc_seconds_count")
    assert called["Matches/GetMatch", "NOT_FOUND"] == 3
