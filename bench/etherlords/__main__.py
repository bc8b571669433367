"""What a turn costs as the map grows, and as a campaign goes on."""

import time
import tracemalloc
from statistics import median

import msgspec
from msgspec.structs import replace

from bench.etherlords import USUAL, campaigns
from bench.options import run_parts, say
from kermesse_campaign.etherlords import jobs
from kermesse_campaign.etherlords.bots import general
from kermesse_campaign.etherlords.commands import GiveOrders
from kermesse_campaign.etherlords.game import ETHERLORDS, MODE
from kermesse_campaign.etherlords.rules.names import HEROES, NATION_OF, NATIONS
from kermesse_campaign.etherlords.rules.settings import MAX_TURNS
from kermesse_campaign.etherlords.rules.state import Campaign, Member
from kermesse_campaign.etherlords.rules.world import Memory
from kermesse_campaign.etherlords.sights import Sights
from kermesse_core.matches import showing
from kermesse_core.matches.catalog import Edition
from kermesse_core.matches.game import Actor, Seat
from kermesse_core.matches.head import Change, Head

# Each second map has ten times the territories of the first.
PAIRS = (((12, 12), (40, 36)), ((40, 25), (100, 100)))
LONG_SIDES = (12, 100)


def _fully_known(width: int, height: int, turns: int) -> Campaign:
    campaign = campaigns.begun(replace(USUAL, width=width, height=height, turns=turns), b"bench")
    chart, world = campaign.chart, campaign.world
    memories = {c: Memory(1, chart.natives[c], world.owners.get(c)) for c in chart.torus.cells}
    realms = {nation: replace(realm, memories=memories) for nation, realm in world.realms.items()}
    return replace(campaign, world=replace(world, realms=realms))


def _stored(campaign: Campaign) -> bytes:
    """With a person for each hero."""
    members = tuple(Member(hero, hero, NATION_OF[hero]) for hero in HEROES)
    leaders = {hero: seat for seat, hero in enumerate(HEROES)}
    return msgspec.msgpack.encode(replace(campaign, members=members, leaders=leaders, thinking={}))


def _turn(stored: bytes) -> None:
    """Loads the state, has the bots think for sixteen players, and takes each one's orders as the
    service does, up to the database and the bus: the state is encoded, and so is every push."""
    edition = Edition(ETHERLORDS, USUAL)
    state: Campaign = edition.read_state(stored, ETHERLORDS.state_version)
    seats = tuple(Seat(hero, hero) for hero in HEROES)
    head = Head("", edition, MODE.name, b"", "master", 0, seats, 1, state, (), 0, False).derived()
    calls = (jobs.call(replace(state, leaders={}), nation, Sights()) for nation in NATIONS)
    sent = (msgspec.json.decode(msgspec.json.encode(call), type=jobs.BotCall) for call in calls)
    orders = [order for call in sent for order in general.give_orders(call)]
    for seat, hero in enumerate(HEROES):
        text = ";".join(str(order) for order in orders if order.hero == hero)
        step = edition.game.apply(head.state, Actor(seat), GiveOrders(state.turn, text), 0)
        change = Change(head, head.after(step), step, 0, b"")
        msgspec.msgpack.encode(step.state)
        showing.push(change)
        head = change.after
    assert head.state.world.turn == state.turn


def _compare(title: str, base: Campaign, other: Campaign, rounds: int) -> None:
    stored = [_stored(base), _stored(other)]
    timed = [[_cpu_ms(each) for each in stored] for _ in range(rounds)]
    peaks = [_peak_kib(each) for each in stored]
    say(
        title,
        {
            "CPU ms": {str(n): median(pair[n] for pair in timed) for n in (0, 1)},
            "ratio": median(second / first for first, second in timed),
            "peak KiB": dict(enumerate(peaks)),
            "memory ratio": peaks[1] / peaks[0],
            "state KiB": {n: len(each) / 1024 for n, each in enumerate(stored)},
        },
    )


def _cpu_ms(stored: bytes) -> float:
    began = time.process_time()
    _turn(stored)
    return (time.process_time() - began) * 1000


def _peak_kib(stored: bytes) -> float:
    tracemalloc.start()
    _turn(stored)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1024


def size(rounds: int) -> None:
    def tenth_turn(sides: tuple[int, int]) -> Campaign:
        turns = campaigns.play(_fully_known(*sides, USUAL.turns), {})
        return next(campaign for campaign, _ in turns if campaign.turn == 10)

    for small, large in PAIRS:
        _compare(f"{small} and {large}", tenth_turn(small), tenth_turn(large), rounds)


def length(rounds: int) -> None:
    for side in LONG_SIDES:
        first = _fully_known(side, side, MAX_TURNS)
        last = next(each for each, _ in campaigns.play(first, {}) if each.turn == MAX_TURNS)
        _compare(f"turns 1 and {MAX_TURNS} on {side} by {side}", first, last, rounds)


if __name__ == "__main__":
    run_parts("bench.etherlords", __doc__, {"size": size, "length": length})
