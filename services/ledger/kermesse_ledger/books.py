"""The locked part of the books, in memory, as one batch changes it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from kermesse_ledger.orders import CLOSINGS, ESCROW, PLAYER, Line, Order
from kermesse_ledger.rows import Changes, Entry, Locked, Original, Posting, Shortfall, Stake

# One escrow's stakes, by account and currency.
Stakes = Counter[tuple[str, str]]


class Books:
    def __init__(self, locked: Locked, reversed_keys: Iterable[str], now: int) -> None:
        self.accounts = {account.name: account for account in locked.accounts}
        self.quotas = {quota.name: quota for quota in locked.quotas}
        self.decided = {entry.key: entry for entry in locked.decided}
        self.originals = {original.entry.key: original for original in locked.originals}
        self.stakes: defaultdict[str, Stakes] = defaultdict(Counter)
        for stake in locked.stakes:
            self.stakes[stake.escrow][stake.account, stake.currency] = stake.amount
        self.silver_staked = {
            stake.account for stake in locked.stakes if stake.currency == "silver"
        }
        self._reversed_keys = set(reversed_keys)
        # Replicas' clocks differ, and a past balance needs each account's times in order.
        self._now = max([now, *(account.moved_at for account in locked.accounts)])
        self._ids = iter(sorted(locked.ids))
        self._entries: list[Entry] = []
        self._postings: list[Posting] = []
        self._escrows: set[str] = set()

    def unlocked_accounts(self) -> set[str]:
        """Those that a refund or a reversal turned out to need: only the books name them."""
        needed = {
            account
            for escrow, stakes in self.stakes.items()
            if escrow in self.accounts
            for account, _ in stakes
        }
        needed.update(
            posting.account for original in self.originals.values() for posting in original.postings
        )
        return needed - self.accounts.keys()

    def refuse(self, order: Order, refusal: str, shortfalls: Sequence[Shortfall]) -> Entry:
        entry = Entry(
            next(self._ids),
            self._now,
            order.key,
            order.digest,
            order.kind,
            closes=False,
            reference=order.reference or None,
            author=order.author or None,
            refusal=refusal,
            shortfalls=tuple(shortfalls) or None,
        )
        return self._add(entry)

    def post(self, order: Order, lines: Sequence[Line]) -> Entry:
        original = self.originals[order.reverses] if order.reverses else None
        entry = Entry(
            next(self._ids),
            self._now,
            order.key,
            order.digest,
            order.kind,
            closes=order.action in CLOSINGS,
            reference=order.reference or (original.entry.reference if original else None),
            author=order.author or None,
            quota=order.quota.name if order.quota else None,
            reverses=original.entry.id if original else None,
        )
        postings = [self._move(entry.id, number, line) for number, line in enumerate(lines)]
        self._postings += postings
        if entry.closes:
            self._close(order.escrow)
        elif order.action or original:
            self._restake(lines)
        if order.quota:
            self.quotas[order.quota.name].used += 1
        if original:
            original.reversed = True
        if order.key in self._reversed_keys:
            self.originals[order.key] = Original(entry, postings)
        return self._add(entry)

    def changes(self) -> Changes:
        moved = {posting.account for posting in self._postings} | self._escrows
        return Changes(
            self._entries,
            self._postings,
            accounts=[self.accounts[name] for name in moved],
            quotas=[self.quotas[name] for name in {e.quota for e in self._entries} if name],
            escrows=list(self._escrows),
            stakes=[
                Stake(escrow, account, currency, amount)
                for escrow in self._escrows
                for (account, currency), amount in self.stakes[escrow].items()
            ],
        )

    def _add(self, entry: Entry) -> Entry:
        self._entries.append(entry)
        self.decided[entry.key] = entry
        return entry

    def _move(self, entry_id: int, number: int, line: Line) -> Posting:
        account = self.accounts[line.account]
        balance = account.balance(line.currency) + line.amount
        setattr(account, line.currency, balance)
        account.moved_at = self._now
        return Posting(
            entry_id,
            number,
            line.account,
            line.currency,
            line.amount,
            balance,
            line.reason,
            line.allow_debt,
            self._now,
        )

    def _close(self, escrow: str) -> None:
        self.accounts[escrow].closed = True
        self._set_stakes(escrow, Counter())

    def _restake(self, lines: Sequence[Line]) -> None:
        """Follows a stake into its escrow, or a reversed one out of it."""
        for escrow in {line.account for line in lines if line.account.startswith(ESCROW)}:
            stakes = self.stakes[escrow].copy()
            for line in lines:
                if line.account != escrow:
                    stakes[line.account, line.currency] -= line.amount
            self._set_stakes(escrow, +stakes)

    def _set_stakes(self, escrow: str, stakes: Stakes) -> None:
        self.silver_staked -= _silver_stakers(self.stakes[escrow])
        self.silver_staked |= _silver_stakers(stakes)
        self.stakes[escrow] = stakes
        self._escrows.add(escrow)


def _silver_stakers(stakes: Stakes) -> set[str]:
    return {name for name, currency in stakes if currency == "silver" and name.startswith(PLAYER)}
