import pytest

from kermesse_cards.filya.commands import Play, Resume
from kermesse_cards.filya.records import CameBack, TimedOut, WentAway
from kermesse_core.errors import Refused
from kermesse_core.matches.game import Away, Back, Outage
from tests.cards.filya.table import NOON, Table

MOVE = 30_000


def miss_a_move(table):
    table.move_until_turn_of(0)
    table.expire()


def on_autopilot():
    """Seat 0 has missed two moves, and the bot is about to make its third."""
    table = Table()
    for _ in range(2):
        miss_a_move(table)
        table.move()
    table.move_until_turn_of(0)
    return table


def test_each_move_has_thirty_seconds():
    table = Table()
    assert table.view().deadline == NOON + MOVE
    table.now += 7_000
    table.move()
    assert table.view().deadline == NOON + 7_000 + MOVE


def test_the_bots_own_move_has_a_job_and_no_clock():
    table = Table("bot")
    assert table.jobs() == []
    table.move()
    [job] = table.jobs()
    assert (job.key, job.queue, job.seat) == ("move:1", "cards-worker", 1)
    assert table.view().deadline is None


def test_a_missed_move_is_the_bots_and_the_deal_is_no_longer_in_person():
    table = Table()
    miss_a_move(table)
    assert table.records == [TimedOut(0)]
    assert table.legal(0) == []
    with pytest.raises(Refused, match="MOVE_TIMED_OUT"):
        table.send(0, Play(table.view(0).hand[0]))
    table.move()
    assert table.records[0].by_bot
    assert [result.in_person for result in table.finish().outcome.results] == [False, True]


def test_after_one_missed_move_the_player_still_gets_his_time():
    table = Table()
    miss_a_move(table)
    table.move()
    table.move_until_turn_of(0)
    assert (table.deal.deadline, table.jobs()) == (table.now + MOVE, [])


def test_after_two_missed_moves_the_bot_plays_at_once():
    table = on_autopilot()
    assert table.view().players[0].autopilot
    assert (table.deal.deadline, [job.seat for job in table.jobs()]) == (None, [0])
    assert table.legal(0) == [Resume()]


@pytest.mark.parametrize("come_back", [lambda t: t.send(0, Resume()), lambda t: t.notify(Back(0))])
def test_a_player_who_is_back_takes_his_turn_with_a_fresh_clock(come_back):
    table = on_autopilot()
    come_back(table)
    assert table.records == [CameBack(0)]
    assert (table.deal.deadline, table.jobs()) == (table.now + MOVE, [])
    assert not table.view().players[0].in_person
    miss_a_move(table)
    assert not table.view().players[0].autopilot


def test_coming_back_does_not_regain_a_move_that_timed_out():
    table = Table()
    miss_a_move(table)
    table.notify(Back(0))
    assert (table.deal.deadline, len(table.jobs())) == (None, 1)


def test_resuming_is_refused_when_the_bot_has_not_taken_over():
    with pytest.raises(Refused, match="NOT_ON_AUTOPILOT"):
        Table().send(0, Resume())


def test_going_away_only_marks_the_seat():
    table = Table()
    table.notify(Away(0))
    player = table.view().players[0]
    assert table.records == [WentAway(0)]
    assert (player.away, player.in_person, table.deal.deadline) == (True, True, NOON + MOVE)


def test_reconnecting_does_not_buy_time():
    table = Table()
    table.notify(Away(0))
    table.now += 25_000
    table.notify(Back(0))
    assert (table.view().players[0].away, table.deal.deadline) == (False, NOON + MOVE)


def test_an_outage_gives_the_move_its_whole_time_again():
    table = Table()
    table.now += 90_000
    table.notify(Outage(NOON + 29_000, table.now))
    assert table.deal.deadline == table.now + MOVE


def test_an_outage_starts_no_clock_for_the_bot():
    table = on_autopilot()
    table.notify(Outage(NOON, table.now))
    assert table.deal.deadline is None
