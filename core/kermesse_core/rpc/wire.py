"""How problems, callers and connection settings cross gRPC."""

from typing import TypeVar

import grpc
import msgspec
from google.protobuf import any_pb2
from google.rpc import status_pb2  # type: ignore[import-untyped]

from kermesse.core.v1 import link_pb2
from kermesse_core.errors import Problem, Unavailable, problem_of

CALLER_KEY = "kermesse-caller-bin"
DETAILS_KEY = "grpc-status-details-bin"
MAX_CONNECTION_AGE_SECONDS = 120
# A download's deadline, and how long its reader may leave one part untaken.
DOWNLOAD_SECONDS = 3600
STALL_SECONDS = 60
# gRPC ends a call, or a whole stream, that is sent more than these. Its defaults are 4 MiB, and
# 8 KiB for the metadata in which a refusal travels.
MAX_MESSAGE_BYTES = 32 * 1024 * 1024
MAX_METADATA_BYTES = 256 * 1024
_BATCH_BYTES = 1024 * 1024

Carried = TypeVar("Carried", link_pb2.Call, link_pb2.Answer)

_SHARED = [
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.max_metadata_size", MAX_METADATA_BYTES),
    ("grpc.keepalive_time_ms", 5000),
    ("grpc.keepalive_timeout_ms", 3000),
    ("grpc.http2.ping_timeout_ms", 3000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.max_pings_without_data", 0),
]
SERVER_OPTIONS = [
    *_SHARED,
    ("grpc.so_reuseport", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 1000),
    # Clients resolve the name again when a connection ends, and so find new replicas.
    ("grpc.max_connection_age_ms", MAX_CONNECTION_AGE_SECONDS * 1000),
    ("grpc.max_connection_age_grace_ms", DOWNLOAD_SECONDS * 1000),
]
CHANNEL_OPTIONS = [
    *_SHARED,
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 2000),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.enable_http_proxy", 0),
]


def take_batch(waiting: list[Carried]) -> list[Carried]:
    """Removes from the list as many as should share one message of a stream."""
    count = size = 0
    for each in waiting:
        size += each.ByteSize()
        if count and size > _BATCH_BYTES:
            break
        count += 1
    batch, waiting[:count] = waiting[:count], []
    return batch


def pack(problem: Problem) -> link_pb2.Problem:
    params = msgspec.json.encode(problem.params)
    return link_pb2.Problem(code=problem.code, reason=problem.reason, params=params)


def unpack(problem: link_pb2.Problem) -> Problem:
    if problem.reason == "SERVICE_NOT_RECOGNISED":
        # Our own keys are at fault: never the player's session, nor a saga's last word.
        return Unavailable("UNAVAILABLE", cause=problem.reason)
    return problem_of(problem.code, problem.reason, msgspec.json.decode(problem.params))


def status_details(problem: Problem) -> bytes:
    detail = any_pb2.Any()
    detail.Pack(pack(problem))
    status = status_pb2.Status(code=problem.code, message=problem.reason, details=[detail])
    return bytes(status.SerializeToString())


def problem_in(error: grpc.aio.AioRpcError, service: str) -> Problem:
    """The refusal that a failed call carries. Any other failure is an outage."""
    details = (error.trailing_metadata() or grpc.aio.Metadata()).get(DETAILS_KEY)
    if not isinstance(details, bytes):
        return Unavailable("UNAVAILABLE", service=service)
    problem = link_pb2.Problem()
    status_pb2.Status.FromString(details).details[0].Unpack(problem)
    return unpack(problem)
