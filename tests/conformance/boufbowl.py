import dataclasses

from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.commands import GiveOrders, GiveUp, Place
from kermesse_battle.boufbowl.game import BOUFBOWL
from kermesse_battle.boufbowl.rules import placement
from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.tasks import TASKS
from kermesse_core.conformance.play import START
from kermesse_core.conformance.subject import Subject
from tests.battle.boufbowl.random_turns import any_orders
from tests.battle.boufbowl.table import setup_for


def any_placement(match, team, chance):
    living = chance.sample([player for player in match.club(team) if player.hp], 5)
    zones = placement.zones(match.attacks(RULES)[team], RULES)
    return tuple(Spot(p.id, chance.choice(z.cells)) for p, z in zip(living, zones, strict=True))


def a_play(match, team, chance):
    confirm = chance.random() < 0.7
    if match.stage == "placement":
        return Place(match.turn, any_placement(match, team, chance), confirm)
    return GiveOrders(match.turn, tuple(any_orders(match.scene(RULES), team, chance)), confirm)


def any_command(match, chance):
    if chance.random() < 0.4:
        return a_play(match, chance.randrange(2), chance)

    def player():
        return chance.randint(-1, 20)

    def cell():
        return chance.randint(-18, 18), chance.randint(-11, 11)

    def sometimes(value):
        return value if chance.random() < 0.3 else None

    turn, count = match.turn + chance.choice([0, 0, 0, -1, 1]), chance.randrange(7)
    if chance.random() < 0.3:
        return Place(turn, tuple(Spot(player(), cell()) for _ in range(count)))
    orders = (
        Order(
            player(),
            Elements(*(chance.choice([0, 0, 1, 2]) for _ in range(4))),
            *map(sometimes, (cell(), player(), player())),
            power=chance.random() < 0.2,
            mask=sometimes("coward"),
        )
        for _ in range(count // 3)
    )
    return GiveOrders(turn, tuple(orders), confirm=False)


def redraw(match, actor, chance):
    """The other coach's draft, and how often he has changed it."""
    for team in (0, 1):
        if team != actor.seat and not match.ending:
            draft = a_play(match, team, chance).players
            secret = "placement" if match.stage == "placement" else "orders"
            match = match.with_team(team, saves=chance.randrange(9), **{secret: draft})
    # A bot's own dice come from the seed, so only a person's is drawn again.
    is_bot = actor.seat is not None and match.teams[actor.seat].bot
    return match if is_bot else replace(match, seed=chance.randbytes(32))


BOUFBOWL_SUBJECT = Subject(
    BOUFBOWL,
    TASKS,
    setups=[setup_for("quick", stadium="kara"), setup_for("easy", stadium="kara")],
    any_command=any_command,
    redraw=redraw,
    weight=lambda command: not isinstance(command, GiveUp),
    unlisted=a_play,
    matches_per_setup=1,
    patience_ms=0,
)
# Here the clocks run out, and the absent forfeit.
HURRIED_SUBJECT = dataclasses.replace(
    BOUFBOWL_SUBJECT,
    setups=[setup_for("friendly"), setup_for("knockout", ends_at=START + 400_000)],
    patience_ms=10**12,
)
