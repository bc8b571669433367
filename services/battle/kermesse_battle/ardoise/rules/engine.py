"""The combat, in the rulebook's steps. Importing this compiles it, or loads it from a cache.

A board has 16 spots: side a's eight slots, then side b's. In a side, 0 to 3 are the front row.
A set of spots is an integer's bits. A slate comes in as eight rows
of a `table` of units, whose row 0 is the empty slot.

Each step is given a `log`, or None. Numba compiles it for both, and drops the notes for None.
"""

from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from kermesse_core.compiling import compiled, helper, trailing_zeros

# As `slates.UNITS` lists them.
(
    NOBODY,
    PLUS, MOINS, PAIR, IMPAIR, RETENUE,
    BOULIER, CARRE, ZERO, PREMIER, JUMEAU,
    DOUBLE, MODULO, DELTA, DIVISEUR, MOYENNE,
    PUISSANCE, SIGMA, FIBO, PI, MOITIE,
) = range(21)  # fmt: skip
# What a row of the log tells, and what decided a combat.
EFFECT, EXCHANGE, STRIKE, HIT, FALL, GIFT, CLIMB = range(7)
LAST_STANDING, HP_BEFORE, HP_LEFT, ATK_LEFT, NOTHING = range(5)

A, B, BACK, SPOTS, NOWHERE = 0, 8, 4, 16, -1
MAX_HITS = 4 * SPOTS
LOG_WIDTH = 8

UNIT = np.dtype(
    [(name, np.int32) for name in ("kind", "level", "power", "reach", "atk", "hp", "shield", "was")]
)
BLOW = np.dtype([(name, np.int32) for name in ("source", "target", "value")])

# Arrays of records, whose fields only Numba knows as attributes.
Board = Any
Hits = Any
Log = Any
Ints = NDArray[np.int64]


def _aim(column: int, standing: int) -> int:
    """Who aims at whom: the same column, then the nearest, the left first; the front row first."""
    columns = sorted(range(BACK), key=lambda other: (abs(other - column), other))
    slots = [row + other for row in (0, BACK) for other in columns]
    return next((slot for slot in slots if standing >> slot & 1), NOWHERE)


# By column, and by the bits of the slots that the side still holds.
AIM = np.array([[_aim(column, bits) for bits in range(256)] for column in range(BACK)], np.int8)


@helper
def _note(
    log: Log, kind: int, a: int, b: int = 0, c: int = 0, d: int = 0, e: int = 0, f: int = 0,
    g: int = 0,
) -> None:  # fmt: skip
    if log is not None:
        log[0, 0] += 1
        row = log[log[0, 0]]
        row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = kind, a, b, c, d, e, f, g


@helper
def _target(standing: int, spot: int, side: int) -> int:
    """The unit of `side` that the aiming rule picks from this spot's column."""
    return side + int(AIM[spot & 3, standing >> side & 255])


@helper
def _has(standing: int, spot: int) -> bool:
    return standing >> spot & 1 == 1


@helper
def _neighbourhood(standing: int, spot: int) -> int:
    """The spot itself, and the units directly left and right of it."""
    return standing & (7 << spot >> 1) & (15 << (spot & 12))


@helper
def _hp_lead(board: Board) -> int:
    lead = 0
    for slot in range(8):
        lead += board[A + slot].hp - board[B + slot].hp
    return lead


@helper
def _total_atk(board: Board, side: int) -> int:
    total = 0
    for spot in range(side, side + 8):
        total += board[spot].atk
    return total


@helper
def _is_prime(number: int) -> bool:
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor == 0:
            return False
        divisor += 1
    return number > 1


# The opening. A step reads `was`, each unit's ATK before that step.


@helper
def _begin_step(board: Board) -> None:
    for spot in range(SPOTS):
        board[spot].was = board[spot].atk


@helper
def _add_atk(board: Board, cause: int, source: int, target: int, amount: int, log: Log) -> None:
    board[target].atk += amount
    _note(log, EFFECT, cause, source, target, amount)


@helper
def _additions_and_removals(board: Board, standing: int, log: Log) -> None:
    for spot in range(SPOTS):
        unit, enemy = board[spot], B - (spot & B)
        if unit.kind == PLUS and spot & BACK and _has(standing, spot - BACK):
            _add_atk(board, PLUS, spot, spot - BACK, unit.power, log)
        elif unit.kind == MOINS:
            _add_atk(board, MOINS, spot, _target(standing, spot, enemy), -unit.power, log)
        elif unit.kind == BOULIER:
            for other in range(spot & 12, (spot & 12) + 4):
                if other != spot and _has(standing, other):
                    _add_atk(board, BOULIER, spot, other, unit.power, log)
    for spot in range(SPOTS):
        if board[spot].atk < 0:
            _add_atk(board, NOBODY, spot, spot, -board[spot].atk, log)


@helper
def _mean(board: Board, standing: int, side: int, log: Log) -> None:
    chosen, count = NOWHERE, 0
    for column in range(BACK):
        for spot in (side + column, side + column + BACK):
            count += _has(standing, spot)
            if board[spot].kind == MOYENNE and (
                chosen == NOWHERE or board[spot].level > board[chosen].level
            ):
                chosen = spot
    if chosen != NOWHERE:
        least = _total_atk(board, side) // count + board[chosen].power
        for spot in range(side, side + 8):
            if _has(standing, spot) and board[spot].atk < least:
                _add_atk(board, MOYENNE, chosen, spot, least - board[spot].atk, log)


@helper
def _twins(board: Board, standing: int, log: Log) -> None:
    _begin_step(board)
    for spot in range(SPOTS):
        if board[spot].kind == JUMEAU:
            highest, near = 0, _neighbourhood(standing, spot)
            while near:
                highest = max(highest, board[trailing_zeros(near)].was)
                near &= near - 1
            _add_atk(board, JUMEAU, spot, spot, highest + board[spot].power - board[spot].was, log)


@helper
def _powers(board: Board, standing: int, log: Log) -> None:
    for spot in range(SPOTS):
        if board[spot].kind == PUISSANCE and spot & BACK and _has(standing, spot - BACK):
            atk = board[spot - BACK].atk
            gain = min(atk * atk - atk, board[spot].power)
            _add_atk(board, PUISSANCE, spot, spot - BACK, gain, log)


@helper
def _sums(board: Board, side: int, log: Log) -> None:
    total = _total_atk(board, side)
    for spot in range(side, side + 8):
        if board[spot].kind == SIGMA:
            gain = board[spot].power * (total - board[spot].atk) // 100
            _add_atk(board, SIGMA, spot, spot, gain, log)


@helper
def _shields(board: Board, standing: int, log: Log) -> None:
    for spot in range(SPOTS):
        if board[spot].kind == CARRE:
            near = _neighbourhood(standing, spot)
            while near:
                board[trailing_zeros(near)].shield += board[spot].power
                _note(log, EFFECT, CARRE, spot, trailing_zeros(near), board[spot].power)
                near &= near - 1


@helper
def _opening(board: Board, standing: int, log: Log) -> None:
    # The kinds on the board, so that a step with nobody to act costs nothing.
    kinds = 0
    for spot in range(SPOTS):
        kinds |= 1 << board[spot].kind
    if kinds & (1 << PLUS | 1 << MOINS | 1 << BOULIER):
        _additions_and_removals(board, standing, log)
    if kinds & 1 << MOYENNE:
        _mean(board, standing, A, log)
        _mean(board, standing, B, log)
    if kinds & 1 << JUMEAU:
        _twins(board, standing, log)
    if kinds & 1 << PUISSANCE:
        _powers(board, standing, log)
    if kinds & 1 << SIGMA:
        _sums(board, A, log)
        _sums(board, B, log)
    if kinds & 1 << CARRE:
        _shields(board, standing, log)


# A hit.


@helper
def _bonus(unit: Any, target: Any) -> int:
    if unit.kind == DELTA:
        return int(min(abs(unit.hp - target.hp), unit.power))
    holds = (
        (unit.kind == PAIR and unit.hp % 2 == 0)
        or (unit.kind == IMPAIR and unit.hp % 2 == 1)
        or (unit.kind == PREMIER and _is_prime(unit.hp))
    )
    return int(unit.power) if holds else 0


@helper
def _blow(board: Board, spot: int, target: int, exchange: int, term: int, log: Log) -> int:
    """Steps 1 to 4: the base, the bonuses, the factors, and Moitié."""
    unit, behind = board[spot], board[spot | BACK]
    times = term if unit.kind == FIBO else 1
    bonus = _bonus(unit, board[target])
    doubled = behind.kind == DOUBLE and not spot & BACK and exchange <= behind.power
    at_least = board[target].hp // 2 if unit.kind == MOITIE else 0
    blow = max((unit.atk * times + bonus) * (2 if doubled else 1), at_least)
    if blow > 0:
        _note(log, STRIKE, spot, unit.atk, times, bonus, int(doubled), at_least, blow)
    return int(blow)


@helper
def _throw(hits: Hits, count: int, source: int, target: int, value: int) -> int:
    hit = hits[count]
    hit.source, hit.target, hit.value = source, target, value
    return count + 1


# An exchange.


@helper
def _strikes(
    board: Board, standing: int, strikers: int, hits: Hits, exchange: int, term: int,
    pi_sweeps: bool, log: Log,
) -> int:  # fmt: skip
    """Step 1, with step 5 of a hit. Returns how many hits there are."""
    count = 0
    while strikers:
        spot = trailing_zeros(strikers)
        strikers &= strikers - 1
        kind, target = board[spot].kind, _target(standing, spot, B - (spot & B))
        blow = _blow(board, spot, target, exchange, term, log)
        if blow <= 0:
            continue
        if kind == DIVISEUR and not target & BACK and _has(standing, target + BACK):
            count = _throw(hits, count, spot, target, (blow + 1) // 2)
            count = _throw(hits, count, spot, target + BACK, (blow + 1) // 2)
        elif kind == PI and pi_sweeps:
            for other in range(target & 12, (target & 12) + 4):
                if _has(standing, other):
                    count = _throw(hits, count, spot, other, blow)
        else:
            count = _throw(hits, count, spot, target, blow)
    return count


@helper
def _application(board: Board, hits: Hits, count: int, log: Log) -> int:
    """Step 2: Modulo, Zéro, the shield, then HP. Returns the spots at 0 HP or less."""
    fallen = 0
    for number in range(count):
        hit = hits[number]
        unit, value = board[hit.target], hit.value
        if unit.kind == MODULO and value % unit.power == 0:
            _note(log, HIT, hit.source, hit.target, hit.value, 1, 0, 0, 0)
            continue
        if unit.kind == ZERO:
            value = max(value - unit.power, 1)
        absorbed = min(value, unit.shield)
        unit.shield -= absorbed
        unit.hp -= value - absorbed
        fallen |= (unit.hp <= 0) << hit.target
        reduced = hit.value - value
        _note(log, HIT, hit.source, hit.target, hit.value, 0, reduced, absorbed, value - absorbed)
    return fallen


@helper
def _vacate(unit: Any) -> None:
    unit.kind, unit.atk, unit.hp = NOBODY, 0, 0


@helper
def _falls(board: Board, survivors: int, fallen: int, log: Log) -> None:
    """Step 3."""
    while fallen:
        spot = trailing_zeros(fallen)
        fallen &= fallen - 1
        side = spot & B
        _note(log, FALL, spot)
        if board[spot].kind == RETENUE and survivors >> side & 255:
            heir = spot ^ BACK if _has(survivors, spot ^ BACK) else _target(survivors, spot, side)
            board[heir].atk += board[spot].atk
            _note(log, GIFT, spot, heir, board[spot].atk)
        _vacate(board[spot])


@helper
def _climbs(board: Board, standing: int, log: Log) -> int:
    """Step 4. Returns the spots that are now held."""
    climbers = standing & ~(standing << BACK) & 0xF0F0
    standing ^= climbers | climbers >> BACK
    while climbers:
        spot = trailing_zeros(climbers)
        climbers &= climbers - 1
        board[spot - BACK] = board[spot]
        _vacate(board[spot])
        _note(log, CLIMB, spot)
    return standing


@helper
def _verdict(lead: int, decided_by: int, board: Board, exchanges: int) -> tuple[int, int, int, int]:
    return min(max(lead, -1), 1), _hp_lead(board), exchanges, decided_by if lead else NOTHING


@helper
def _fight(
    board: Board, hits: Hits, exchanges: int, pi_every: int, log: Log
) -> tuple[int, int, int, int]:
    """For side a: 1, 0 or -1, and the margin. Then the exchanges, and what decided."""
    standing, with_reach = 0, 0
    for spot in range(SPOTS):
        standing |= (board[spot].kind != NOBODY) << spot
        with_reach |= board[spot].reach << spot
    if not (standing & 255 and standing >> B):
        return _verdict((standing & 255) - (standing >> B), LAST_STANDING, board, 0)

    _opening(board, standing, log)
    term, next_term = 1, 1
    for exchange in range(1, exchanges + 1):
        _note(log, EXCHANGE, exchange)
        strikers = standing & (0x0F0F | with_reach)
        pi_sweeps = exchange % pi_every == 0
        count = _strikes(board, standing, strikers, hits, exchange, term, pi_sweeps, log)
        lead_before = _hp_lead(board)
        fallen = _application(board, hits, count, log)
        standing ^= fallen
        _falls(board, standing, fallen, log)
        standing = _climbs(board, standing, log)
        if not standing:
            return _verdict(lead_before, HP_BEFORE, board, exchange)
        if not (standing & 255 and standing >> B):
            return _verdict((standing & 255) - (standing >> B), LAST_STANDING, board, exchange)
        term, next_term = next_term, term + next_term

    if _hp_lead(board):
        return _verdict(_hp_lead(board), HP_LEFT, board, exchanges)
    return _verdict(_total_atk(board, A) - _total_atk(board, B), ATK_LEFT, board, exchanges)


_TABLE, _NUMBER = numba.from_dtype(UNIT)[::1], numba.int64
_ROW, _ROWS = numba.int64[::1], numba.int64[:, ::1]


@compiled((_TABLE, _ROW, _ROW, _NUMBER, _NUMBER, _ROWS))
def narrate(
    table: Board, a: Ints, b: Ints, exchanges: int, pi_every: int, log: Ints
) -> tuple[int, int, int, int]:
    """One combat, noted in `log` from row 1. Row 0 counts the others."""
    board, hits = np.empty(SPOTS, UNIT), np.empty(MAX_HITS, BLOW)
    for slot in range(8):
        board[A + slot], board[B + slot] = table[a[slot]], table[b[slot]]
    return _fight(board, hits, exchanges, pi_every, log)


@compiled((_TABLE, _ROWS, _ROWS, _NUMBER, _NUMBER))
def meet(table: Board, ours: Ints, theirs: Ints, exchanges: int, pi_every: int) -> Ints:
    """Each of our slates against each of theirs: the verdict, the margin and the exchanges."""
    board, hits = np.empty(SPOTS, UNIT), np.empty(MAX_HITS, BLOW)
    results = np.empty((len(ours), len(theirs), 3), np.int64)
    for a in range(len(ours)):
        for b in range(len(theirs)):
            for slot in range(8):
                board[A + slot], board[B + slot] = table[ours[a, slot]], table[theirs[b, slot]]
            verdict, margin, lasted, _ = _fight(board, hits, exchanges, pi_every, None)
            results[a, b, 0], results[a, b, 1], results[a, b, 2] = verdict, margin, lasted
    return results
