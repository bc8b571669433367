"""A Filya table for tests, with no runtime around it."""

import msgspec
from msgspec.structs import replace

from kermesse_cards.filya.commands import Play
from kermesse_cards.filya.game import FILYA, Filya
from kermesse_cards.filya.rules.tricks import legal_cards
from kermesse_core import rulesets
from kermesse_core.matches.game import Actor, Expired, JobDone, Seat, Setup

RULES = rulesets.load("filya", FILYA.ruleset, FILYA.built_in_ruleset, None)
GAME = Filya(RULES)
NOON = 1_800_003_600_000  # 2027-01-15, 12:00 in Moscow
# With hearts trumps, the first hand takes no trick from the second.
NO_TRUMPS = "AS KS QS TS 9S 8S 7S 6S 6C"
TRUMPS = "QC 6H JC JS JH JD AH KH QH"


def cards(text):
    return tuple(text.split())


def setup_for(mode, dealer=None, *, vips=(), house=()):
    [found] = [each for each in GAME.modes() if each.name == mode]
    people = [
        Seat() if seat in house else Seat(f"account-{seat}", f"Player {seat}", vip=seat in vips)
        for seat in range(found.players)
    ]
    carry = b"" if dealer is None else msgspec.json.encode({"dealer": dealer})
    return Setup(mode, (*people, *[Seat()] * found.bots), carry)


class Table:
    """Seat 0 leads unless a dealer is named. `hands` replaces the shuffle, with hearts trumps."""

    def __init__(
        self, mode="two", *, dealer=-1, hands=(), seed=b"seed", now=NOON, game=GAME, **seats
    ):
        self.game, self.now = game, now
        dealer %= len(setup_for(mode).seats)
        self.step = game.start(setup_for(mode, dealer, **seats), seed, now)
        if hands:
            chairs = zip(self.deal.chairs, hands, strict=True)
            stacked = tuple(replace(chair, hand=cards(hand)) for chair, hand in chairs)
            self.step = replace(self.step, state=replace(self.deal, chairs=stacked, trump="H"))

    @property
    def deal(self):
        return self.step.state

    @property
    def records(self):
        return [record.body for record in self.step.records]

    def view(self, seat=None):
        return self.game.view(self.deal, Actor(seat))

    def legal(self, seat):
        return list(self.game.legal(self.deal, Actor(seat)))

    def jobs(self):
        return list(self.game.jobs(self.deal))

    def send(self, seat, command):
        self.step = self.game.apply(self.deal, Actor(seat), command, self.now)

    def notify(self, notice):
        self.step = self.game.notify(self.deal, notice, self.now)

    def move(self):
        """Whoever is to move, the bot included, plays his first legal card."""
        deal = self.deal
        card = legal_cards(deal.chairs[deal.turn].hand, deal.trick, deal.trump)[0]
        if jobs := self.jobs():
            self.notify(JobDone(jobs[0].key, msgspec.Raw(msgspec.json.encode(card))))
        else:
            self.send(deal.turn, Play(card))

    def expire(self):
        self.now = self.game.deadline(self.deal)
        self.notify(Expired())

    def move_until_turn_of(self, seat):
        while self.deal.turn != seat:
            self.move()

    def finish(self):
        while not self.step.outcome:
            self.expire() if self.deal.turn is None else self.move()
        return self.step
