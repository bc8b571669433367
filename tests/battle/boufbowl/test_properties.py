"""What holds of any turn, checked by reading its record as a client would."""

import math
import os
import subprocess
import sys
from collections import Counter, defaultdict
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl import tasks
from kermesse_battle.boufbowl.jobs import TurnCall
from kermesse_battle.boufbowl.rules import chances, events, hexes
from kermesse_battle.boufbowl.rules.players import Scene
from tests.battle.boufbowl.pitch import man, scene_of, told, tries
from tests.battle.boufbowl.random_turns import any_orders, any_scene

TURNS = 1500


def call_for(scene, orders, seed):
    return TurnCall(RULES, 6, scene, tuple(orders), True, str(seed).encode())


def any_call(seed):
    chance = Random(seed)
    scene = any_scene(chance)
    return call_for(scene, any_orders(scene, 0, chance) + any_orders(scene, 1, chance), seed)


@pytest.fixture(scope="module")
def turns():
    return [tasks.resolve(any_call(seed)) for seed in range(TURNS)]


def timeline(turn):
    """Each stride and event in its order, with where everyone stands and who is able to act."""
    cells = {player.id: player.cell for player in turn.before.players}
    able = {player.id: player.is_active for player in turn.before.players}
    steps = defaultdict(lambda: ([], [], []))
    for event in turn.events:
        wakes = isinstance(event, events.Status) and event.cause in ("rose", "recovered")
        steps[event.step][0 if wakes else 2].append(event)
    for track in turn.tracks:
        for step, *cell in track.strides:
            steps[step][1].append((track.player, tuple(cell)))
    for step in sorted(steps):
        for item in (item for part in steps[step] for item in part):
            yield item, cells, able
            if isinstance(item, tuple):
                cells[item[0]] = item[1]
            elif isinstance(item, events.Status):
                able[item.player] = bool(item.hp and not item.stun and not item.down)
        yield None, cells, able


def test_the_random_turns_reach_every_kind_of_event(turns):
    happened = [event for turn in turns for event in turn.events]
    assert {type(event) for event in happened} == set(events.Event.__args__)
    causes = {event.cause for event in happened if hasattr(event, "cause")}
    assert causes >= {"too_late", "contact", "receiver_out", "fall", "rose", "landed", "dropped"}
    assert any(
        player.stun for turn in turns if turn.touchdown is None for player in turn.after.players
    )


def test_there_is_exactly_one_ball(turns):
    for turn in turns:
        carrier, loose = turn.before.carrier, turn.before.ball
        where = "loose" if carrier is None else "carried"
        for item, cells, _ in timeline(turn):
            match item:
                case events.Thrown():
                    assert (where, carrier, cells[carrier]) == ("carried", item.player, item.origin)
                    where, carrier = "flying", None
                    assert item.arrives <= 100 and RULES.pitch.holds(item.landing)
                case events.Tested():
                    needs = {"throw": "carried", "pickup": "loose"}.get(item.kind, "flying")
                    assert where == needs
                    assert item.kind != "pickup" or hexes.distance(cells[item.player], loose) <= 1
                case events.BallMoved(cause="taken"):
                    assert where != "carried" and item.cell == cells[item.carrier]
                    where, carrier = "carried", item.carrier
                case events.BallMoved():
                    assert where == {"dropped": "carried", "landed": "flying"}[item.cause]
                    where, carrier, loose = "loose", None, item.cell
        assert where != "flying" and turn.after.carrier == carrier
        assert turn.after.ball == (loose if carrier is None else cells[carrier])
        assert RULES.pitch.holds(turn.after.ball)
        assert all(player.is_active for player in turn.after.players if player.id == carrier)


def test_no_two_players_share_a_cell_and_each_goes_cell_by_cell_within_his_maximum(turns):
    for turn in turns:
        for item, cells, _ in timeline(turn):
            if item is None:
                assert len(set(cells.values())) == 10
            elif isinstance(item, tuple):
                assert hexes.distance(cells[item[0]], item[1]) == 1 and RULES.pitch.holds(item[1])
        for before, order, after in zip(
            turn.before.players, turn.orders, turn.after.players, strict=True
        ):
            assert after.cell == cells[after.id] if turn.events or turn.tracks else after == before
            assert hexes.distance(before.cell, after.cell) <= chances.maximum(RULES, order.elements)


def test_hp_stays_within_its_bounds_and_the_record_accounts_for_it(turns):
    for turn in turns:
        for before, after in zip(turn.before.players, turn.after.players, strict=True):
            hp = [before.hp, *(status.hp for status in told(turn, events.Status, player=before.id))]
            assert all(0 <= each <= before.max_hp for each in hp) and hp[-1] == after.hp
            assert 0 not in hp or not any(hp[hp.index(0) :])


def test_nobody_acts_while_down_or_stunned_or_without_an_order_to_spend(turns):
    for turn in turns:
        for item, cells, able in timeline(turn):
            match item:
                case (player, _) | events.Tested(player=player) | events.Touchdown(player=player):
                    assert able[player]
                case events.Fought(attacker=attacker, defender=defender):
                    assert able[attacker] and able[defender]
                    assert hexes.distance(cells[attacker], cells[defender]) == 1
        for order in turn.orders:
            spent = Counter(test.spent for test in told(turn, events.Tested, player=order.player))
            assert spent["fire"] <= order.elements.fire and spent["air"] <= order.elements.air
            assert spent[None] <= (order.pass_to is not None)
        pairs = [frozenset((f.attacker, f.defender)) for f in told(turn, events.Fought)]
        assert len(pairs) == len(set(pairs))


def agrees(trials):
    """Whether (chance, happened) pairs are within 3.3 standard deviations of their chances."""
    expected = sum(chance for chance, _ in trials)
    deviation = math.sqrt(sum(chance * (1 - chance) for chance, _ in trials))
    assert deviation > 2, "too few trials to tell"
    return abs(sum(happened for _, happened in trials) - expected) < 3.3 * deviation


@pytest.mark.parametrize("kind", ["throw", "catch", "intercept", "pickup"])
def test_ball_tests_succeed_as_often_as_their_records_say(turns, kind):
    assert agrees([(test.chance, test.success) for turn in turns for test in tries(turn, kind)])


def test_fights_are_won_as_often_as_their_records_say(turns):
    fights = [fight for turn in turns for fight in told(turn, events.Fought)]
    for half in ([f for f in fights if f.chance > 0.5], [f for f in fights if f.chance < 0.5]):
        assert agrees([(fight.chance, fight.winner == fight.attacker) for fight in half])


@pytest.mark.parametrize(
    ("men", "carrier", "chance", "happened"),
    [
        (
            [man(0, "cra", (0, 0), "WWW", to=(11, 0))],
            None,
            (0.01 + 0.6 * 2 / 2.97) / 1.8,
            lambda turn: told(turn, events.Moved)[0].fell,
        ),
        (
            [man(0, "iop", (0, 0)), man(10, "feca", (0, 1))],
            None,
            1 / (1 + math.exp(-3 / 3.459)),
            lambda turn: told(turn, events.Fought)[0].winner == 0,
        ),
        (
            [man(0, "iop", (0, 0), pursue=10), man(10, "cra", (0, 1), "WWW")],
            None,
            1 / (1 + math.exp(3 / 3.459)),
            lambda turn: turn.after.players[1].hp == 11,
        ),
        (
            [man(0, "iop", (0, 0), pass_to=1), man(1, "iop", (6, 0), "AEE")],
            0,
            0.52 * 0.69,
            lambda turn: any(test.success for test in tries(turn, "catch")),
        ),
        (
            [man(0, "iop", (0, -9), "FAE")],
            None,
            1 - (1 - 0.82) * (1 - 0.79),
            lambda turn: turn.after.carrier == 0,
        ),
    ],
    ids=["fall", "fight", "critical", "pass", "two pick-ups"],
)
def test_seeded_frequencies_agree_with_the_published_chances(men, carrier, chance, happened):
    scene, orders = scene_of(men, carrier=carrier), [order for _, order in men]
    played = (tasks.resolve(replace(call_for(scene, orders, n), number=1)) for n in range(1500))
    assert agrees([(chance, happened(turn)) for turn in played])


def mirrored(call):
    """The teams swap numbers and ends. Each player keeps his place, and so his draws."""

    def other(id):
        return None if id is None else (id + 10) % 20

    def across(cell):
        return cell and hexes.facing(cell, -1)

    scene = call.scene
    players = [
        replace(p, id=other(p.id), team=1 - p.team, cell=across(p.cell)) for p in scene.players
    ]
    orders = tuple(
        replace(
            o,
            player=other(o.player),
            to=across(o.to),
            pursue=other(o.pursue),
            pass_to=other(o.pass_to),
        )
        for o in call.orders
    )
    turned = Scene(tuple(players), across(scene.ball), other(scene.carrier), scene.attacks)
    return replace(call, scene=turned, orders=orders)


def test_swapping_the_teams_and_mirroring_the_pitch_mirrors_the_turn(turns):
    for seed, turn in enumerate(turns[:500]):
        call = any_call(seed)
        image = tasks.resolve(mirrored(call))
        assert image.after == mirrored(replace(call, scene=turn.after)).scene
        assert [(type(e), e.step) for e in image.events] == [(type(e), e.step) for e in turn.events]


def test_two_teams_that_mirror_each_other_get_the_ball_and_win_fights_as_often():
    holders, winners = [], []
    for seed in range(1000):
        chance = Random(seed)
        cells = chance.sample([(-x, y) for x in range(1, 5) for y in range(-3, 4)], 5)
        own = [man(n, "ecaflip", cell, "FEW", to=(0, 0)) for n, cell in enumerate(cells)]
        half = call_for(scene_of(own, (0, 0)), [order for _, order in own], seed)
        image = mirrored(half)
        scene = replace(half.scene, players=half.scene.players + image.scene.players)
        turn = tasks.resolve(call_for(scene, half.orders + image.orders, seed))
        holders += [(0.5, turn.after.carrier < 10)] if turn.after.carrier is not None else []
        winners += [(0.5, fight.attacker < 10) for fight in told(turn, events.Fought)[:1]]
    assert agrees(holders) and agrees(winners)


def test_the_same_state_orders_and_seed_give_the_same_turn_in_any_process(turns):
    program = """
import sys, msgspec
from kermesse_battle.boufbowl import jobs, tasks
calls = msgspec.json.decode(sys.stdin.buffer.read(), type=list[jobs.TurnCall])
sys.stdout.buffer.write(msgspec.json.encode([tasks.resolve(call) for call in calls[::-1]][::-1]))
"""
    asked = msgspec.json.encode([any_call(seed) for seed in range(100)])
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", program]
        done = subprocess.run(
            command, input=asked, capture_output=True, env=environment, check=True
        )
        assert done.stdout == msgspec.json.encode(turns[:100])
    reseeded = [tasks.resolve(replace(any_call(seed), seed=b"other")) for seed in range(20)]
    assert all(new != old for new, old in zip(reseeded, turns, strict=False))
