"""A match driven through the game's own interface, as the runtime drives it."""

import msgspec
from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.commands import GiveOrders, Place
from kermesse_battle.boufbowl.game import Boufbowl
from kermesse_battle.boufbowl.rules import clubs
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.state import Terms
from kermesse_battle.boufbowl.tasks import TASKS
from kermesse_core.matches.game import Actor, Expired, JobDone, Seat, Setup
from tests.battle.boufbowl.pitch import elements

START = 1_800_000_000_000
COACHES = (Seat("anne", "Anne"), Seat("boris", "Boris"))


def setup_for(mode="quick", *, stadium=None, ends_at=None, rules=RULES):
    alone = mode in ("guided", "easy", "hard")
    home = stadium and replace(clubs.ready("anne", "Anne", rules), stadium=stadium)
    terms = msgspec.json.encode(Terms((home,), ends_at))
    return Setup(mode, (COACHES[0], Seat()) if alone else COACHES, terms=terms)


class Table:
    def __init__(self, mode="quick", *, rules=RULES, seed=b"seed", **terms):
        self.game, self.now = Boufbowl(rules), START
        self.step = self.game.start(setup_for(mode, rules=rules, **terms), seed, self.now)

    @property
    def state(self):
        return self.step.state

    @property
    def score(self):
        return tuple(team.score for team in self.state.teams)

    def view(self, seat=None):
        return self.game.view(self.state, Actor(seat))

    def say(self, seat, command):
        self.step = self.game.apply(self.state, Actor(seat), command, self.now)

    def tell(self, notice):
        self.step = self.game.notify(self.state, notice, self.now)

    def wait(self, ms):
        """Every deadline on the way expires at its time."""
        until = self.now + ms
        while (deadline := self.game.deadline(self.state)) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            self.tell(Expired())
        self.now = until

    def work(self):
        """Returns the last step's records."""
        for job in self.game.jobs(self.state):
            [task] = [task for task in TASKS if task.name == job.task]
            self.tell(JobDone(job.key, msgspec.Raw(msgspec.json.encode(task.run(job.payload)))))
        return [record.body for record in self.step.records]

    def place(self):
        if self.state.stage == "placement":
            for seat in (0, 1):
                self.say(seat, Place(self.state.turn, self.view(seat).placing.players))
        return self

    def turn(self, *orders):
        self.place()
        for seat in (0, 1):
            own = tuple(order for order in orders if self.state.players[order.player].team == seat)
            self.say(seat, GiveOrders(self.state.turn, own))
        return self.work()[0].turn

    def edit(self, id, **changes):
        players = tuple(replace(p, **changes) if p.id == id else p for p in self.state.players)
        self.step = replace(self.step, state=replace(self.state, players=players))

    def touchdown(self, seat):
        """His first player is put before the line with the ball, and steps over it."""
        way = self.place().view().teams[seat].attacks
        scorer = next(p.id for p in self.state.club(seat) if p.cell and p.hp)
        self.edit(scorer, cell=(16 * way, 10), down=False, stun=0)
        held = replace(self.state, carrier=scorer, ball=(16 * way, 10))
        self.step = replace(self.step, state=held)
        turn = self.turn(Order(scorer, elements("WWW"), (17 * way, 10)))
        if turn.touchdown is None:  # he fell, once in two hundred times
            self.touchdown(seat)
