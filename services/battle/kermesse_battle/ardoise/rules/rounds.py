"""A player's commands within a round, from the Focus to the combat."""

from msgspec.structs import replace

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.commands import PlayerCommand, ShopCommand
from kermesse_battle.ardoise.rules import focus, shop
from kermesse_battle.ardoise.rules.player import Bout, Phase, Player, Rival
from kermesse_battle.ardoise.rules.reports import Fight
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import AS_RECORDED, MAX_LEVEL, ORDERS, Order
from kermesse_battle.ardoise.rules.sums import LEAST, MOST
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Outage

# In a round. Every other command is bounded by gold, so this bounds a match's log.
MAX_TRIES = 300

_ORDERS = frozenset(ORDERS)


def play(player: Player, command: PlayerCommand, rules: Ruleset, now: Instant) -> Player:
    """What `Continue` and `Foresee` lead to is the caller's to do."""
    if command.turn not in (None, player.turn):
        raise Refused("STALE_TURN", turn=player.turn)
    player = replace(player, turn=player.turn + 1)
    if isinstance(command, commands.Move | commands.Foresee):
        if player.tries >= MAX_TRIES:
            raise Refused("TOO_MANY_COMMANDS", max=MAX_TRIES)
        player = replace(player, tries=player.tries + 1)
    match command:
        case commands.StartFocus():
            _require(player, "ready")
            return focus.serve(player, rules, now)
        case commands.Answer(value=value):
            return focus.answer(player, value, rules, now)
        case commands.NextQuestion():
            _require(player, "focus")
            if player.question:
                raise Refused("QUESTION_OPEN")
            return focus.serve(player, rules, now)
        case commands.GiveOrder(order=order):
            if player.order is not None:
                raise Refused("ORDER_TOO_LATE")
            _require(player, "face_off")
            return fight(player, read_order(order))
        case commands.Foresee():
            _require(player, "face_off")
            return player
        case commands.Continue():
            _require(player, "result")
            return replace(player, phase="waiting")
    return _shop(player, command, rules, now)


def legal(player: Player, rules: Ruleset) -> list[PlayerCommand]:
    """Leaves out what would make the list long: moves, chosen slots, and all orders but one."""
    turn = player.turn
    if player.question:
        return [commands.Answer(value, turn) for value in range(LEAST, MOST + 1)]
    match player.phase:
        case "ready":
            return [commands.StartFocus(turn=turn)]
        case "focus":
            return [commands.NextQuestion(turn=turn)]
        case "shop":
            return [*_shopping(player, rules), commands.CloseShop(turn=turn)]
        case "face_off":
            return [commands.GiveOrder(turn=turn)]
        case "result":
            return [commands.Continue(turn=turn)]
    return []


def read_order(numbers: tuple[int, ...]) -> Order:
    order = tuple(number - 1 for number in numbers)
    if order not in _ORDERS:
        raise Invalid("INVALID_ORDER")
    return order


def face(player: Player, rival: Rival) -> Player:
    return replace(player, phase="face_off", rival=rival)


def fight(player: Player, order: Order = AS_RECORDED) -> Player:
    return replace(player, phase="fighting", order=order)


def fought(player: Player, told: Fight) -> Player:
    bout = Bout(player.round, told.report.verdict, told.report.margin)
    return replace(player, phase="result", fight=told, bouts=(*player.bouts, bout))


def put_off(deadline: Instant, outage: Outage, rules: Ruleset) -> Instant:
    """A clock that was running stood still."""
    if deadline <= outage.began:
        return deadline
    return deadline + outage.ended - outage.began + rules.run.after_outage_ms


def after_outage(player: Player, outage: Outage, rules: Ruleset) -> Player:
    if not (question := player.question):
        return player
    deadline = put_off(question.deadline, outage, rules)
    return replace(player, question=replace(question, deadline=deadline))


def _shop(player: Player, command: ShopCommand, rules: Ruleset, now: Instant) -> Player:
    _require(player, "shop")
    if player.question:
        raise Refused("TRAINING_OPEN")
    match command:
        case commands.Buy(offer=offer, slot=slot):
            return shop.buy(player, offer, slot, rules)
        case commands.Sell(slot=number):
            return shop.sell(player, number, rules)
        case commands.Move(slot=number, to=to):
            return shop.move(player, number, to)
        case commands.Reroll():
            return shop.reroll(player, rules)
        case commands.Train(slot=number):
            return focus.train(player, number, rules, now)
    return shop.close(player, rules)


def _shopping(player: Player, rules: Ruleset) -> list[PlayerCommand]:
    turn, held = player.turn, {slot: unit for slot, unit in enumerate(player.slate, 1) if unit}
    found: list[PlayerCommand] = [
        commands.Buy(offer + 1, turn=turn)
        for offer, unit in enumerate(player.on_offer)
        if None in player.slate and offer not in player.taken and rules.price(unit) <= player.gold
    ]
    found += [commands.Sell(slot, turn=turn) for slot in held]
    if not player.has_trained:
        found += [commands.Train(s, turn=turn) for s, u in held.items() if u.level < MAX_LEVEL]
    if player.gold >= rules.shop.reroll_price:
        found.append(commands.Reroll(turn=turn))
    return found


def _require(player: Player, phase: Phase) -> None:
    if player.phase != phase:
        raise Refused("WRONG_PHASE", phase=player.phase)
