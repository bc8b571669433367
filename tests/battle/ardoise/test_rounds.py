"""The Focus, the shop, the Training and the face-off."""

from collections import Counter

import pytest

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.commands import Answer, Buy, CloseShop, GiveOrder, Move, Sell, Train
from kermesse_battle.ardoise.rules import shop
from kermesse_battle.ardoise.rules.sums import draw_sum
from kermesse_core.matches.draws import Draws
from kermesse_core.matches.game import Outage
from kermesse_sdk.ardoise.sums import solve
from tests.battle.ardoise.table import RULES, Table, slate
from tests.support.problems import refusal


def started(mode="free"):
    table = Table(mode)
    table.send(commands.StartFocus())
    return table


def shopping(army="", gold=10, offers=("pair", "plus", "zero", "delta", "fibo")):
    table = Table().focus(0)
    table.give(slate=slate(army), gold=gold, offers=offers)
    return table


@pytest.mark.parametrize(
    ("tier", "kinds", "fewest"),
    [
        (1, "addition subtraction", 200),
        (2, "subtraction tables division", 300),
        (3, "tables division two_steps missing", 800),
        (4, "two_steps missing", 800),
        (5, "brackets squares missing", 800),
        (6, "brackets squares missing", 800),
    ],
)
def test_each_tier_has_varied_sums_and_every_answer_about_as_often(tier, kinds, fewest):
    sums = [draw_sum(tier, Draws(b"seed", str(number))) for number in range(3200)]
    assert {each.kind for each in sums} == set(kinds.split())
    answers = Counter(each.answer for each in sums)
    assert sorted(answers) == list(range(1, 17))
    assert all(150 < count < 250 for count in answers.values())
    distinct = {each.text: each.answer for each in sums}
    assert len(distinct) >= fewest
    assert all(solve(text) == answer for text, answer in list(distinct.items())[:400])


def test_the_tier_and_its_clock_follow_the_round_and_the_trainings_is_one_higher():
    table, met = Table(), []
    for _ in range(12):
        table.send(commands.Continue() if met else commands.StartFocus())
        asked = table.you().question
        table.focus(0).give(slate=slate("pair"))
        table.send(Train(1))
        met.append((asked.tier, asked.limit_ms, table.you().question.tier))
        assert table.you().question.deadline == table.now + 10_000
        table.answer(right=False)
        table.send(CloseShop())
        table.send(GiveOrder())
    by_tier = [(1, 6000, 2), (2, 6000, 3), (3, 6000, 4), (4, 8000, 5), (5, 8000, 6), (6, 8000, 6)]
    assert met[::2] == met[1::2] == by_tier


@pytest.mark.parametrize(("right", "gold"), [(0, 3), (1, 4), (5, 8), (6, 10)])
def test_income_is_three_and_one_an_answer_and_one_more_for_all_six(right, gold):
    you = Table().focus(right).you()
    assert (you.phase, you.gold, len(you.offers)) == ("shop", gold, 5 + (right == 6))


def test_at_most_five_gold_are_kept_for_the_next_round():
    table = Table().focus(5)
    table.send(CloseShop())
    table.send(GiveOrder())
    assert table.focus(1).you().gold == 5 + 4


def test_the_first_focus_waits_for_a_click_and_the_next_starts_with_continue():
    table = Table()
    table.wait(60_000)
    assert (table.you().phase, table.you().question) == ("ready", None)
    table.play("w").send(commands.Continue())
    assert table.you().question.deadline == table.now + 6000


def test_a_question_that_runs_out_is_lost_and_the_next_waits_to_be_asked_for():
    table = started()
    first = table.you().question
    with refusal("QUESTION_OPEN"):
        table.send(commands.NextQuestion())
    table.wait(3_600_000)
    you = table.you()
    assert (you.question, [(m.text, m.given) for m in you.marks]) == (None, [(first.text, None)])
    table.send(commands.NextQuestion())
    assert table.you().question.deadline == table.now + 6000


def test_a_late_answer_counts_as_wrong_and_serves_the_next_question():
    table = started()
    you = table.you()
    table.wait(6001)
    table.send(Answer(solve(you.question.text), you.turn))
    assert table.you().question and [mark.is_right for mark in table.you().marks] == [False]


def test_a_second_tap_never_answers_the_next_question():
    table = started()
    tap = Answer(3, table.you().turn)
    table.send(tap)
    with refusal("STALE_TURN"):
        table.send(tap)


@pytest.mark.parametrize("value", [0, 17, -1, 10**30])
def test_an_answer_is_one_of_the_sixteen_buttons(value):
    table = started()
    with refusal("ANSWER_OUT_OF_RANGE", min=1, max=16):
        table.send(Answer(value, table.you().turn))


def test_an_outage_stops_the_clock_of_a_question_and_of_a_face_off():
    table = started("ranked")
    table.now += 61_000
    table.tell(Outage(table.now - 60_000, table.now))
    assert table.you().question.deadline == table.now + 5000 + 3000
    table.face_off("pair")
    table.now += 100_000
    table.tell(Outage(table.now - 90_000, table.now))
    assert table.view().deadline == table.now + 50_000 + 3000


@pytest.mark.parametrize(
    ("right", "ms", "flagged"), [(4, 349, True), (3, 349, False), (6, 350, False)]
)
def test_four_right_answers_under_350_ms_flag_the_run(right, ms, flagged):
    table = Table("ranked").focus(right, ms=ms)
    assert table.you().flagged == flagged == bool(table.events("RunFlagged"))


@pytest.mark.parametrize(
    ("right", "ms", "flagged"), [(True, 249, True), (True, 250, False), (False, 1, False)]
)
def test_a_right_training_under_250_ms_flags_the_run(right, ms, flagged):
    table = shopping("pair")
    table.send(Train(1))
    table.answer(right=right, ms=ms)
    assert table.you().flagged == flagged


@pytest.mark.parametrize(
    ("rounds", "percents"),
    [
        ((1, 2), [100, 0, 0, 0]),
        ((3, 4), [60, 40, 0, 0]),
        ((5, 6), [30, 40, 30, 0]),
        ((7, 12), [15, 30, 30, 25]),
    ],
)
def test_ranks_come_by_the_rounds_odds_and_the_flash_is_of_the_highest(rounds, percents):
    for round in rounds:
        drawn = [u for reroll in range(800) for u in shop.offers_for(b"s", round, reroll, RULES)]
        ranks = Counter(RULES.units[unit].rank for unit in drawn)
        assert [ranks[rank] / 40 for rank in (1, 2, 3, 4)] == pytest.approx(percents, abs=2.5)
        open_ranks = sum(map(bool, percents))
        assert len(set(drawn)) == 5 * open_ranks
        assert RULES.units[shop.flash_for(b"s", round, RULES)].rank == open_ranks


def test_a_unit_costs_its_ranks_price_and_sells_for_half_whatever_its_level():
    table = shopping(gold=14)
    assert [offer.price for offer in table.you().offers] == [2, 2, 3, 4, 5]
    for offer in (1, 3, 4, 5):
        table.send(Buy(offer))
    assert table.you().gold == 0
    table.give(slate=slate("pair3 zero delta2 fibo3"))
    purses = []
    for slot in (1, 2, 3, 4):
        table.send(Sell(slot))
        purses.append(table.you().gold)
    assert (purses, table.units()) == ([1, 2, 4, 6], slate(""))


def test_a_unit_goes_to_the_chosen_slot_or_the_front_and_a_support_to_the_back():
    table = shopping("pi . pi pi / pi", gold=20)
    for command in (Buy(2), Buy(1), Buy(3, slot=8), Buy(4)):
        table.send(command)
    assert table.units() == slate("pi pair pi pi / pi plus delta zero")
    table = shopping("pi / pi pi pi pi")
    table.send(Buy(2))
    assert table.units() == slate("pi plus / pi pi pi pi")


def test_moving_is_free_and_swaps_with_what_is_there():
    table = shopping("pair zero")
    table.send(Move(1, 2))
    table.send(Move(1, 8))
    assert (table.units(), table.you().gold) == (slate(". pair / . . . zero"), 10)


def test_a_reroll_costs_one_and_replaces_every_offer_but_the_flash():
    table = Table().focus(6)
    table.send(Buy(1))
    before = table.you().offers
    table.send(commands.Reroll())
    after = table.you().offers
    assert table.you().gold == 10 - 2 - 1 and not any(offer.taken for offer in after)
    assert after[:5] != before[:5] and after[5] == before[5] and after[5].flash
    table.send(Buy(6))
    table.send(commands.Reroll())
    assert table.you().offers[5].taken


@pytest.mark.parametrize(
    ("army", "gold", "command", "reason"),
    [
        ("", 4, Buy(5), "NOT_ENOUGH_GOLD"),
        ("", 0, commands.Reroll(), "NOT_ENOUGH_GOLD"),
        ("pi pi pi pi / pi pi pi pi", 9, Buy(1), "SLATE_FULL"),
        ("pi", 9, Buy(1, slot=1), "SLOT_TAKEN"),
        ("", 9, Buy(1, slot=9), "UNKNOWN_SLOT"),
        ("", 9, Buy(6), "UNKNOWN_OFFER"),
        ("", 9, Buy(0), "UNKNOWN_OFFER"),
        ("pi", 9, Sell(2), "SLOT_EMPTY"),
        ("pi", 9, Move(1, 0), "UNKNOWN_SLOT"),
        ("pi3", 9, Train(1), "LEVEL_AT_MAX"),
        ("pi", 9, GiveOrder(), "WRONG_PHASE"),
        ("pi", 9, commands.StartFocus(), "WRONG_PHASE"),
        ("pi", 9, commands.Foresee((1, 2, 3, 4, 5, 6, 7, 8)), "TUTORIAL_ONLY"),
        ("pi", 9, commands.StartLounge(), "HOST_ONLY"),
    ],
)
def test_the_shop_says_why_it_refuses(army, gold, command, reason):
    with refusal(reason):
        shopping(army, gold).send(command)


def test_a_double_tap_buys_once_and_rerolls_once():
    table = shopping()
    table.send(Buy(1))
    with refusal("OFFER_TAKEN"):
        table.send(Buy(1))
    tap = commands.Reroll(turn=table.you().turn)
    table.send(tap)
    with refusal("STALE_TURN"):
        table.send(tap)


@pytest.mark.parametrize(("right", "level"), [(True, 2), (False, 1), (None, 1)])
def test_one_training_a_round_raises_a_level_if_it_is_right_and_in_time(right, level):
    table = shopping("zero pair")
    table.send(Train(1))
    with refusal("TRAINING_OPEN"):
        table.send(Sell(1))
    if right is None:
        late = Answer(solve(table.you().question.text), table.you().turn)
        table.wait(10_001)
        with refusal("ANSWER_TOO_LATE"):
            table.send(late)
    else:
        table.answer(right=right)
    piece = table.you().slate[0]
    assert (piece.level, piece.atk, piece.hp) == (level, 2 + level, 8 + level)
    with refusal("TRAINING_USED"):
        table.send(Train(2))


def test_the_opponent_is_shown_whole_once_the_shop_has_closed_and_nothing_more_is_bought():
    table = shopping("pair")
    table.rival = "fibo2 / plus"
    assert table.you().opponent is None
    table.send(CloseShop())
    fibo = table.you().opponent.slate[0]
    assert (fibo.unit, fibo.level, fibo.atk, fibo.hp) == ("fibo", 2, 6, 22)
    for command in (Buy(1), Sell(1), Train(1), Move(1, 2)):
        with refusal("WRONG_PHASE", phase="face_off"):
            table.send(command)


def test_the_combat_is_fought_in_the_chosen_order_and_the_slate_keeps_the_shops():
    table = Table().face_off("pair zero / plus")
    assert table.you().fight is None
    table.send(GiveOrder((6, 3, 4, 1, 2, 7, 8, 5)))
    fight = table.you().fight
    assert [piece and piece.unit for piece in fight.report.a] == [
        *(None, None, None, "pair"),
        *("zero", None, None, "plus"),
    ]
    assert fight.best.margin >= fight.report.margin and table.units() == slate("pair zero / plus")


@pytest.mark.parametrize(
    "order", [(), (1, 2, 3, 4), (2, 1, 3, 4, 5, 6, 7, 8), (1, 1, 3, 4, 5, 5, 7, 8), tuple(range(8))]
)
def test_an_order_must_be_one_of_the_384(order):
    with refusal("INVALID_ORDER"):
        Table().face_off("pair").send(GiveOrder(order))


@pytest.mark.parametrize("mode", ["ranked", "daily", "duel"])
def test_after_sixty_seconds_the_shops_order_fights_and_a_late_one_is_refused(mode):
    table = Table(mode).face_off("pair zero")
    late = GiveOrder((2, 1, 3, 4, 6, 5, 7, 8), turn=table.you().turn)
    table.wait(59_999)
    assert table.you().phase == "face_off"
    table.wait(1)
    assert table.you().fight.order == (1, 2, 3, 4, 5, 6, 7, 8)
    with refusal("ORDER_TOO_LATE"):
        table.send(late)


@pytest.mark.parametrize("mode", ["free", "tutorial", "trial"])
def test_the_other_face_offs_have_no_clock(mode):
    table = Table(mode).face_off("pair")
    table.wait(86_400_000)
    assert (table.you().phase, table.view().deadline) == ("face_off", None)


def test_moves_are_free_but_not_endless():
    table = shopping("pair")
    for _ in range(300):
        table.send(Move(1, 1))
    with refusal("TOO_MANY_COMMANDS", max=300):
        table.send(Move(1, 2))
