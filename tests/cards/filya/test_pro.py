import pytest

from kermesse_cards.filya.commands import CallOut, Play
from kermesse_cards.filya.records import CallJudged
from kermesse_cards.filya.views import Breach, Call
from kermesse_core.errors import Refused
from kermesse_core.matches.game import Funds, Line, Outage, Payment
from tests.cards.filya.table import NO_TRUMPS, TRUMPS, Table

HANDS = ["7S 6D", "AS AD", "8S 7D", "9S 8D"]
SEATS = {"pro_two": 2, "pro_three": 3, "pro_four": 4, "pro_pairs": 4}


def cheated(mode="pro_two"):
    """Seat 1 has thrown a diamond on a spade, though it holds one."""
    table = Table(mode, hands=HANDS[: SEATS[mode]])
    table.send(0, Play("7S"))
    table.send(1, Play("AD"))
    return table


def played_out():
    table = Table("pro_two", hands=[NO_TRUMPS, TRUMPS])
    for _ in range(18):
        table.move()
    return table


def call(table, accuser, accused):
    table.send(accuser, CallOut(accused))
    table.expire()
    return table.step


def nets(table):
    return [seat.net for seat in table.view().result.seats]


def test_any_card_in_hand_may_be_played_and_no_other():
    table = Table("pro_two", hands=HANDS[:2])
    table.send(0, Play("7S"))
    assert table.legal(1) == [Play("AS"), Play("AD"), CallOut(0)]
    with pytest.raises(Refused, match="CARD_NOT_IN_HAND"):
        table.send(1, Play("KD"))


def test_a_card_that_neither_follows_nor_trumps_wins_nothing():
    assert cheated().view().tricks == (1, 0)


@pytest.mark.parametrize(
    ("lead", "hand", "rule"),
    [
        ("7S", "JS AS", "MUST_FOLLOW_SUIT"),
        ("7H", "AD JS", "MUST_PLAY_TRUMP"),
        ("JD", "8H QC", "MUST_PLAY_MAMKA"),
    ],
)
def test_an_upheld_call_names_the_rule_that_was_broken(lead, hand, rule):
    table = Table("pro_two", hands=[f"{lead} 6D", hand])
    table.send(0, Play(lead))
    table.send(1, Play(hand[:2]))
    call(table, 0, 1)
    assert table.view().result.breach == Breach(1, hand[:2], rule)


@pytest.mark.parametrize(
    ("mode", "silver", "burned"),
    [
        ("pro_two", [200, -200], 0),
        ("pro_three", [150, -300, 150], 0),
        ("pro_four", [133, -400, 133, 133], 1),
        ("pro_pairs", [133, -400, 133, 133], 1),
    ],
)
def test_the_others_share_the_entries_and_the_cheat_pays_each_100_and_deals_next(
    mode, silver, burned
):
    table = cheated(mode)
    step = call(table, 0, 1)
    assert (nets(table), table.view().result.burned) == (silver, burned)
    assert step.outcome.carry.dealer == 1
    assert sum(line.amount for line in step.payments[0].lines) == 0
    assert ["call_upheld" in result.feats for result in step.outcome.results[:2]] == [True, False]


def test_a_deal_cut_short_gives_nobody_a_zero_or_a_cause():
    step = call(cheated(), 0, 1)
    assert [(r.verdict, r.experience, r.feats) for r in step.outcome.results] == [
        ("win", 100, ("finished", "win", "call_upheld")),
        ("loss", 10, ("finished", "caught")),
    ]


def test_a_false_call_is_paid_at_once_and_play_goes_on():
    table = cheated("pro_three")
    deadline = table.view().deadline
    step = call(table, 1, 0)
    lines = (Line(1, -100, "false_call_paid", allow_debt=True), Line(0, 100, "false_call_received"))
    assert step.payments == [Payment("transfer", lines, name="false-call-1")]
    assert table.records == [CallJudged(1, 0, None)]
    assert (step.outcome, table.view().turn, table.view().deadline) == (None, 2, deadline)


def test_a_false_call_goes_on_the_accusers_record_and_changes_nothing_else_in_the_settlement():
    table = played_out()
    call(table, 0, 1)
    step = table.finish()
    assert step.payments == played_out().finish().payments
    assert nets(table) == [0, 0]
    assert step.outcome.results[0].feats == ("finished", "win", "zero", "false_call")
    assert step.outcome.carry.dealer == 1


def test_only_a_further_call_needs_100_silver_in_hand():
    table = played_out()
    table.send(0, CallOut(1))
    assert table.step.needs is None
    table.expire()
    table.send(0, CallOut(1))
    assert table.step.needs == Funds(0, 100, "CANNOT_AFFORD_CALL_OUT")
    table.expire()
    table.send(1, CallOut(0))
    assert table.step.needs is None


def test_a_second_click_makes_no_second_call():
    table = played_out()
    table.send(0, CallOut(1, false_calls=0))
    table.expire()
    with pytest.raises(Refused, match="STALE_CALL"):
        table.send(0, CallOut(1, false_calls=0))


def test_while_a_check_runs_no_second_call_is_accepted():
    table = cheated("pro_three")
    table.send(0, CallOut(2))
    assert table.view().call_outs.checking == Call(0, 2)
    with pytest.raises(Refused, match="CHECK_IN_PROGRESS"):
        table.send(2, CallOut(1))


def test_a_call_is_judged_by_the_cards_played_before_it():
    table = Table("pro_two", hands=HANDS[:2])
    table.send(0, Play("7S"))
    table.send(0, CallOut(1))
    table.send(1, Play("AD"))
    table.expire()
    assert table.records == [CallJudged(0, 1, None)]
    assert call(table, 0, 1).outcome


@pytest.mark.parametrize(
    ("mode", "accused", "reason"),
    [
        ("pro_four", 0, "NOT_AN_OPPONENT"),
        ("pro_pairs", 2, "NOT_AN_OPPONENT"),
        ("pro_three", 3, "NOT_AN_OPPONENT"),
        ("four", 1, "NOT_A_PRO_TABLE"),
    ],
)
def test_a_call_names_an_opponent_at_a_pro_table(mode, accused, reason):
    with pytest.raises(Refused, match=reason):
        Table(mode).send(0, CallOut(accused))


def test_call_outs_stay_open_for_ten_seconds_after_the_last_card():
    table = played_out()
    assert table.view().call_outs.closes_at == table.game.deadline(table.deal) == table.now + 10_000
    assert (table.view().result, table.legal(0)) == (None, [CallOut(1)])
    table.expire()
    assert nets(table) == [100, -100]
    with pytest.raises(Refused, match="MATCH_FINISHED"):
        table.send(0, CallOut(1))


def test_a_call_in_the_last_instant_finds_a_breach_in_the_first_trick():
    table = Table("pro_two", hands=[NO_TRUMPS, "QC 6H JC JS JH JD AH KH 7C"])
    table.send(0, Play("6C"))
    table.send(1, Play("KH"))
    for _ in range(16):
        table.move()
    table.now += 9_999
    call(table, 0, 1)
    assert table.view().result.breach == Breach(1, "KH", "MUST_FOLLOW_SUIT")


def test_a_false_call_in_the_last_instant_is_paid_before_the_settlement():
    table = played_out()
    table.now += 9_999
    assert [payment.kind for payment in call(table, 0, 1).payments] == ["transfer", "settlement"]


def test_an_outage_gives_the_window_its_whole_time_again():
    table = played_out()
    table.now += 60_000
    table.notify(Outage(table.now - 59_000, table.now))
    assert table.game.deadline(table.deal) == table.now + 10_000
