"""The ledger's rules, as plainly as they can be written, and random entries to try them on."""

from collections import Counter

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.ledger import refund
from tests.ledger.support import BURN, MINT, posting, settle, stake, transfer


class Model:
    """Silver only. Every answer is worked out afresh from the entries posted so far."""

    def __init__(self):
        self.answers = {}
        self.posted = {}

    def balance(self, account):
        return sum(gains[account] for _, gains in self.posted.values())

    def stakes(self, escrow):
        if f"close:{escrow.removeprefix('escrow:')}" in self.posted:
            return {}
        paid = Counter()
        for _, gains in self.posted.values():
            if gains[escrow]:
                paid.subtract(gains)
        return +paid

    def post(self, entry):
        if entry.key not in self.answers:
            self.answers[entry.key] = entry, self._decide(entry)
        first, refusal = self.answers[entry.key]
        return refusal if first == entry else "KEY_REUSED"

    def _decide(self, entry):
        gains, on_credit = Counter(), Counter()
        for line in entry.postings:
            gains[line.account] += line.amount
            on_credit[line.account] -= line.amount * line.allow_debt
        escrow, reference = f"escrow:{entry.reference}", entry.reference

        if entry.reverses:
            if entry.reverses not in self.posted:
                return "ENTRY_NOT_FOUND"
            if any(other.reverses == entry.reverses for other, _ in self.posted.values()):
                return "ALREADY_REVERSED"
            original, original_gains = self.posted[entry.reverses]
            if original.reverses:
                return "NOT_REVERSIBLE"
            gains.subtract(original_gains)
            reference = original.reference
        if f"close:{reference}" in self.posted:
            return "ESCROW_CLOSED"
        if entry.escrow == pb.ESCROW_ACTION_REFUND:
            gains.update({**self.stakes(escrow), escrow: -self.balance(escrow)})
        if entry.escrow == pb.ESCROW_ACTION_SETTLE and self.balance(escrow) + gains[escrow]:
            return "ESCROW_NOT_EMPTIED"
        if entry.quota.name and self._is_over_quota(entry):
            return "QUOTA_REACHED"

        for account, gain in gains.items():
            if not account.startswith("player:") or gain >= 0:
                continue
            balance = self.balance(account)
            if entry.escrow == pb.ESCROW_ACTION_STAKE:
                escrows = {f"escrow:{other.reference}" for other, _ in self.posted.values()}
                if any(account in self.stakes(each) for each in escrows):
                    return "ALREADY_STAKED"
                if balance < 0:
                    return "IN_DEBT"
            if -gain - on_credit[account] > max(balance, 0):
                return "INSUFFICIENT_FUNDS"
        self.posted[entry.key] = entry, gains
        return ""

    def _is_over_quota(self, entry):
        used = sum(other.quota.name == entry.quota.name for other, _ in self.posted.values())
        poor = self.balance(entry.postings[1].account) < entry.quota.waived_below
        return used >= entry.quota.limit and not poor


def random_entry(chance, players, earlier, world):
    """Few players, matches and keys, so that entries keep meeting. `world` prefixes its names."""
    one, other = chance.sample(players, 2)
    match = f"{world}-match-{len(earlier) // 15 + chance.randrange(2)}"
    key, amount = f"{world}-{len(earlier)}", chance.choice([25, 100, 300])
    named = chance.choice(earlier) if earlier else transfer(MINT, one, 1, key=key)
    quota = pb.Quota(name=f"{world}-{one}", limit=2, waived_below=100)
    choices = [
        (3, transfer(MINT, one, amount, key=key)),
        (2, transfer(MINT, one, 25, key=key, quota=quota)),
        (2, transfer(one, other, amount, key=key)),
        (1, transfer(one, BURN, amount, key=key, debt=True)),
        (5, stake(match, [one, other], key=key)),
        (1, settle(match, 200, posting(one, -amount, debt=True), posting(other, 200 + amount))),
        (2, refund(match)),
        (2, pb.Entry(key=key, kind="reversal", reverses=named.key)),
        (2, named),
    ]
    weights, entries = zip(*choices, strict=True)
    return chance.choices(entries, weights)[0]


def random_entries(chance, world, count):
    players = [f"{world}-player-{number}" for number in range(6)]
    entries = []
    for _ in range(count):
        entries.append(random_entry(chance, players, entries, world))
    return players, entries
