"""One sensible set of orders for a team. Each call gives another."""

from enum import Flag, auto
from random import Random

from msgspec.structs import replace

from kermesse_battle.boufbowl.bots.legs import Legs
from kermesse_battle.boufbowl.rules import chances
from kermesse_battle.boufbowl.rules.elements import NONE, Elements
from kermesse_battle.boufbowl.rules.hexes import Cell, distance
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Player, Scene
from kermesse_battle.boufbowl.rules.ruleset import Mask, Ruleset

SPRINT = Elements(water=1)
CHARGE = Elements(earth=3)
HANDS = Elements(air=1)
GRAB = Elements(fire=1)
MASKS: tuple[Mask, ...] = ("classic", "fighter", "coward")


class Skills(Flag):
    """What a bot does besides running."""

    NONE = 0
    PASSES = auto()
    TACKLES = auto()
    POWERS = auto()
    ALL = PASSES | TACKLES | POWERS


class Planner:
    def __init__(
        self, rules: Ruleset, scene: Scene, team: int, chance: Random, skills: Skills = Skills.ALL
    ) -> None:
        self._rules = rules
        self._scene = scene
        self._chance = chance
        self._skills = skills
        self._legs = Legs(rules, chance)
        self._way = scene.attacks[team]
        self._end = self._way * rules.pitch.half_length
        self._team = scene.team(team)
        self._mates = [player for player in self._team if player.hp]
        self._rivals = [player for player in scene.team(1 - team) if player.hp]
        self._carrier = next((p for p in scene.players if p.id == scene.carrier), None)

    def plan(self) -> list[Order]:
        """One order for each of the team's players."""
        if not self._mates:
            orders = []
        elif self._carrier is None:
            orders = self._scramble()
        elif self._carrier in self._mates:
            orders = self._attack(self._carrier)
        else:
            orders = self._defend(self._carrier)
        given = {order.player: order for order in self._with_power(orders)}
        return [given.get(p.id) or Order(p.id, self._rules.defaults.orders) for p in self._team]

    def _attack(self, carrier: Player) -> list[Order]:
        others = [mate for mate in self._mates if mate is not carrier]
        first = [self._dash(carrier)]
        if receiver := self._receiver(carrier, carrier.at, others, self._room(carrier.at)):
            others.remove(receiver)
            far = distance(carrier.at, receiver.at)
            is_sure = chances.throw(self._rules, carrier.stats, HANDS, far) >= 0.85
            gait = self._legs.gait(carrier, 0, self._guard(carrier) if is_sure else HANDS, HANDS)
            # He stands still: running after the receiver would keep the throw waiting.
            throw = Order(carrier.id, gait.elements, pass_to=receiver.id)
            first = [throw, self._dash(receiver, HANDS)]
        return first + self._support(others, (receiver or carrier).at)

    def _scramble(self) -> list[Order]:
        ball, chance = self._scene.ball, self._chance
        fetcher, *others = sorted(self._mates, key=lambda p: self._lag(p, ball) + chance.random())
        orders = [self._fetch(fetcher)]
        far = distance(fetcher.at, ball)
        head_start = min([9, *(self._lag(rival, ball) for rival in self._rivals)]) - max(far - 1, 0)
        if far <= 6 and (receiver := self._receiver(fetcher, ball, others, head_start)):
            others.remove(receiver)
            gait = self._legs.gait(fetcher, far - 1, HANDS, HANDS + GRAB)
            throw = self._legs.towards(fetcher, ball if far > 1 else fetcher.at, gait)
            orders = [replace(throw, pass_to=receiver.id), self._dash(receiver, HANDS)]
        elif others and chance.random() < 0.4:
            orders.append(self._fetch(others.pop(0)))
        return orders + self._support(others, ball)

    def _defend(self, carrier: Player) -> list[Order]:
        chance, ball = self._chance, carrier.at
        hunters = sorted(self._mates, key=lambda p: self._lag(p, ball) + 3 * chance.random())
        orders: list[Order] = []
        wanted = chance.choice((1, 2, 2, 3))
        unmarked = [rival for rival in self._rivals if rival is not carrier]
        for mate in hunters:
            lead = (ball[0] - mate.at[0]) * self._way
            # One who stands in the carrier's way is met half-way. One behind him must catch up.
            far = distance(mate.at, ball) - 1 + (-5 if lead > 2 else 3)
            threats = [rival for rival in unmarked if (rival.at[0] - ball[0]) * self._way < 3]
            if len(orders) < wanted and far <= 9 and Skills.TACKLES in self._skills:
                orders.append(self._tackle(mate, carrier, far))
            elif (mark := self._nearest(mate, threats, 6)) and chance.random() < 0.4:
                unmarked.remove(mark)
                orders.append(self._tackle(mate, mark, distance(mate.at, mark.at)))
            else:
                orders.append(self._cover(mate, ball, chance.randint(5, 11)))
        return orders

    def _support(self, mates: list[Player], ball: Cell) -> list[Order]:
        """The last man stays back. The others block, escort, or run ahead for a pass."""
        chance, orders = self._chance, []
        threats = [rival for rival in self._rivals if (rival.at[0] - ball[0]) * self._way > -4]
        for rank, mate in enumerate(sorted(mates, key=lambda p: p.at[0] * self._way)):
            breaks_away = rank == len(mates) - 1 and chance.random() < 0.5
            if rank == 0 and len(mates) > 1:
                orders.append(self._cover(mate, ball, chance.randint(9, 13)))
            elif (
                not breaks_away
                and (threat := self._nearest(mate, threats, 8))
                and chance.random() < 0.7
            ):
                threats.remove(threat)
                orders.append(self._tackle(mate, threat, distance(mate.at, threat.at)))
            elif not breaks_away and chance.random() < 0.35:
                orders.append(self._cover(mate, ball, chance.randint(1, 6)))
            else:
                column = min(ball[0] * self._way + chance.randint(6, 11), abs(self._end) - 2)
                spot = (column * self._way, mate.at[1] + chance.randint(-3, 3))
                orders.append(self._legs.go(mate, spot, self._guard(mate)))
        return orders

    def _receiver(
        self, passer: Player, origin: Cell, mates: list[Player], room: int
    ) -> Player | None:
        """One who is worth the risk. `room` is the passer's lead over the nearest opponent."""
        if Skills.PASSES not in self._skills or room < 2:
            return None
        rules, chance = self._rules, self._chance
        watchers = [rival.at for rival in self._rivals if rival.is_active]

        def promise(mate: Player) -> float:
            far = distance(origin, mate.at)
            odds = chances.throw(rules, passer.stats, HANDS + HANDS, far + 2)
            odds *= chances.catch(rules, mate.stats, HANDS)
            for cell in watchers:
                if distance(origin, cell) + distance(cell, mate.at) <= far + 1:
                    odds *= 0.7
            return odds * (self._prospect(mate.at) + 8) - 8 + 4 * chance.random() - 2

        offers = [(promise(mate), mate) for mate in mates if mate.is_active]
        best, receiver = max(offers, key=lambda offer: offer[0], default=(0.0, None))
        return receiver if best > self._prospect(origin) - 2 else None

    def _prospect(self, cell: Cell) -> float:
        """How good a place it is to have the ball: far up the pitch, with few in the way."""
        ahead = [rival for rival in self._rivals if (rival.at[0] - cell[0]) * self._way >= 0]
        near = sum(distance(cell, rival.at) <= 3 for rival in self._rivals)
        origin = self._scene.ball
        return (cell[0] - origin[0]) * self._way + 10 - 2 * len(ahead) - 2 * near

    def _dash(self, player: Player, needs: Elements = NONE) -> Order:
        """For the end zone, by the emptiest of a few lanes."""
        chance, left = self._chance, abs(self._end - player.at[0])
        likes = chance.choice((SPRINT, SPRINT, self._guard(player)))
        gait = self._legs.gait(player, left if likes is SPRINT else 0, likes, needs)
        stretch = left - gait.safe if gait.safe < left <= gait.most and chance.random() < 0.7 else 0
        spread = max(left // 2, 1)
        lanes = [
            self._legs.towards(
                player, (self._end, player.at[1] + chance.randint(-spread, spread)), gait, stretch
            )
            for _ in range(2)
        ]
        return max(lanes, key=lambda o: self._room(o.to or player.at) + self._gain(player, o))

    def _fetch(self, player: Player) -> Order:
        """Through the ball and on, since he picks it up in passing."""
        ball, far = self._scene.ball, distance(player.at, self._scene.ball)
        likes = self._chance.choice((SPRINT, self._guard(player)))
        gait = self._legs.gait(player, far - 1, likes, GRAB)
        across = (ball[0] - player.at[0]) * self._way
        if far <= 1 and player.is_active:
            return self._legs.towards(player, (self._end, ball[1]), gait)
        if across > 0 and far < gait.safe:
            beyond = (3 * ball[0] - 2 * player.at[0], 3 * ball[1] - 2 * player.at[1])
            if self._rules.pitch.holds(beyond):
                return self._legs.towards(player, beyond, gait)
        return self._legs.towards(player, ball, gait)

    def _tackle(self, player: Player, target: Player, far: int) -> Order:
        needs = GRAB if target is self._carrier and self._chance.random() < 0.4 else NONE
        gait = self._legs.gait(player, far, self._chance.choice((CHARGE, Elements(2))), needs)
        return Order(player.id, gait.elements, pursue=target.id)

    def _cover(self, player: Player, ball: Cell, depth: int) -> Order:
        column = max(ball[0] * self._way - depth, 2 - abs(self._end))
        spot = (column * self._way, ball[1] + self._chance.randint(-2, 2))
        return self._legs.go(player, spot, self._guard(player), GRAB)

    def _with_power(self, orders: list[Order]) -> list[Order]:
        """Cast by one who is far from the ball, and whom nobody counts on."""
        may_cast = Skills.POWERS in self._skills and self._rules.team.powers_per_turn
        if not may_cast or self._chance.random() < 0.7:
            return orders
        busy = {order.pass_to for order in orders} | {self._scene.carrier}
        busy |= {order.player for order in orders if order.pass_to is not None}
        idle = [
            mate
            for mate in self._mates
            if mate.is_active and mate.charges and distance(mate.at, self._scene.ball) > 7
            if mate.id not in busy
        ]
        if not idle:
            return orders
        caster = self._chance.choice(idle)
        mask = self._chance.choice([m for m in MASKS if m != caster.mask]) if caster.mask else None
        cast = Order(caster.id, power=True, mask=mask)
        return [cast if order.player == caster.id else order for order in orders]

    def _nearest(self, player: Player, rivals: list[Player], within: int) -> Player | None:
        if Skills.TACKLES not in self._skills:
            return None
        near = [rival for rival in rivals if distance(player.at, rival.at) <= within]
        return min(near, key=lambda rival: distance(player.at, rival.at), default=None)

    def _guard(self, player: Player) -> Elements:
        """The element that he best defends with."""
        return Elements(earth=2) if player.stats.earth > player.stats.fire + 2 else Elements(fire=2)

    def _lag(self, player: Player, cell: Cell) -> int:
        return distance(player.at, cell) + 2 * player.down

    def _room(self, cell: Cell) -> int:
        return min([6, *(distance(cell, rival.at) for rival in self._rivals)])

    def _gain(self, player: Player, order: Order) -> int:
        return 2 * ((order.to or player.at)[0] - player.at[0]) * self._way
