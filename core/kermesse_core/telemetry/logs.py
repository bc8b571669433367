"""One JSON object a line on standard error, from our code and our libraries alike."""

import logging
import sys

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from kermesse_core.telemetry import tracing

log: structlog.stdlib.BoundLogger = structlog.get_logger("kermesse")

# At debug level these write out headers and frames, and so tokens and hands.
_TALKATIVE = ("websockets", "uvicorn", "nats", "grpc", "asyncio", "psycopg", "redis")


def configure(service: str, level: str) -> None:
    def add_origin(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
        event["service"] = service
        if trace_id := tracing.trace_id():
            event["trace_id"] = trace_id
        return event

    shared: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="time"),
        add_origin,
        structlog.processors.format_exc_info,
    ]
    structlog.configure(
        processors=[
            structlog.stdlib.filter_by_level,
            *shared,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=structlog.processors.JSONRenderer(), foreign_pre_chain=shared
        )
    )
    logging.basicConfig(handlers=[handler], level=level.upper(), force=True)
    logging.captureWarnings(True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)
