"""A campaign on a plain 10 × 10 map, where T34 lies at x 3, y 4.

The homes are T0 (Chaots), T50 (Kinets), T5 (Synthets) and T55 (Vitals). The neighbours of T33 are
T43, T34, T24, T23, T32 and T42.
"""

import msgspec
from msgspec.structs import replace

from bench.etherlords import USUAL
from kermesse_campaign.etherlords import commands, tasks
from kermesse_campaign.etherlords.game import MODE, Etherlords, Terms
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules.names import HEROES, NATION_OF
from kermesse_campaign.etherlords.rules.reports import Report
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.settings import amended
from kermesse_campaign.etherlords.rules.state import Master
from kermesse_core.matches.game import Actor, Expired, JobDone, Joined, Seat, Setup

START = 1_800_000_000_000
MASTER = Actor(host=True)
HOMES = {0: "HC", 50: "HK", 5: "HS", 55: "HV"}


def plain_map(*contents):
    given = {int(line.split()[0][1:]): line for line in contents}
    usual = {number: f"T{number} P400 S12" for number in HOMES}
    return "\n".join(
        f"{(usual | given).get(n, f'T{n}')} @{n // 10},{n % 10} {HOMES.get(n, '')}"
        for n in range(100)
    )


def setup_for(people, *, chart=None, plays=False, begin=True, **settings):
    """`people` has the heroes of each seat, such as "HC1 HC2". A seat is named after its first."""
    heroes = tuple(tuple(each.split()) for each in people)
    names = [own[0] if own else f"Spare{seat}" for seat, own in enumerate(heroes)]
    seats = tuple(Seat(f"id-{name}", name) for name in names)
    master = Master(seats[0].account_id, names[0], 0) if plays else Master("id-gm", "Gm", None)
    terms = Terms("Test", master, amended(USUAL, settings), heroes, chart, begin)
    return Setup(MODE.name, seats, terms=msgspec.json.encode(terms), match_id="etherlords-test")


class Table:
    def __init__(self, *contents, people=HEROES, seed=b"seed", **options):
        self.game, self.now = Etherlords(USUAL), START
        setup = setup_for(people, chart=files.read(plain_map(*contents).encode()), **options)
        self.records, self.letters = [], []
        self._take(self.game.start(setup, seed, self.now))

    def _take(self, step):
        self.state, self.outcome = step.state, step.outcome
        self.records += step.records
        self.letters += step.events
        return step

    def cell(self, number):
        return self.state.chart.numbers.index(number)

    def put(self, **territories):
        """On land of their own, where heroes always are between turns."""
        for name, number in territories.items():
            self.change(name, cell=self.cell(number)).own(NATION_OF[name], number)
        return self

    def own(self, nation, *numbers):
        owners = self.state.world.owners | {self.cell(number): nation for number in numbers}
        return self._world(owners=owners)

    def change(self, name, **fields):
        heroes = self.state.world.heroes
        return self._world(heroes=heroes | {name: replace(heroes[name], **fields)})

    def armies(self, **levels):
        for name, army in levels.items():
            self.change(name, army=army)
        return self

    def give(self, name, *amounts):
        return self.change(name, purse=Resources(*amounts))

    def _world(self, **fields):
        self.state = replace(self.state, world=replace(self.state.world, **fields))
        return self

    def actor(self, who):
        """A person by his name, or the game master by none."""
        if who is None:
            return Actor(self.state.master.seat, host=True)
        seat = [member.name for member in self.state.members].index(who)
        return Actor(seat, host=seat == self.state.master.seat)

    def do(self, command, who=None):
        return self._take(self.game.apply(self.state, self.actor(who), command, self.now))

    def tell(self, notice):
        return self._take(self.game.notify(self.state, notice, self.now))

    def join(self, name, *heroes):
        names = [member.name for member in self.state.members]
        seat = names.index(name) if name in names else len(names)
        return self.tell(
            Joined(seat, Seat(f"id-{name.lower()}", name), msgspec.json.encode(heroes))
        )

    def order(self, text, who="", clear=()):
        """By the person who is named after the first hero, unless another is given."""
        who = text[:3] if who == "" else who
        return self.do(commands.GiveOrders(self.state.turn, text, clear), who)

    def close(self):
        return self.do(commands.CloseTurn(self.state.turn))

    def play(self, *orders):
        for text in orders:
            self.order(text)
        self.close()
        return self

    def record(self, hero, winner, who=None):
        wave = self.state.clash.wave
        return self.do(commands.RecordWinner(self.state.turn, wave, hero, winner), who)

    def think(self):
        """The bots answer what they are asked now."""
        for job in self.game.jobs(self.state):
            answer = msgspec.json.encode(tasks.TASKS[0].run(job.payload))
            self.tell(JobDone(job.key, msgspec.Raw(answer)))

    def expire(self):
        self.now = self.game.deadline(self.state)
        return self.tell(Expired())

    def view(self, who=None):
        return self.game.view(self.state, self.actor(who))

    def hero(self, name):
        return next(hero for hero in self.view().heroes if hero.name == name)

    def where(self, *names):
        return [self.hero(name).territory for name in names]

    def territory(self, number, who=None):
        return next((each for each in self.view(who).territories if each.number == number), None)

    def duels(self):
        """Such as "HC1 2 - native 1"."""
        return [
            f"{duel.sides[0]} {duel.duel.one.level} - {duel.sides[1]} {duel.duel.other.level}"
            for duel in self.view().duels
        ]

    def heard(self, who, kind):
        actor = self.actor(who)
        return [r.body for r in self.records if r.is_for(actor) and isinstance(r.body, kind)]

    def report(self, who):
        return self.heard(who, Report)[-1]

    def journey(self, name):
        return next(each for each in self.report(name).heroes if each.hero == name)

    def mail(self, kind):
        """Each letter's readers, and its parameters."""
        return [
            (list(letter.account_ids), msgspec.json.decode(letter.params))
            for letter in self.letters
            if letter.kind == f"etherlords.{kind}"
        ]


def reported(*contents, **options):
    return Table(*contents, duels="reported", **options)
