"""On a stack's PYTHONPATH, takes out all metrics and tracing, which no setting can."""

from contextlib import nullcontext

import prometheus_client

from kermesse_core.telemetry import pulse, tracing, vitals


def _nothing(*_: object, **__: object) -> None:
    pass


_NO_SPAN = nullcontext()
for _owner, _name, _stand_in in (
    (prometheus_client.metrics.MetricWrapperBase, "labels", lambda self, *_: self),
    (prometheus_client.Histogram, "observe", _nothing),
    (prometheus_client.Counter, "inc", _nothing),
    (prometheus_client.Gauge, "set", _nothing),
    (prometheus_client.Gauge, "set_function", _nothing),
    (vitals.Vitals, "watch", _nothing),
    (pulse.Heart, "__init__", _nothing),
    (pulse.Heart, "stop", _nothing),
    (tracing, "Span", lambda *_: _NO_SPAN),
    (tracing, "configure", lambda *_: _nothing),
):
    assert hasattr(_owner, _name)
    setattr(_owner, _name, _stand_in)
