import hmac
from collections import Counter
from itertools import count

import msgspec
import pytest

from kermesse_cards.filya.commands import Play
from kermesse_cards.filya.records import Dealt, Ended, Played, TrickTaken, Voided
from kermesse_cards.filya.views import Trick
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.matches.game import (
    SPECTATOR,
    Actor,
    Close,
    Expired,
    JobDone,
    Line,
    Payment,
    Quota,
    Setup,
)
from tests.cards.filya.table import GAME, NO_TRUMPS, NOON, TRUMPS, Table, cards, setup_for

HOUR = 3_600_000


@pytest.mark.parametrize(("mode", "seats"), [("bot", 2), ("two", 2), ("three", 3), ("pairs", 4)])
def test_each_seat_gets_nine_cards_of_its_own(mode, seats):
    table = Table(mode)
    hands = [table.view(seat).hand for seat in range(seats)]
    assert [len(hand) for hand in hands] == [9] * seats
    assert len({card for hand in hands for card in hand}) == 9 * seats


def test_the_seat_after_the_dealer_leads_and_alone_sees_the_trump_card():
    table = Table("four", dealer=2)
    leader = table.view(3)
    assert leader.turn == 3
    assert leader.trump_card in leader.hand
    assert [table.view(seat).trump_card for seat in (0, 1, 2, None)] == [None] * 4
    assert [r.body for r in table.step.records if r.is_for(SPECTATOR)] == [Dealt(2, leader.trump)]


def test_the_trump_is_the_printed_suit_of_the_trump_card_even_a_jack_or_the_mamka():
    views = [Table(seed=b"%d" % number).view(0) for number in range(300)]
    assert {"JC", "JS", "JH", "JD", "QC"} <= {view.trump_card for view in views}
    assert all(view.trump == view.trump_card[1] for view in views)


def test_the_first_dealer_is_drawn():
    steps = [GAME.start(setup_for("four"), b"%d" % number, NOON) for number in range(400)]
    dealers = Counter(step.state.dealer for step in steps)
    assert all(70 < dealers[seat] < 130 for seat in range(4))


def test_the_shuffle_is_the_one_that_the_manual_describes():
    seed = bytes(range(32))

    def below(label):
        blocks = (hmac.digest(seed, f"{label}:{n}".encode(), "sha256") for n in count())
        words = (int.from_bytes(block[at : at + 4]) for block in blocks for at in range(0, 32, 4))
        return lambda bound: next(w for w in words if w < 2**32 - 2**32 % bound) % bound

    deck, draw = [rank + suit for suit in "CSHD" for rank in "6789TJQKA"], below("shuffle")
    for place in range(35, 0, -1):
        other = draw(place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    dealer = below("dealer")(3)

    deal = GAME.start(setup_for("three"), seed, NOON).state
    assert deal.dealer == dealer
    assert [set(chair.hand) for chair in deal.chairs] == [set(deck[n : n + 9]) for n in (0, 9, 18)]
    assert deal.trump_card == deck[9 * ((dealer + 1) % 3) + below("trump")(9)]


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup("five", setup_for("four").seats), "UNKNOWN_MODE"),
        (Setup("pairs", setup_for("three").seats), "WRONG_PLAYERS"),
        (Setup("two", setup_for("bot").seats), "WRONG_PLAYERS"),
        (setup_for("two", dealer=2), "INVALID_CARRY"),
        (Setup("two", setup_for("two").seats, b"[1"), "INVALID_CARRY"),
    ],
)
def test_a_setup_that_fits_no_mode_is_refused(setup, reason):
    with pytest.raises(Invalid, match=reason):
        GAME.start(setup, b"seed", NOON)


def test_the_winner_of_a_trick_leads_the_next():
    table = Table("three", dealer=0, hands=["AS 6D", "7S 7D", "KS 8D"])
    for seat, card in [(1, "7S"), (2, "KS"), (0, "AS")]:
        table.send(seat, Play(card))
    assert table.records == [Played(0, "AS", by_bot=False), TrickTaken(0)]
    view = table.view()
    assert (view.turn, view.leader, view.trick, view.tricks) == (0, 0, (), (1, 0, 0))
    assert view.last_trick == Trick(leader=1, cards=cards("7S KS AS"), winner=0)


def test_a_view_holds_the_open_trick_and_the_last_one_and_no_earlier_card():
    table = Table("four")
    played = []
    for _ in range(9):
        table.move()
        played.append(table.records[0].card)
    shown = msgspec.json.encode(table.view()).decode()
    assert [card for card in played if f'"{card}"' in shown] == played[4:]


def test_a_card_out_of_turn_is_refused():
    table = Table()
    assert table.legal(1) == []
    with pytest.raises(Refused, match="NOT_YOUR_TURN"):
        table.send(1, Play(table.view(1).hand[0]))


@pytest.mark.parametrize("actor", [SPECTATOR, Actor(host=True)])
def test_someone_with_no_seat_cannot_play(actor):
    with pytest.raises(Forbidden, match="NOT_SEATED"):
        GAME.apply(Table().deal, actor, Play("QC"), NOON)


def test_a_card_meant_for_an_earlier_move_does_not_land_on_the_next():
    table = Table(hands=["7S 6D", "AS 7D"])
    table.send(0, Play("7S", move=0))
    table.send(1, Play("AS", move=1))
    with pytest.raises(Refused) as refusal:
        table.send(1, Play("7D", move=1))
    assert (refusal.value.reason, refusal.value.params) == ("STALE_MOVE", {"move": 2})


def test_the_last_card_settles_the_deal_and_names_the_next_dealer():
    table = Table(hands=[NO_TRUMPS, TRUMPS])
    step = table.finish()
    result = table.view().result
    assert table.records[-1] == Ended(result)
    assert [(r.verdict, r.experience, r.detail.net) for r in step.outcome.results] == [
        ("win", 200, 100),
        ("loss", 10, -100),
    ]
    assert [(payment.kind, payment.name) for payment in step.payments] == [("settlement", "close")]
    assert (table.view().turn, GAME.deadline(table.deal), table.jobs()) == (None, None, [])

    again = Setup("two", setup_for("two").seats, msgspec.json.encode(step.outcome.carry))
    assert {GAME.start(again, b"%d" % n, NOON).state.dealer for n in range(20)} == {1}


def test_beating_the_bot_in_person_earns_25_silver_and_100_experience():
    step = Table("bot", hands=[NO_TRUMPS, TRUMPS]).finish()
    lines = (Line("mint", -25, "bot_reward"), Line(0, 25, "bot_reward"))
    quota = Quota("filya-bot-reward:2027-01-15", seat=0, limit=40, waived_below=100)
    assert step.payments == [Payment("reward", lines, name="reward", quota=quota)]
    assert [result.experience for result in step.outcome.results] == [100, 0]


def test_a_draw_with_the_bot_is_rewarded_too():
    hands = ["AS KS QS TS 9D 8D 7D 6D 6C", "9S 8S 7S 6S AD KD QD TD 7C"]
    step = Table("bot", hands=hands).finish()
    mine = step.outcome.results[0]
    assert (mine.verdict, mine.experience, mine.detail.net) == ("draw", 100, 25)


def test_losing_to_the_bot_earns_and_costs_nothing():
    step = Table("bot", hands=[TRUMPS, NO_TRUMPS]).finish()
    assert step.payments == []
    assert [(r.verdict, r.experience) for r in step.outcome.results] == [("loss", 0), ("win", 0)]


def test_a_win_that_the_bot_helped_with_is_not_rewarded():
    table = Table("bot", hands=[NO_TRUMPS, TRUMPS])
    table.notify(Expired())
    step = table.finish()
    mine = step.outcome.results[0]
    assert (mine.verdict, mine.in_person, mine.experience, step.payments) == ("win", False, 0, [])


@pytest.mark.parametrize(("after", "day"), [(12 * HOUR - 1, "01-15"), (12 * HOUR, "01-16")])
def test_the_day_of_bot_rewards_turns_at_midnight_in_moscow(after, day):
    step = Table("bot", hands=[NO_TRUMPS, TRUMPS], now=NOON + after).finish()
    assert step.payments[0].quota.name == f"filya-bot-reward:2027-{day}"


def test_an_illegal_card_from_the_bot_fails_its_job():
    table = Table("bot", hands=["7S 6D", "AS 7D"])
    table.move()
    with pytest.raises(ValueError, match="MUST_FOLLOW_SUIT"):
        table.notify(JobDone(table.jobs()[0].key, msgspec.Raw(b'"7D"')))


@pytest.mark.parametrize(("mode", "payments"), [("four", [Payment("refund")]), ("bot", [])])
def test_a_closed_deal_returns_the_entries_and_gives_no_experience(mode, payments):
    table = Table(mode)
    table.move()
    table.notify(Close("voided"))
    assert (table.step.payments, table.records) == (payments, [Voided("voided")])
    assert {result.experience for result in table.step.outcome.results} == {0}
    assert (table.view(0).turn, table.view(0).result, table.jobs()) == (None, None, [])
