"""Monte Carlo search over one tree of plays, shared by many imagined deals. Numba compiles it.

Each pass deals the hidden hands afresh, walks the tree by the upper confidence bound among
the cards that this deal allows, adds a node, and finishes by `playout`'s rule of thumb.
Cards are `playout`'s bits. Importing this module compiles it, or loads it from a cache.
"""

from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from kermesse_core.compiling import compiled, helper, leading_zeros, trailing_zeros

Ints = NDArray[np.int64]


EXPLORATION = 0.4
# Out of 16: how often a rival in the tree follows the rule of thumb, which knows his hand.
RIVALS_BY_RULE = 8
TRIES_TO_FIT = 8
MAX_PLIES = 36

NODE = np.dtype(
    [
        ("card", np.int64),
        # The cards that have a child, which are linked from `child` through `sibling`.
        ("tried", np.int64),
        ("child", np.int32),
        ("sibling", np.int32),
        ("visits", np.int32),
        # How often the card could have been played.
        ("chances", np.int32),
        ("earned", np.float64),
    ],
    align=True,
)
_ROW, _ROWS, _NUMBER = numba.int64[::1], numba.int64[:, ::1], numba.int64
_TABLES = numba.float64[:, ::1], _ROW, _ROWS, _ROW, _ROW, _ROW, _ROW
_GROW = numba.void(numba.from_dtype(NODE)[::1], _NUMBER, _NUMBER, *_TABLES)


def seedling(passes: int) -> NDArray[np.void]:
    """A root, and room for the node that each pass adds."""
    return np.zeros(passes + 1, NODE)


def root_visits(nodes: NDArray[np.void]) -> dict[int, int]:
    visits = {}
    child = nodes[0]["child"]
    while child:
        visits[int(nodes[child]["card"])] = int(nodes[child]["visits"])
        child = nodes[child]["sibling"]
    return visits


@helper
def _highest(cards: int) -> int:
    return 1 << 63 - leading_zeros(cards)


@helper
def _next_draw(draw: int) -> int:
    """Xorshift, in the 63 bits that keep it positive."""
    draw ^= draw << 13 & 0x7FFFFFFFFFFFFFFF
    draw ^= draw >> 7
    return draw ^ draw << 17 & 0x7FFFFFFFFFFFFFFF


@helper
def _deal(hands: Ints, hidden: Ints, unseen: int, pack: Ints, draw: int) -> int:
    """A deal that will not fit is let off the voids, which a cheat may have feigned."""
    for attempt in range(TRIES_TO_FIT + 1):
        left, fits = unseen, True
        for row in range(len(hidden)):
            free = left & hidden[row, 2] if attempt < TRIES_TO_FIT else left
            count = hand = 0
            while free:
                pack[count] = free & -free
                free &= free - 1
                count += 1
            fits = count >= hidden[row, 1]
            if not fits:
                break
            for _ in range(hidden[row, 1]):
                draw = _next_draw(draw)
                place = (draw >> 20 & 0xFFFFFF) * count >> 24
                hand |= pack[place]
                count -= 1
                pack[place] = pack[count]
            hands[hidden[row, 0]] = hand
            left ^= hand
        if fits:
            break
    return draw


@helper
def _by_rule(legal: int, beating: int, wants: bool, ours: bool, first: bool, last: bool) -> int:
    if first:
        return _highest(legal) if wants else legal & -legal
    winning = legal & beating
    losing = legal ^ winning
    if wants:
        if winning and not (ours and losing):
            return winning & -winning if last else _highest(winning)
        return losing & -losing
    if ours or (last and not losing):
        return _highest(legal)
    return _highest(losing) if losing else winning & -winning


@helper
def _most_promising(nodes: Any, parent: int, legal: int) -> int:
    best, best_bound = 0, -np.inf
    child = nodes[parent].child
    while child:
        node = nodes[child]
        if node.card & legal:
            node.chances += 1
            doubt = np.sqrt((64 - leading_zeros(np.int64(node.chances))) / node.visits)
            bound = node.earned / node.visits + EXPLORATION * doubt
            if bound > best_bound:
                best, best_bound = child, bound
        child = node.sibling
    return best


@helper
def _child(nodes: Any, parent: int, card: int, spare: int) -> int:
    """The card's node, which is `spare` if it had none."""
    if nodes[parent].tried & card:
        child: int = nodes[parent].child
        while nodes[child].card != card:
            child = nodes[child].sibling
        return child
    nodes[spare].card = card
    nodes[spare].sibling = nodes[parent].child
    nodes[parent].child = spare
    nodes[parent].tried |= card
    return spare


@compiled(_GROW)
def grow(
    nodes: Any,
    passes: int,
    draw: int,
    ends: NDArray[np.float64],
    facts: Ints,
    hidden: Ints,
    trick: Ints,
    taken_so_far: Ints,
    suit_of: Ints,
    beating_of: Ints,
) -> None:
    """`hidden` has a row for each other seat: its number, its size, the cards that it may hold."""
    me, seats, own, candidates, mamka, fined, eager, unseen = facts
    sides = len(taken_so_far)
    hands, taken = np.zeros(seats, np.int64), np.zeros(sides, np.int64)
    pack = np.zeros(MAX_PLIES, np.int64)
    path, movers = np.zeros(MAX_PLIES, np.int64), np.zeros(MAX_PLIES, np.int64)

    for _ in range(passes):
        nodes[0].visits += 1
        spare = nodes[0].visits
        draw = _deal(hands, hidden, unseen, pack, draw)
        hands[me] = own
        counts = 0
        for side in range(sides):
            taken[side] = taken_so_far[side]
            counts |= 1 << taken[side]
        seat = (me + seats - len(trick)) % seats
        node = depth = ply = place = led = beating = winner = 0

        while place or hands[seat] or ply < len(trick):
            side = seat if seat < sides else seat - sides
            if ply < len(trick):
                card = trick[ply]
            else:
                hand = hands[seat]
                legal = hand if depth else candidates
                if place and depth:
                    legal = mamka if hand & led & mamka else hand & led or hand
                wants = bool((eager if counts & fined else fined) >> taken[side] & 1)
                ours = (winner if winner < sides else winner - sides) == side
                card = _by_rule(legal, beating, wants, ours, place == 0, place == seats - 1)
                if node != spare:
                    draw = _next_draw(draw)
                    untried = legal & ~nodes[node].tried
                    if seat != me and draw >> 20 & 15 < RIVALS_BY_RULE:
                        node = _child(nodes, node, card, spare)
                    elif untried:
                        card = card & untried or untried & -untried
                        node = _child(nodes, node, card, spare)
                    else:
                        node = _most_promising(nodes, node, legal)
                        card = nodes[node].card
                    path[depth], movers[depth] = node, side
                    depth += 1
                hands[seat] = hand ^ card

            if place == 0:
                led = suit_of[trailing_zeros(card)]
            if place == 0 or card & beating:
                beating, winner = beating_of[trailing_zeros(card)], seat
            ply += 1
            place += 1
            seat = seat + 1 if seat + 1 < seats else 0
            if place == seats:
                taken[winner if winner < sides else winner - sides] += 1
                seat, place, counts = winner, 0, 0
                for side in range(sides):
                    counts |= 1 << taken[side]

        end = 0
        for side in range(sides):
            end = 10 * end + taken[side]
        for step in range(depth):
            nodes[path[step]].visits += 1
            nodes[path[step]].earned += ends[end, movers[step]]
