"""A wrong setting stops a service at start, and names the variable."""

from importlib import import_module

import pytest

from kermesse_cli.registry import PARTS
from kermesse_core.service import read_settings, running
from kermesse_core.settings import SettingError, Settings
from kermesse_gateway.service import SERVICE as GATEWAY
from kermesse_ledger.service import SERVICE as LEDGER
from tests.support.servers import SERVICE_KEY


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SERVICE_KEYS", f"{SERVICE_KEY},hunter2", "at least 32 characters"),
        ("NATS_URL", "nats.example:4222", "nats://HOST:PORT"),
        ("NATS_URL", "nats://me:hunter2/more@nats:4222", "nats://HOST:PORT"),
        ("REDIS_URL", "http://:hunter2@redis", "redis://HOST:PORT"),
        ("DATABASE_URL", "postgres//me:hunter2@db", "malformed"),
        ("OTLP_ENDPOINT", "collector:4317", "http://HOST:PORT"),
        ("DRAIN_SECONDS", "5s", "valid number"),
        ("SERVICES", "{hunter2", "not valid JSON"),
        ("DATABSE_URL", "hunter2", "Is KERMESSE_DATABASE_URL meant?"),
        ("SERVICE_KEY", "hunter2", "Is KERMESSE_SERVICE_KEYS meant?"),
    ],
)
def test_the_error_names_the_variable_and_hides_its_value(monkeypatch, name, value, cause):
    monkeypatch.setenv("KERMESSE_SERVICE_KEYS", SERVICE_KEY)
    monkeypatch.setenv(f"KERMESSE_{name}", value)
    with pytest.raises(SettingError, match=f"^KERMESSE_{name}\\b") as raised:
        read_settings(Settings)
    assert cause in str(raised.value) and "hunter2" not in str(raised.value)


def test_no_service_takes_anothers_variable_for_a_misspelling(monkeypatch):
    kinds = [Settings, *(import_module(part.module).SERVICE.settings for part in PARTS)]
    names = {name for kind in kinds for name in kind.model_fields}
    names |= {"fetch", "cache", "finance_token", "nats_bin", "redis_bin", "conda_channel"}
    monkeypatch.setenv("KERMESSE_SERVICE_KEYS", SERVICE_KEY)
    for kind in kinds:
        with monkeypatch.context() as others:
            for name in names - kind.model_fields.keys():
                others.setenv(f"KERMESSE_{name.upper()}", "1")
            assert isinstance(read_settings(kind), kind)


@pytest.mark.parametrize(
    ("service", "name"), [(LEDGER, "database_url"), (LEDGER, "nats_url"), (GATEWAY, "redis_url")]
)
async def test_a_password_that_its_server_refuses_stops_the_service(servers, service, name):
    site = servers.installation()
    wrong = (await site.settings(service)).required(name).replace("@", "x@")
    with pytest.raises(SettingError, match=f"^KERMESSE_{name.upper()}: .*password"):
        async with running(service, await site.settings(service, **{name: wrong})):
            pass
