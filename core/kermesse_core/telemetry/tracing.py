"""Traces. Every request has a trace id for logs and problems; only sampled ones make spans.

The context is a W3C `traceparent` string, which is also how it is stored and sent, so an
unsampled request never touches the OpenTelemetry SDK.
"""

import random
from collections.abc import Callable
from contextvars import ContextVar
from types import TracebackType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opentelemetry.trace import Span as SdkSpan
    from opentelemetry.trace import Tracer

_current: ContextVar[str] = ContextVar("traceparent", default="")
_sampled: ContextVar["SdkSpan | None"] = ContextVar("span", default=None)
_tracer: "Tracer | None" = None
_ratio = 0.0


def configure(service: str, endpoint: str, ratio: float) -> Callable[[], None]:
    """Starts exporting if there is a collector. Returns what flushes and stops it."""
    global _tracer, _ratio
    if not endpoint:
        return lambda: None

    from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider(resource=Resource.create({"service.name": f"kermesse-{service}"}))
    exporter = OTLPSpanExporter(endpoint, timeout=3)
    provider.add_span_processor(BatchSpanProcessor(exporter, schedule_delay_millis=1000))
    _tracer, _ratio = provider.get_tracer("kermesse"), ratio
    return provider.shutdown


def traceparent() -> str:
    return _current.get()


def trace_id() -> str:
    return _current.get()[3:35]


def is_sampled(parent: str) -> bool:
    return parent.endswith("-01")


def tag(name: str, value: str) -> None:
    """Lets the present span be searched for. Never give it anything that a player may not see."""
    if span := _sampled.get():
        span.set_attribute(name, value)


class Span:
    """Continues the trace of `parent`, or begins one when that is empty."""

    __slots__ = ("_name", "_outer", "_parent", "_span", "_token")

    def __init__(self, name: str, parent: str = "") -> None:
        self._name = name
        self._parent = parent
        self._span: SdkSpan | None = None

    def __enter__(self) -> None:
        context = self._parent
        if _tracer and (is_sampled(context) if context else random.random() < _ratio):
            self._span = _start(_tracer, self._name, context)
            self._outer = _sampled.set(self._span)
            ids = self._span.get_span_context()
            context = f"00-{ids.trace_id:032x}-{ids.span_id:016x}-01"
        elif not context:
            context = f"00-{random.getrandbits(128):032x}-{random.getrandbits(64):016x}-00"
        self._token = _current.set(context)

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        _current.reset(self._token)
        if self._span is not None:
            _sampled.reset(self._outer)
            if kind is not None:
                _fail(self._span, getattr(error, "reason", kind.__name__))
            self._span.end()


def _fail(span: "SdkSpan", reason: str) -> None:
    from opentelemetry.trace import StatusCode

    span.set_attribute("error.type", reason)
    span.set_status(StatusCode.ERROR)


def _start(tracer: "Tracer", name: str, parent: str) -> "SdkSpan":
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    return tracer.start_span(name, TraceContextTextMapPropagator().extract({"traceparent": parent}))
