from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.rules import hexes, placement

CELLS = list(product(range(-17, 18), range(-10, 11)))
cells = st.sampled_from(CELLS)


def test_the_odd_columns_lie_half_a_cell_lower():
    assert set(hexes.around((0, 0))) == {(0, -1), (0, 1), (1, -1), (1, 0), (-1, -1), (-1, 0)}
    assert set(hexes.around((1, 0))) == {(1, -1), (1, 1), (0, 0), (0, 1), (2, 0), (2, 1)}


def test_a_distance_is_the_fewest_steps_between_neighbours():
    for start in ((0, 0), (-17, -10), (3, 10)):
        ring, seen, far = {start}, set(), 0
        while ring:
            assert {hexes.distance(start, cell) for cell in ring} == {far}
            seen |= ring
            ring = {c for cell in ring for c in hexes.around(cell) if RULES.pitch.holds(c)} - seen
            far += 1
        assert seen == set(CELLS)


@settings(derandomize=True, max_examples=300, database=None)
@given(cells, cells, st.booleans())
def test_a_line_is_a_shortest_path_on_the_pitch_and_mirrors(start, goal, upwards):
    line = hexes.line(start, goal, RULES.pitch.holds, upwards)
    assert line[-1] == goal and len(line) == hexes.distance(start, goal) + 1
    assert all(hexes.distance(*pair) == 1 for pair in pairwise(line))
    assert all(map(RULES.pitch.holds, line))
    ends = hexes.facing(start, -1), hexes.facing(goal, -1)
    assert hexes.line(*ends, RULES.pitch.holds, upwards) == [hexes.facing(c, -1) for c in line]


def test_c02_each_side_has_five_mirrored_zones_none_nearer_than_three_to_the_ball():
    left, right = placement.zones(1, RULES), placement.zones(-1, RULES)
    assert [zone.name for zone in left] == ["arc", "upper_wing", "lower_wing", "half_back", "back"]
    for own, other in zip(left, right, strict=True):
        assert [hexes.facing(cell, -1) for cell in own.cells] == list(other.cells)
        assert all(cell[0] < 0 and hexes.distance(cell, (0, 0)) >= 3 for cell in own.cells)
