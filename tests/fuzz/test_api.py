"""schemathesis over the whole OpenAPI document: no 5xx, and every answer keeps to its schema."""

import asyncio
import json
import os
from collections import Counter, defaultdict
from random import Random

import pytest

from kermesse.core.v1.options_pb2 import ROLE_PLAYER, Role
from kermesse.social.v1.social_pb2 import GrantRoleRequest
from kermesse.social.v1.social_pb2_grpc import AccountsStub
from kermesse_cli.operations.access import settings_of
from kermesse_core.rpc.client import Peers
from tests.fuzz.callers import ROUTES, Caller
from tests.fuzz.furnishing import furnish
from tests.social.office import pass_second_factor
from tests.support.players import gather_crowd
from tests.support.waiting import eventually

SEED = int(os.environ.get("FUZZ_SEED", 1))
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 15))
BARRED = {"TOKEN_REQUIRED", "SESSION_ENDED", "ROLE_REQUIRED", "SECOND_FACTOR_REQUIRED"}
# They can take away what the others need: a session, a role, a name, or all that is in play.
LAST = [
    "ReplaceRuleset",
    "VoidMatch",
    "EndTournament",
    "DecideReport",
    "ImposeSanction",
    "TakeRole",
    "EnrolSecondFactor",
    "PassSecondFactor",
    "ChangeName",
    "ChangePassword",
    "RecoverAccount",
    "RevokeSession",
    "EndSession",
    "DeleteBot",
    "DeleteAccount",
    "MoveClock",
]
MIN_SUCCEEDED = 0.95
# For an operation: how often a new player repeats what was refused to one who has a seat.
MAX_STAND_INS = 20


class Run:
    def __init__(self, crowd, cases):
        self.crowd, self.cases, self.chance = crowd, cases, Random(SEED)
        self.callers = {}
        self.failures = {}
        # By operation: the reasons of its answers, "" for a success.
        self.met = defaultdict(Counter)
        self.statuses = defaultdict(set)

    async def newcomer(self, who):
        if who == "visitor":
            return await self.crowd.client()
        client = await self.crowd.player()
        if who == "staff":
            peers = Peers(settings_of("social", self.crowd.stack.data), "test")
            for role in (role for role in Role.values() if role > ROLE_PLAYER):
                request = GrantRoleRequest(name=client.name, role=role)
                await AccountsStub(peers.channel("social")).GrantRole(request)
            await peers.close()

            async def lacks_only_a_code():
                answer = await client.http.get(ROUTES["ListMembers"].path)
                return answer.json()["reason"] == "SECOND_FACTOR_REQUIRED"

            await eventually(lacks_only_a_code)
            await pass_second_factor(client)
        return client

    async def exercise(self, name, cases, session):
        route = ROUTES[name]
        is_for_staff = min(route.method.access.roles) > ROLE_PLAYER
        for who, caller in self.callers.items():
            is_barred = {"visitor": route.method.needs_caller, "player": is_for_staff}.get(who)
            tries = [(case, self.chance.choice([0, 0.5, 0.8])) for case in cases]
            self.chance.shuffle(tries)
            valid = [case for case in cases if isinstance(case.body, dict) or not route.has_body]
            tries = [(self.chance.choice(valid), share) for share in (1, 0.9) * 6] + tries
            for case, share in tries[:2] if is_barred else tries:
                real = caller.real_fields(name, self.chance)
                case, fields = self.cases.mixed(case, route, real, share, self.chance)
                reason = await asyncio.to_thread(self.send, name, case, fields, caller, session)
                self.met[name][reason] += 1
                if reason == "ALREADY_PLAYING" and self.met[name][reason] <= MAX_STAND_INS:
                    idle = Caller(await self.crowd.player())
                    reason = await asyncio.to_thread(self.send, name, case, fields, idle, session)
                    self.met[name][reason] += 1
                if reason in BARRED and not is_barred:
                    caller.client = await self.newcomer(who)

    def send(self, name, case, fields, caller, session):
        token = caller.client.token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = case.call(self.crowd.stack.url, session, headers, timeout=60)
        is_json = "json" in answer.headers.get("content-type", [""])[0]
        body = answer.json() if is_json else {}
        reason = body.get("reason", "?") if answer.status_code >= 400 else ""
        if reason:
            self.statuses[reason].add(answer.status_code)
        try:
            case.validate_response(answer, checks=self.cases.CHECKS)
        except BaseException as failure:  # schemathesis raises a group that is no `Exception`
            causes = [str(each)[:600] for each in getattr(failure, "exceptions", ())]
            if not causes:
                raise
            self.failures.setdefault((name, answer.status_code), (str(fields)[:600], causes))
        if not reason:
            caller.remember(name, fields, body)
        return reason


def in_order():
    """Reads come again after the writes, and once more after the clock has moved."""

    def with_verbs(*verbs):
        return [name for name, route in ROUTES.items() if route.verb in verbs and name not in LAST]

    reads, writes = with_verbs("GET"), with_verbs("POST", "PUT") + with_verbs("DELETE")
    return [*reads, *writes, *reads, *LAST, *reads]


def errors_logged(stack):
    lines = [line for log in (stack.data / "logs").glob("*.log") for line in log.open()]
    events = [json.loads(line) for line in lines if '"level": "error"' in line]
    return {(e["service"], e["event"], e.get("exception", "")[-700:]) for e in events}


@pytest.mark.long
@pytest.mark.timeout(3600)
async def test_no_request_gets_a_5xx_or_an_answer_outside_its_schema(own_stack):
    import requests

    from tests.fuzz import cases

    stack = await own_stack(env={"KERMESSE_SECOND_FACTOR": "true"}).start()
    async with gather_crowd(stack) as crowd:
        run = Run(crowd, cases)
        for who in ("visitor", "player", "staff"):
            run.callers[who] = Caller(await run.newcomer(who))
        colleague = Caller(await run.newcomer("staff"))
        for who in ("player", "staff"):
            await furnish(run.callers[who], run.callers["staff"], colleague, crowd)
        operations = cases.operations(
            await run.callers["visitor"].client.request("GET", "/openapi.json")
        )
        assert operations.keys() == ROUTES.keys()
        made = {}
        with requests.Session() as session:
            session.trust_env = False
            for name in in_order():
                if name in made:
                    some = run.chance.sample(made[name], min(5, len(made[name])))
                else:
                    generating = asyncio.to_thread(
                        cases.generated, operations[name], SEED, EXAMPLES
                    )
                    some = made[name] = await generating
                await run.exercise(name, some, session)
                print(name, dict(run.met[name]), flush=True)

    succeeded = {name for name in ROUTES if run.met[name][""]}
    succeeded |= {n for c in run.callers.values() for n, done in c.successes.items() if done}
    requests_made = sum(met.total() for met in run.met.values())
    print(f"{requests_made} requests; {len(succeeded)} of {len(ROUTES)} operations succeeded")
    print("Only ever refused:", *sorted(ROUTES.keys() - succeeded))
    assert not (found := [*run.failures.items(), *errors_logged(stack)]), "\n\n".join(
        map(str, found)
    )
    assert not {reason: found for reason, found in run.statuses.items() if len(found) > 1}
    for name in ROUTES:
        of_the_gateway = {reason for reason in run.met[name] if reason.startswith("FIELD_")}
        of_the_gateway |= BARRED | {"WRONG_TYPE", "UNKNOWN_FIELD", "ROUTE_NOT_FOUND"}
        assert run.met[name].keys() - of_the_gateway, f"{name} never reached its handler"
    assert len(succeeded) >= MIN_SUCCEEDED * len(ROUTES)
