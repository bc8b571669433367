"""Who calls the API in its fuzzing, and the real values that get him past "not found"."""

import base64
from collections import defaultdict
from urllib.parse import quote

from kermesse_core.rpc import limits
from kermesse_gateway import contract
from tests.fuzz.target import GAMES
from tests.support.players import PASSWORD

ROUTES = {route.method.descriptor.name: route for route in contract.routes()}
MAX_REMEMBERED = 40
PAYMENTS = b"reference,date,account,gold\np-1,2026-03-02,Anna,5\n"
MAP = "\n".join(
    f"T{cell} @{cell % 3},{cell // 3} {home}"
    for cell, home in enumerate(["HC", "", "HK", "", "", "", "HS", "", "HV"])
)

# What no answer tells.
KNOWN = {
    "game": GAMES,
    "mode": ["bot", "two", "pairs", "easy", "quick", "free", "ranked", "daily", "tutorial"],
    "ruleset": [*GAMES, "town"],
    "service": ["social", "ledger", "matchmaking", "cards", "battle", "campaign"],
    "channel": ["place", "circle", "announcements"],
    "currency": ["silver", "gold", "credits"],
    "cause": ["refund", "goodwill", "correction"],
    "zone": ["Europe/Paris", "Pacific/Apia"],
    "format": ["lines", "csv"],
    "season": ["current", "2026-01"],
    "day": ["today", "2026-03-02"],
    "month": ["2026-03", "2199-12"],
    "first_day": ["2000-01-01"],
    "last_day": ["2199-12-31"],
    "password": [PASSWORD],
    "new_password": [PASSWORD],
    "slot": ["deck", "outfit"],
    "role": ["support", "moderator"],
    "shout": ["hello"],
    "site": ["https://fair.example"],
    "round": [1],
    "amount": [5],
    "gold": [1],
    "advance_ms": [1000],
    "reason": ["A reason"],
    "text": ["HC1 R"],
    "settings": [{"turns": 1}, {"width": 5, "height": 7}],
    "map_file": [base64.b64encode(MAP.encode()).decode()],
    "box": ["inbox", "sent"],
    "heroes": [["HK1"]],
    "questions": [[{"ask": "class", "name": "iop"}]],
    "file": [base64.b64encode(PAYMENTS).decode()],
}
# Where an answer's key is not the field's name.
ALSO = {
    "next_page_token": ["page_token"],
    "legal": ["command"],
    "account_id": ["account", "channel", "accused_id", "subject_id", "member", "target"],
    "match_id": ["reference", "subject_id", "channel"],
    "letter_id": ["reply_to"],
    "line_id": ["subject_id"],
}


class Caller:
    def __init__(self, client):
        self.client = client
        # By field name.
        self.values = defaultdict(list, {name: list(given) for name, given in KNOWN.items()})
        # By operation: the fields of requests that succeeded.
        self.successes = defaultdict(list)

    def remember(self, operation, fields, answer):
        _keep(self.successes[operation], fields)
        self._harvest("", answer)

    def real_fields(self, operation, chance):
        """Those of an earlier success, or else values that were seen under the same names."""
        if self.successes[operation] and chance.random() < 0.6:
            fields = dict(chance.choice(self.successes[operation]))
            is_new = "id" in fields and chance.random() < 0.8
            return fields | ({"id": str(chance.random())} if is_new else {})
        route = ROUTES[operation]
        fields_named = route.method.request.DESCRIPTOR.fields_by_name

        def is_needed(field):
            return field.name in route.path_fields or limits.bounds(field).required

        return {
            field.name: chance.choice(self.values[field.name])
            for field in fields_named.values()
            if self.values[field.name] and (is_needed(field) or chance.random() < 0.5)
        } | ({"id": str(chance.random())} if "id" in fields_named else {})

    async def do(self, operation, /, **fields):
        """A request that must succeed."""
        route, rest = ROUTES[operation], dict(fields)
        path = route.path.format(**{k: quote(str(rest.pop(k))) for k in route.path_fields})
        body, query = (rest, {}) if route.has_body else (None, rest)
        answer = await self.client.request(route.verb, path, body, **query)
        self.remember(operation, fields, answer)
        return answer

    def _harvest(self, key, value):
        if isinstance(value, list):
            for item in value[:5]:
                self._harvest(key, item)
        elif isinstance(value, dict) and key != "legal":
            for inner, item in value.items():
                if inner not in ("view", "records", "ruleset", "schemas", "territories", "rows"):
                    self._harvest(inner, item)
        elif value and len(str(value)) < 200:
            for name in (key, *ALSO.get(key, ())):
                _keep(self.values[name], value)


def _keep(kept, value):
    """The first, which were made on purpose, and the latest."""
    if value not in kept:
        kept.append(value)
        if len(kept) > MAX_REMEMBERED:
            del kept[MAX_REMEMBERED // 2]
