import asyncio
import os
import threading
from contextlib import suppress

import pytest

from kermesse.core.v1 import options_pb2 as options
from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.errors import Problem, Unavailable
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_social.accounts import passwords, sessions
from tests.social.support import PASSWORD, open_town, refused
from tests.support.waiting import eventually

WELCOME = [("welcome", "welcome", "silver", 1000)]


@pytest.fixture(scope="module")
async def town(servers):
    async with open_town(servers) as opened:
        yield opened


async def test_a_new_account_is_signed_in_at_level_1_with_1000_silver(town):
    session = await town.sign_up("Éloïse")
    assert await town.statement(session) == WELCOME
    assert await town.me(session) == pb.Me(
        account_id=session.account_id,
        name="Éloïse",
        roles=[options.ROLE_PLAYER],
        level=1,
        level_to=100,
    )


async def test_sign_in_ignores_case_and_spacing_but_not_spelling(town):
    made = await town.sign_up("Пётр Ильич")
    again = await town.sign_in(" пе\u0308тр  ИЛЬИЧ")
    assert (again.account_id, again.name) == (made.account_id, "Пётр Ильич")
    assert again.token != made.token
    with refused("WRONG_NAME_OR_PASSWORD"):
        await town.sign_in("Петр Ильич")


async def test_a_look_alike_of_a_taken_name_is_taken(town):
    await town.sign_up("Coco")
    for imitation in ("Coco", "COCO", "Сосо", "C0c0", "Co-co"):
        with refused("NAME_TAKEN"):
            await town.sign_up(imitation)


async def test_one_of_several_simultaneous_look_alikes_gets_the_name(town):
    tries = [town.sign_up(name) for name in ("Bill", "bill", "BiII", "Bi11", "Bíll")]
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert [each.reason for each in answers if isinstance(each, Problem)] == ["NAME_TAKEN"] * 4


async def test_a_repeated_sign_up_makes_one_account_and_one_gift(town):
    answers = await asyncio.gather(*(town.sign_up("Twice", id="try-1") for _ in range(3)))
    answers.append(await town.sign_up("Twice", id="try-1"))
    assert len({answer.account_id for answer in answers}) == 1
    assert await town.statement(answers[-1]) == WELCOME
    for name, password, id in [
        ("Twice", "another password", "try-1"),
        ("Twice", PASSWORD, "try-2"),
        ("Twice", PASSWORD, ""),
        ("Tw1ce", PASSWORD, "try-1"),
    ]:
        with refused("NAME_TAKEN"):
            await town.sign_up(name, password, id)


@pytest.mark.parametrize("password", ["", "1234567", "x" * 257])
async def test_a_password_has_8_to_256_characters(town, password):
    with refused("PASSWORD_LENGTH", min=8, max=256):
        await town.sign_up("Shorty", password)


@pytest.mark.parametrize(
    ("name", "password"), [("Spaces", " " * 8), ("Emoji", "😀" * 256), ("Nul", "pass\0word")]
)
async def test_every_character_of_a_password_counts(town, name, password):
    made = await town.sign_up(name, password)
    assert (await town.sign_in(name, password)).account_id == made.account_id
    with refused("WRONG_NAME_OR_PASSWORD"):
        await town.sign_in(name, password[:-1] + "x")


async def test_a_password_works_however_the_keyboard_writes_its_accents(town):
    made = await town.sign_up("Keyboards", "crème brûlée")
    again = await town.sign_in("Keyboards", "cre\u0300me bru\u0302le\u0301e")
    assert again.account_id == made.account_id


async def test_neither_a_password_nor_a_token_is_stored(town):
    session = await town.sign_up("Private")
    ((account, kept),) = await town.sql(
        "SELECT a::text, s::text FROM accounts a JOIN sessions s ON a.id = account_id"
        " WHERE name = 'Private'"
    )
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in account
    assert PASSWORD not in account
    assert session.token not in account + kept


@pytest.mark.parametrize("name", ["Nobody here", "\0", "<>"])
async def test_an_unknown_name_costs_a_hash_like_any_other(town, monkeypatch, name):
    verified = []
    verify = type(passwords._HASHER).verify

    def counting(hasher, hashed, password):
        verified.append(hashed.split("$")[3])
        return verify(hasher, hashed, password)

    monkeypatch.setattr(type(passwords._HASHER), "verify", counting)
    with refused("WRONG_NAME_OR_PASSWORD"):
        await town.sign_in(name)
    assert verified == ["m=19456,t=2,p=1"]


async def test_a_classroom_of_40_signs_up_at_once(town):
    made = await asyncio.gather(*(town.sign_up(f"player{number}") for number in range(1, 41)))
    assert len({session.account_id for session in made}) == 40
    for session in made:
        assert await eventually(lambda session=session: town.statement(session)) == WELCOME


async def test_a_full_queue_says_busy_and_holds_up_nothing_else(servers, monkeypatch):
    release = threading.Event()
    niceness = []
    encoded = passwords._encoded

    def stuck(password):
        niceness.append(os.getpriority(os.PRIO_PROCESS, threading.get_native_id()))
        release.wait(60)
        return encoded(password)

    async with open_town(servers, password_queue=4, database_pool=2) as town:
        early = await town.sign_up("Early")
        monkeypatch.setattr(passwords, "_encoded", stuck)
        waiting = asyncio.gather(*(town.sign_up(f"Queued{number}") for number in range(4)))
        try:
            await eventually(lambda: passwords.WAITING.collect()[0].samples[0].value == 4)
            with refused("BUSY"):
                await town.sign_up("Late")
            assert (await town.me(early)).name == "Early"
        finally:
            release.set()
        assert len(await waiting) == 4
        assert (await town.sign_up("Late")).name == "Late"
    assert min(niceness) > os.getpriority(os.PRIO_PROCESS, 0)


async def test_a_ledger_outage_only_delays_the_starting_silver(servers):
    async with open_town(servers, ledger=False) as town:
        session = await town.sign_up("Patient")
        await town.start(LEDGER)

        async def statement():
            with suppress(Unavailable):
                return await town.statement(session)

        assert await eventually(statement) == WELCOME


async def test_signing_out_ends_that_session_alone(town):
    phone = await town.sign_up("Two devices")
    desktop = await town.sign_in("Two devices")
    await town.accounts(await town.caller(phone)).EndSession(pb.EndSessionRequest())
    assert await town.caller(phone) is None
    assert (await town.caller(desktop)).name == "Two devices"


async def test_a_session_ends_after_30_days_without_use(town):
    session = await town.sign_up("Sleepy")

    async def let_pass(days):
        await town.sql(
            "UPDATE sessions SET used_at = used_at - %s * interval '1 day' WHERE account_id = %s",
            [days, session.account_id],
        )

    for _ in range(2):
        await let_pass(29)
        await sessions.sweep(town.social.backend.db)
        assert await town.caller(session)
    await let_pass(30)
    assert await town.caller(session) is None
    await sessions.sweep(town.social.backend.db)
    assert await town.sql("SELECT FROM sessions WHERE account_id = %s", [session.account_id]) == []


async def test_past_the_cap_the_oldest_sessions_end(town, monkeypatch):
    monkeypatch.setattr(sessions, "MAX_PER_ACCOUNT", 3)
    first = await town.sign_up("Many tabs")
    later = await asyncio.gather(*(town.sign_in("Many tabs") for _ in range(6)))
    assert await town.caller(first) is None
    assert sum([bool(await town.caller(session)) for session in later]) == 3


async def test_a_granted_role_reaches_open_sessions(town):
    session = await town.sign_up("Treasurer")
    for _ in range(2):
        request = pb.GrantRoleRequest(name="treasurer", role=options.ROLE_FINANCE)
        await town.accounts().GrantRole(request)
    assert (await town.caller(session)).roles == [options.ROLE_PLAYER, options.ROLE_FINANCE]
    for role in (options.ROLE_PLAYER, 99):
        with refused("NOT_A_STAFF_ROLE"):
            await town.accounts().GrantRole(pb.GrantRoleRequest(name="Treasurer", role=role))
