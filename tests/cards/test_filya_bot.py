import msgspec
import pytest

from bench.bots import MODES
from kermesse_cards.filya.bots.players import choose_card
from kermesse_cards.filya.bots.situation import Situation, hidden_hands, situation_of
from kermesse_cards.filya.rules.cards import DECK
from tests.cards.filya import RULES, Table, cards


def situation(hand, trick, winners, *, seats=2, pairs=False, hidden=""):
    """Seat 0 is to move with hearts trumps, and none of the named cards is gone."""
    live = cards(f"{hand} {trick} {hidden}")
    gone = [card for card in DECK if card not in live][: seats * len(winners)]
    return Situation(
        bot="normal",
        seat=0,
        seats=seats,
        pairs=pairs,
        trump="H",
        hand=cards(hand),
        first_leader=0,
        gone=tuple(gone),
        winners=tuple(winners),
        trick=cards(trick),
        causes=RULES.causes,
        silver=RULES.silver,
    )


@pytest.mark.parametrize(
    ("taken", "card"),
    [
        pytest.param(0, "6D", id="keeps its zero"),
        pytest.param(1, "AD", id="escapes a horn"),
        pytest.param(2, "6D", id="avoids a tryukha"),
        pytest.param(3, "AD", id="escapes a tryukha"),
    ],
)
def test_the_bot_takes_a_trick_or_ducks_it_by_what_its_count_is_worth(taken, card):
    winners = [0] * taken + [1] * (7 - taken)
    assert choose_card(situation("AD 6D", "9D", winners)) == card


def test_the_bot_gives_a_trick_to_a_player_on_zero():
    winners = [0, 0, 0, 0, 0, 1, 1]
    assert choose_card(situation("AD 6D", "7D 9D", winners, seats=3)) == "6D"


def test_the_bot_counts_its_partners_tricks_as_its_own():
    winners = [2, 1, 1, 1, 1, 1, 1]
    ending = {"seats": 4, "hidden": "AS KS QS"}
    assert choose_card(situation("AD 6D", "7D 8D 9D", winners, pairs=True, **ending)) == "AD"
    assert choose_card(situation("AD 6D", "7D 8D 9D", winners, **ending)) == "6D"


def test_the_bot_knows_who_has_shown_a_void_or_the_lack_of_the_mamka():
    table = Table("three", hands=["AS JD 6C", "7D 7H 7C", "7S 8H 8C"])
    for _ in range(6):
        table.move()
    assert table.deal.gone == cards("AS 7D 7S JD 7H 8H")
    hands = hidden_hands(situation_of(table.deal, RULES))
    assert {"KS", "QC"} & hands[1].possible == set()
    assert {"KS", "QC"} & hands[2].possible == {"KS"}
    assert "JS" in hands[1].possible


@pytest.mark.parametrize("mode", MODES)
def test_what_the_bot_infers_never_rules_out_the_true_hands(mode):
    for number in range(30):
        table = Table(mode, seed=b"%d" % number)
        while not table.step.outcome:
            for seat, hand in hidden_hands(situation_of(table.deal, RULES)).items():
                held = table.deal.chairs[seat].hand
                assert hand.size == len(held)
                assert hand.possible >= set(held)
            table.move()


def test_a_job_always_gets_the_same_card():
    for number in range(10):
        asked = situation_of(Table("four", seed=b"%d" % number).deal, RULES)
        again = msgspec.json.decode(msgspec.json.encode(asked), type=Situation)
        assert choose_card(asked) == choose_card(again)
