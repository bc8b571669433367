"""The work that a run or a lounge waits for, and what each answer does to it."""

from msgspec import Struct
from msgspec.json import decode
from msgspec.structs import replace

from kermesse_battle.ardoise.rules import house, lounge, run
from kermesse_battle.ardoise.rules.house import House
from kermesse_battle.ardoise.rules.lounge import Lounge
from kermesse_battle.ardoise.rules.player import Player
from kermesse_battle.ardoise.rules.reports import Fight, Forecast
from kermesse_battle.ardoise.rules.ruleset import Catalogue, CombatRules, Ruleset
from kermesse_battle.ardoise.rules.run import Ghost, Run
from kermesse_battle.ardoise.rules.slates import Order, Slate
from kermesse_core.instants import Instant
from kermesse_core.matches.game import OWN_SERVICE, Job, JobDone

QUEUE = "battle-worker"
COMBAT, FORECAST = "ardoise.combat", "ardoise.forecast"
HOUSE, GHOST = "ardoise.house", "ardoise.ghost"


class Clash(Struct, frozen=True):
    units: Catalogue
    rules: CombatRules
    slate: Slate
    order: Order
    rival: Slate


class HouseCall(Struct, frozen=True):
    rules: Ruleset
    picks: tuple[int, ...]


class GhostCall(Struct, frozen=True):
    """As the contract's `FindGhostRequest`."""

    account_id: str
    round: int
    wins: int
    losses: int
    day: str
    met: tuple[int, ...]


def of_run(state: Run, rules: Ruleset) -> list[Job]:
    player = state.player
    if state.ending:
        return []
    if state.house is None and state.mode != "tutorial":
        return [_house(player.sums_seed, rules.run.rounds, rules)]
    if player.phase == "seeking":
        record = player.round, player.wins, player.losses
        call = GhostCall(player.account_id, *record, state.terms.day, state.met)
        return [Job(f"ghost:{player.round}", OWN_SERVICE, GHOST, call)]
    if order := state.foreseeing:
        key = f"forecast:{player.round}:{''.join(map(str, order))}"
        return [Job(key, QUEUE, FORECAST, _clash(player, order, rules))]
    return _combats({0: player}, rules)


def of_lounge(state: Lounge, rules: Ruleset) -> list[Job]:
    if state.stage == "seeking":
        return [_house(state.seed, state.terms.rounds, rules)]
    return _combats({seat: chair.player for seat, chair in state.seated.items()}, rules)


def for_run(state: Run, done: JobDone, rules: Ruleset, now: Instant) -> Run:
    match done.key.partition(":")[0]:
        case "house":
            return run.take_house(state, decode(done.result, type=House), rules, now)
        case "ghost":
            return run.take_ghost(state, decode(done.result, type=Ghost | None), rules, now)
        case "forecast":
            return replace(state, foreseeing=None, forecast=decode(done.result, type=Forecast))
    return run.take_fight(state, decode(done.result, type=Fight), rules)


def for_lounge(state: Lounge, done: JobDone, rules: Ruleset, now: Instant) -> Lounge:
    if done.key == "house":
        return lounge.take_house(state, decode(done.result, type=House), rules, now)
    seat = int(done.key.rpartition(":")[2])
    return lounge.take_fight(state, seat, decode(done.result, type=Fight), rules, now)


def _house(seed: bytes, rounds: int, rules: Ruleset) -> Job:
    return Job("house", QUEUE, HOUSE, HouseCall(rules, house.picks(seed, rounds, rules)))


def _combats(players: dict[int, Player], rules: Ruleset) -> list[Job]:
    return [
        Job(f"combat:{player.round}:{seat}", QUEUE, COMBAT, _clash(player, player.order, rules))
        for seat, player in players.items()
        if player.phase == "fighting" and player.order
    ]


def _clash(player: Player, order: Order, rules: Ruleset) -> Clash:
    assert player.rival
    return Clash(rules.units, rules.combat, player.slate, order, player.rival.slate)
