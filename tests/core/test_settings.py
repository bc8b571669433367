"""A wrong setting stops a service at start, and names the variable."""

import errno
import socket
from importlib import import_module
from unittest.mock import Mock

import pytest

from kermesse_cli.registry import PARTS
from kermesse_core.rpc.identity import Identity
from kermesse_core.rulesets import RulesetError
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


def test_spaces_around_the_keys_do_not_break_a_rotation():
    old, new = "o" * 32, "n" * 32
    behind = Identity(Settings(service_keys=f"{old}, {new}\n"), "ledger")
    ahead = Identity(Settings(service_keys=f"{new}, {old}\n"), "cards")
    assert behind.verify(ahead.credentials("ledger")) is None
    assert ahead.verify(behind.credentials("cards")) is None


async def test_a_folder_of_rulesets_that_is_not_there_stops_the_service(servers, tmp_path):
    settings = await servers.installation().settings(LEDGER, rulesets=tmp_path / "typo")
    with pytest.raises(RulesetError, match=r"^KERMESSE_RULESETS: .*typo is not a folder"):
        async with running(LEDGER, settings):
            pass


@pytest.mark.parametrize(
    ("number", "name"), [(errno.EADDRINUSE, "HTTP_PORT"), (errno.EADDRNOTAVAIL, "HTTP_HOST")]
)
async def test_of_a_host_and_its_port_the_wrong_one_is_named(servers, monkeypatch, number, name):
    settings = await servers.installation().settings(GATEWAY)
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=OSError(number, "no")))
    with pytest.raises(SettingError, match=f"^KERMESSE_{name} "):
        async with running(GATEWAY, settings):
            pass
