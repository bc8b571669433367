"""The second factor, which is on here, and roles, grants and the log."""

import asyncio
import time

import psycopg
import pyotp
import pytest

from kermesse.social.v1.staff_pb2 import ResetSecondFactorRequest
from kermesse.social.v1.staff_pb2_grpc import StaffStub
from kermesse_sdk import Problem
from kermesse_social.service import SERVICE as SOCIAL
from kermesse_social.service import SocialSettings
from tests.social.office import (
    is_served,
    is_signed_out,
    logged,
    open_office,
    pass_second_factor,
    sanction,
)
from tests.support.players import PASSWORD, new_name
from tests.support.problems import refusal
from tests.support.servers import run_sql
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers, second_factor=True) as opened:
        opened.admin = await opened.staff("admin")
        await pass_second_factor(opened.admin)
        yield opened


async def give_code(session, code):
    return await session.request("POST", "/v1/sessions/current/second-factor", {"code": code})


def next_code(authenticator):
    return authenticator.at(int(time.time()) + 30)


async def test_staff_have_no_power_until_they_enrol_and_give_a_code(office):
    assert SocialSettings.model_fields["second_factor"].default is True
    member, player = await office.staff("moderator"), await office.player()
    assert (await member.request("GET", "/v1/me"))["second_factor"] == "enrolment"
    with refusal("NOT_STAFF"):
        await player.request("POST", "/v1/me/second-factor", {"password": PASSWORD})
    with refusal("WRONG_PASSWORD"):
        await member.request("POST", "/v1/me/second-factor", {"password": "not his"})
    enrolment = await member.request("POST", "/v1/me/second-factor", {"password": PASSWORD})
    assert enrolment["qr_code"].startswith("data:image/png;base64,")
    with refusal("SECOND_FACTOR_REQUIRED"):
        await sanction(member, player, "mute")
    await give_code(member, pyotp.TOTP(enrolment["secret"]).now())
    await eventually(lambda: is_served(member, "/v1/staff/reports"))

    thief = await office.sign_in(member.name)
    assert (await thief.request("GET", "/v1/me"))["second_factor"] == "code"
    with refusal("SECOND_FACTOR_REQUIRED"):
        await sanction(thief, player, "mute")
    with refusal("ALREADY_ENROLLED"):
        await thief.request("POST", "/v1/me/second-factor", {"password": PASSWORD})


async def test_no_code_is_accepted_twice(office):
    member = await office.staff("moderator")
    authenticator, spent = await pass_second_factor(member)
    sessions = [await office.sign_in(member.name) for _ in range(2)]
    with refusal("WRONG_CODE"):
        await give_code(sessions[0], spent)
    code = next_code(authenticator)
    outcomes = await asyncio.gather(*(give_code(s, code) for s in sessions), return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Problem)] == ["WRONG_CODE"]


async def test_five_wrong_codes_lock_out_even_the_right_one_for_a_while(office):
    member = await office.staff("moderator")
    authenticator, _ = await pass_second_factor(member)
    session = await office.sign_in(member.name)
    guesses = await asyncio.gather(
        *(give_code(session, "é") for _ in range(7)), return_exceptions=True
    )
    assert sorted(each.reason for each in guesses) == ["CODE_LOCKED"] * 2 + ["WRONG_CODE"] * 5
    with refusal("CODE_LOCKED") as locked:
        await give_code(session, next_code(authenticator))
    assert 30 < locked.value.params["seconds"] <= 60
    await office.sql("UPDATE second_factors SET locked_until = locked_until - interval '1 minute'")
    assert (await give_code(session, next_code(authenticator)))["second_factor"] == ""


async def test_a_pass_lasts_12_hours_and_an_operator_can_reset_the_factor(office):
    member = await office.staff("moderator")
    await pass_second_factor(member)
    await office.sql(
        "UPDATE sessions SET passed_until = passed_until - interval '12 hours'"
        " WHERE account_id = %s",
        [member.account_id],
    )
    afresh = await office.other.http(member.token)
    assert (await afresh.get("/v1/staff/log")).json()["reason"] == "SECOND_FACTOR_REQUIRED"
    reset = ResetSecondFactorRequest(name=member.name)
    await StaffStub(office.peers.channel("social")).ResetSecondFactor(reset)
    await eventually(lambda: is_signed_out(member))
    again = await office.sign_in(member.name)
    assert (await again.request("GET", "/v1/me"))["second_factor"] == "enrolment"


async def test_an_admin_gives_and_takes_roles_but_makes_no_admin(office):
    player = await office.player()
    roles = f"/v1/staff/members/{player.account_id}/roles"
    for _ in range(2):
        members = (await office.admin.request("PUT", f"{roles}/finance"))["members"]
    assert [m["roles"] for m in members if m["person"]["name"] == player.name] == [["finance"]]
    await pass_second_factor(player)
    await office.admin.request("DELETE", f"{roles}/finance")

    async def has_lost_it():
        return not await is_served(player, "/v1/staff/log")

    await eventually(has_lost_it)
    bot = await player.create_bot(new_name())
    for reason, verb, account_id, role in [
        ("OPERATOR_ONLY", "PUT", player.account_id, "admin"),
        ("OPERATOR_ONLY", "DELETE", office.admin.account_id, "admin"),
        ("NOT_A_STAFF_ROLE", "PUT", player.account_id, "guest"),
        ("NOT_FOR_BOTS", "PUT", bot.account_id, "finance"),
        ("ACCOUNT_NOT_FOUND", "PUT", "nobody", "finance"),
    ]:
        with refusal(reason):
            await office.admin.request(verb, f"/v1/staff/members/{account_id}/roles/{role}")
    acts = await logged(office.admin, 3, target=player.name)
    assert [(act["action"], act["member_name"]) for act in acts] == [
        ("grant_role", office.admin.name),
        ("enrol_second_factor", player.name),
        ("revoke_role", office.admin.name),
    ]


async def test_a_password_alone_cannot_take_over_or_delete_an_enrolled_member(office):
    member = await office.staff("moderator")
    await pass_second_factor(member)
    thief = await office.sign_in(member.name)
    for verb, route, body in (
        ("PUT", "name", {"name": new_name()}),
        ("PUT", "password", {"new_password": "the thief's own"}),
        ("POST", "recovery-codes", {}),
        ("POST", "deletion", {}),
    ):
        with refusal("SECOND_FACTOR_REQUIRED"):
            await thief.request(verb, f"/v1/me/{route}", body | {"password": PASSWORD})
    await member.request("POST", "/v1/me/recovery-codes", {"password": PASSWORD})


async def test_a_grant_s_reference_is_paid_once_and_logged_once(office):
    clerk = await office.staff("finance")
    await pass_second_factor(clerk)
    payee, other = await office.players(2)
    grant = {"account_id": payee.account_id, "currency": "gold", "amount": 7, "reference": "pay-1"}
    await asyncio.gather(*(clerk.request("POST", "/v1/staff/books/grants", grant) for _ in "123"))
    with refusal("REFERENCE_USED"):
        await clerk.request(
            "POST", "/v1/staff/books/grants", grant | {"account_id": other.account_id}
        )
    assert (
        await clerk.request("POST", "/v1/staff/books/grants", grant | {"reference": "pay-2"}) == {}
    )
    assert [(await each.wallet()).balances.gold for each in (payee, other)] == [14, 0]
    acts = await logged(office.admin, 2, action="grant")
    assert [(act["service"], act["detail"]["reference"]) for act in acts] == [
        ("ledger", "pay-1"),
        ("ledger", "pay-2"),
    ]
    assert {act["member_name"] for act in await logged(clerk, 3)} == {clerk.name}


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE staff_log SET action = ''",
        "DELETE FROM staff_log",
        "TRUNCATE staff_log",
        "DROP TABLE staff_log",
    ],
)
async def test_the_database_lets_social_only_add_to_the_log(office, statement):
    url = await office.site.schema("social", SOCIAL.migrations)
    assert await eventually(lambda: run_sql(url, "social", "SELECT FROM staff_log", None))
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        await run_sql(url, "social", statement, None)
