from collections import Counter
from itertools import product

import pytest

from kermesse_cards.filya.rules import payments
from kermesse_cards.filya.rules.settlement import settle
from tests.cards.filya.table import RULES, Table

EVERY_RESULT = [
    (tricks, pairs)
    for seats, pairs in [(2, False), (3, False), (4, False), (4, True)]
    for tricks in product(range(10), repeat=seats)
    if sum(tricks) == 9
]


def result(*tricks, pairs=False, dealer=0, multiplier=1):
    return settle(tricks, pairs, dealer, RULES, multiplier)


def each(field, deal):
    return [getattr(seat, field) for seat in deal.seats]


@pytest.mark.parametrize(
    ("tricks", "net", "burned"),
    [
        ((0, 1, 3, 5), [600, -300, -500, 200], 0),
        ((3, 3, 3), [-200, -200, -200], 600),
        ((4, 5), [0, 0], 0),
        ((1, 8), [-400, 400], 0),
        ((3, 6), [-200, 200], 0),
        ((0, 9), [100, -100], 0),
        ((0, 0, 0, 9), [100, 100, 100, -300], 0),
        ((0, 0, 1, 8), [266, 266, -400, -134], 2),
        ((1, 2, 2, 4), [-400, 133, 133, 133], 1),
        ((1, 3, 5), [-400, -200, 600], 0),
        ((0, 3, 3, 3), [1500, -500, -500, -500], 0),
    ],
)
def test_fines_and_the_pool_give_each_seat_its_silver(tricks, net, burned):
    deal = result(*tricks)
    assert (each("net", deal), deal.burned) == (net, burned)


def test_a_settlement_is_itemised_with_the_charges_first():
    lines = [[(line.reason, line.amount) for line in s] for s in each("silver", result(0, 1, 3, 5))]
    assert lines == [
        [("entry", -100), ("stink_received", 300), ("pool_share", 400)],
        [("entry", -100), ("horn_fine", -100), ("stink_paid", -100)],
        [("entry", -100), ("tryukha_fine", -300), ("stink_paid", -100)],
        [("entry", -100), ("stink_paid", -100), ("pool_share", 400)],
    ]


def test_partners_with_two_tricks_and_one_both_have_a_tryukha():
    deal = result(2, 3, 1, 3, pairs=True)
    assert each("cause", deal) == ["tryukha", None, "tryukha", None]
    assert each("tricks", deal) == [2, 3, 1, 3]
    assert each("net", deal) == [-200, 200, -200, 200]


def test_a_pair_has_a_zero_only_if_neither_partner_took_a_trick():
    assert each("verdict", result(0, 2, 4, 3, pairs=True)) == ["draw"] * 4
    deal = result(0, 4, 0, 5, pairs=True)
    assert each("verdict", deal) == ["win", "loss", "win", "loss"]
    assert each("stink", deal) == [0, 1, 0, 1]
    assert each("net", deal) == [200, -200, 200, -200]


def test_the_multiplier_applies_before_the_pool_is_divided():
    deal = result(1, 2, 2, 4, multiplier=10)
    assert (each("net", deal), deal.burned) == ([-4000, 1333, 1333, 1333], 1)
    assert each("experience", deal) == [10, 100, 100, 100]


@pytest.mark.parametrize(
    ("tricks", "stink"),
    [((0, 2, 2, 5), [0, 1, 1, 1]), ((0, 0, 4, 5), [0, 0, 2, 2]), ((0, 0, 0, 9), [0, 0, 0, 3])],
)
def test_each_zero_adds_a_stink_to_every_other_side(tricks, stink):
    assert each("stink", result(*tricks)) == stink


@pytest.mark.parametrize(
    ("tricks", "verdicts", "experience"),
    [
        ((0, 4, 5), ["win", "loss", "loss"], [200, 10, 10]),
        ((1, 3, 5), ["loss", "loss", "win"], [10, 10, 100]),
        ((2, 2, 5), ["draw"] * 3, [50] * 3),
        ((3, 3, 3), ["loss"] * 3, [10] * 3),
    ],
)
def test_zeros_win_or_else_causes_lose_or_else_all_draw(tricks, verdicts, experience):
    deal = result(*tricks)
    assert (each("verdict", deal), each("experience", deal)) == (verdicts, experience)


@pytest.mark.parametrize(
    ("tricks", "dealer", "next_dealer"),
    [
        pytest.param((0, 1, 3, 5), 0, 2, id="stinking tryukha before stinking horn"),
        pytest.param((0, 4, 4, 1), 0, 3, id="stinking horn before plain stink"),
        pytest.param((9, 0, 0, 0), 0, 0, id="plain stink before zero"),
        pytest.param((5, 3, 1), 0, 2, id="horn before tryukha"),
        pytest.param((2, 4, 3), 0, 2, id="tryukha before neutral"),
        pytest.param((1, 2, 5, 1), 1, 3, id="ties go clockwise"),
        pytest.param((3, 3, 3), 2, 0, id="the old dealer is last"),
    ],
)
def test_the_worst_result_deals_next(tricks, dealer, next_dealer):
    assert result(*tricks, dealer=dealer).next_dealer == next_dealer


def test_of_a_losing_pair_the_partner_nearest_clockwise_deals():
    assert result(1, 4, 0, 4, pairs=True, dealer=0).next_dealer == 2


def test_every_possible_payment_empties_the_escrow_and_agrees_with_the_result():
    assert len(EVERY_RESULT) == 10 + 55 + 220 + 220
    for tricks, pairs in EVERY_RESULT:
        deal = result(*tricks, pairs=pairs)
        lines = payments.settlement(Table("four").deal, deal).lines
        gains = Counter()
        for line in lines:
            gains[line.party] += line.amount
            assert line.allow_debt == (line.reason in {"horn_fine", "tryukha_fine", "stink_paid"})
        assert gains.total() == 0
        assert (gains["escrow"], gains["burn"]) == (-100 * len(tricks), deal.burned)
        assert [gains[seat] - 100 for seat in range(len(tricks))] == each("net", deal)
        receipts = [line.amount > 0 for line in lines]
        assert receipts == sorted(receipts)
        assert all(line.amount for line in lines)
