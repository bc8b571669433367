from kermesse_battle.boufbowl.commands import GiveOrders
from kermesse_core.instants import MINUTE, SECOND
from kermesse_core.matches.game import Away, Back, Outage
from tests.battle.boufbowl.table import START, Table


def leave(table, seat):
    """The runtime tells the game after ten seconds of silence."""
    table.wait(10 * SECOND)
    table.tell(Away(seat, 10 * SECOND))


def ending(table):
    return table.state.ending and (
        table.state.ending.reason,
        table.state.ending.winner,
        table.score,
    )


def test_c22_a_silence_is_noticed_after_thirty_seconds():
    table = Table()
    leave(table, 0)
    table.wait(20 * SECOND - 1)
    assert table.view(1).teams[0].return_by is None
    table.wait(1)
    assert table.view(1).teams[0].return_by == START + 150 * SECOND


def test_c22_he_has_120_seconds_to_return():
    table = Table()
    leave(table, 0)
    table.wait(140 * SECOND - 1)
    table.tell(Back(0))
    table.wait(MINUTE)
    assert not ending(table) and table.view().teams[0].return_by is None


def test_c22_the_clocks_and_the_other_coach_play_on_and_then_he_forfeits():
    table = Table().place()
    table.touchdown(0)
    leave(table, 0)
    table.wait(50 * SECOND)
    table.say(1, GiveOrders(2, ()))
    table.wait(90 * SECOND - 1)
    assert table.state.stage == "orders" and not ending(table)
    table.wait(1)
    assert ending(table) == ("absent", 1, (1, 2))


def test_c22_when_both_are_away_it_waits_for_the_second_and_stops_at_the_score():
    table = Table()
    table.touchdown(0)
    leave(table, 0)
    leave(table, 1)
    table.wait(140 * SECOND - 1)
    assert not ending(table)
    table.wait(1)
    assert ending(table) == ("both_absent", 0, (1, 0))


def test_c22_the_second_wins_by_coming_back_in_time_and_the_first_cannot():
    table = Table()
    leave(table, 0)
    leave(table, 1)
    table.wait(135 * SECOND)
    table.tell(Back(0))
    assert not ending(table)
    table.tell(Back(1))
    assert ending(table) == ("absent", 1, (0, 1))


def test_c22_an_outage_does_not_pause_the_time_to_return():
    table = Table()
    leave(table, 0)
    table.wait(30 * SECOND)
    table.now += 10 * MINUTE
    table.tell(Back(0))
    table.tell(Outage(START + 40 * SECOND, table.now))
    table.wait(0)
    assert ending(table) == ("absent", 1, (0, 1))


def test_c22_an_outage_is_not_taken_for_a_coachs_silence():
    table = Table()
    leave(table, 0)
    table.now += 10 * MINUTE
    table.tell(Outage(START + 15 * SECOND, table.now))
    table.wait(15 * SECOND - 1)
    assert table.view().teams[0].return_by is None
    table.wait(1)
    assert table.view().teams[0].return_by == table.now + 120 * SECOND


def test_c22_deadlines_that_passed_unseen_come_in_their_order():
    for ends_at, reason in ((149, "round_over"), (151, "absent")):
        table = Table("qualifier", ends_at=START + ends_at * SECOND)
        leave(table, 0)
        table.now += 10 * MINUTE
        table.wait(0)
        assert ending(table)[0] == reason


def test_c22_a_bot_wins_when_its_opponent_never_returns():
    table = Table("easy")
    leave(table, 0)
    table.wait(140 * SECOND)
    assert ending(table) == ("absent", 1, (0, 1))
