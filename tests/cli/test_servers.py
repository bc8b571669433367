import asyncio

import nats
import psycopg
import pytest
import redis
from psycopg.errors import InsufficientPrivilege

from kermesse_cli.registry import OWNER_ROLE


def without_password(url):
    scheme, _, rest = url.partition("://")
    credentials, _, address = rest.partition("@")
    return f"{scheme}://{credentials.partition(':')[0]}:wrong@{address}"


async def test_postgres_needs_its_password(servers):
    url = await servers.installation().schema("social", ["kermesse_core"])
    psycopg.connect(url).close()
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(without_password(url))
    with pytest.raises(psycopg.OperationalError, match="no password supplied"):
        psycopg.connect(host="127.0.0.1", port=servers.ports["postgres"], user="postgres")


def test_redis_needs_its_password(servers):
    with redis.Redis.from_url(servers.urls.redis) as client:
        assert client.ping()
    with redis.Redis(port=servers.ports["redis"]) as client, pytest.raises(redis.RedisError) as no:
        client.ping()
    assert "auth" in str(no.value).lower()


async def test_nats_needs_its_password(servers):
    await (await nats.connect(servers.urls.nats)).close()
    reader, writer = await asyncio.open_connection("127.0.0.1", servers.ports["nats"])
    await reader.readline()
    writer.write(b"CONNECT {}\r\nPING\r\n")
    assert b"Authorization Violation" in await reader.readline()
    writer.close()


async def test_commits_are_durable(servers):
    site = servers.installation()
    await site.schema("social", ["kermesse_core"])
    for setting in ("fsync", "synchronous_commit", "full_page_writes"):
        assert await site.sql("social", f"SHOW {setting}") == [("on",)]


async def test_a_service_cannot_read_another_s_schema_or_change_its_own(servers):
    site = servers.installation()
    url = await site.schema("social", ["kermesse_core"])
    await site.schema("ledger", ["kermesse_core"])
    with psycopg.connect(url, autocommit=True) as social:
        assert social.execute("SELECT offset_ms FROM social.clock").fetchall() == [(0,)]
        for statement in ("SELECT * FROM ledger.clock", "DROP TABLE social.clock"):
            with pytest.raises(InsufficientPrivilege):
                social.execute(statement)
    powers = "SELECT rolsuper, rolcreaterole FROM pg_roles WHERE rolname = %s"
    assert await site.sql("social", powers, [OWNER_ROLE]) == [(False, False)]


async def test_postgres_comes_back_from_a_crash_with_what_was_committed(servers):
    site = servers.installation()
    await site.schema("social", ["kermesse_core"])
    await site.sql("social", "UPDATE clock SET offset_ms = 7")
    before = servers.pid("postgres")
    await servers.restart("postgres")
    assert servers.pid("postgres") != before
    assert await site.sql("social", "SELECT offset_ms FROM clock") == [(7,)]
