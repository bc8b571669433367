"""Placing a team: one player in each start zone."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from kermesse_battle.boufbowl.rules.hexes import CENTRE, Cell, distance
from kermesse_battle.boufbowl.rules.orders import own_player
from kermesse_battle.boufbowl.rules.players import Player, PlayerId
from kermesse_battle.boufbowl.rules.ruleset import Role, Ruleset, ZoneName
from kermesse_core.errors import Invalid


class Spot(Struct, frozen=True, forbid_unknown_fields=True):
    player: PlayerId
    cell: Cell


class StartZone(Struct, frozen=True):
    name: ZoneName
    cells: tuple[Cell, ...]


def zones(attacks: int, rules: Ruleset) -> tuple[StartZone, ...]:
    pitch = rules.pitch
    return tuple(StartZone(z.name, tuple(pitch.cells_of(z, attacks))) for z in pitch.zones)


def check(
    spots: Sequence[Spot], team: int, attacks: int, players: Sequence[Player], rules: Ruleset
) -> None:
    """`players` are both whole clubs, by id. Raises `Invalid`."""
    zone_of = {cell: zone.name for zone in zones(attacks, rules) for cell in zone.cells}
    living = [player for player in players if player.team == team and player.hp]
    room_for_the_fallen = rules.on_pitch - len(pick(living, rules))
    filled: dict[ZoneName, int] = {}
    roles: Counter[Role] = Counter()
    for spot in spots:
        player = own_player(spot.player, team, players)
        if player.id in filled.values():
            raise player.fault("PLAYER_TWICE", "C02")
        if not rules.pitch.holds(spot.cell):
            raise player.fault("OFF_THE_PITCH", "C02", cell=spot.cell)
        if (zone := zone_of.get(spot.cell)) is None:
            raise player.fault("NOT_IN_A_ZONE", "C02", cell=spot.cell)
        if zone in filled:
            raise player.fault("ZONE_TAKEN", "C02", zone=zone)
        filled[zone] = player.id
        roles[player.role] += 1
        if roles[player.role] > (most := rules.team.pitch_per_role):
            raise player.fault("ROLE_LIMIT", "C01", role=player.role, max=most)
        room_for_the_fallen -= not player.hp
        if room_for_the_fallen < 0:
            raise player.fault("PLAYER_OUT", "C05")
    if len(spots) != rules.on_pitch:
        raise Invalid("TEAM_SIZE", rule="C02", needed=rules.on_pitch, given=len(spots))


def pick(candidates: Iterable[Player], rules: Ruleset) -> list[Player]:
    """The first who can take the pitch together."""
    picked: list[Player] = []
    for player in candidates:
        in_role = sum(other.role == player.role for other in picked)
        if len(picked) < rules.on_pitch and in_role < rules.team.pitch_per_role:
            picked.append(player)
    return picked


def usual(
    last: Sequence[Spot], club: Sequence[Player], attacks: int, rules: Ruleset
) -> tuple[Spot, ...]:
    """The last placement, with substitutes for those at 0 HP; or else the club's first players in
    the middle of each zone."""
    starters = [spot.player for spot in last]
    picked = pick(sorted(club, key=lambda p: (not p.hp, p.id not in starters)), rules)
    if not last:
        middles = (_middle(zone.cells) for zone in zones(attacks, rules))
        return tuple(Spot(player.id, cell) for player, cell in zip(picked, middles, strict=True))
    staying = {player.id for player in picked}
    substitutes = (player.id for player in picked if player.id not in starters)
    return tuple(s if s.player in staying else Spot(next(substitutes), s.cell) for s in last)


def _middle(cells: Sequence[Cell]) -> Cell:
    def remoteness(cell: Cell) -> tuple[int, int]:
        return sum(distance(cell, other) ** 2 for other in cells), distance(cell, CENTRE)

    return min(cells, key=remoteness)
