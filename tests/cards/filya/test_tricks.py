from itertools import combinations

import pytest

from kermesse_cards.filya.rules.cards import DECK
from kermesse_cards.filya.rules.tricks import check_card, legal_cards, winning_index
from kermesse_core.errors import Refused
from tests.cards.filya.table import cards


def legal(hand, trick, trump="H"):
    return " ".join(legal_cards(cards(hand), cards(trick), trump))


def winner(trick, trump="H"):
    return cards(trick)[winning_index(cards(trick), trump)]


def test_the_deck_has_36_different_cards():
    assert len(set(DECK)) == len(DECK) == 36


@pytest.mark.parametrize(
    ("trump", "strongest_first"),
    [
        ("H", "QC 6H JC JS JH JD AH KH QH TH 9H 8H 7H"),
        ("C", "QC 6C JC JS JH JD AC KC TC 9C 8C 7C"),
        ("H", "AS KS QS TS 9S 8S 7S 6S"),
        ("H", "AC KC TC 9C 8C 7C 6C"),
    ],
)
def test_the_stronger_card_of_a_suit_wins_whoever_leads(trump, strongest_first):
    for stronger, weaker in combinations(cards(strongest_first), 2):
        assert winner(f"{stronger} {weaker}", trump) == stronger
        assert winner(f"{weaker} {stronger}", trump) == stronger


def test_the_lowest_trump_beats_a_plain_ace():
    assert winner("AS 7H KS") == "7H"


def test_the_highest_of_several_trumps_wins():
    assert winner("AS JD 6H") == "6H"


def test_a_discard_wins_nothing():
    assert winner("6S AD AC") == "6S"


def test_any_card_may_be_led():
    assert legal("QC 7H AS", "") == "QC 7H AS"


def test_a_plain_suit_must_be_followed_but_need_not_be_beaten():
    assert legal("AS 6S 7H AD", "KS") == "AS 6S"


def test_a_jack_does_not_follow_its_printed_suit():
    assert legal("JS 7S AD", "KS") == "7S"


def test_the_mamka_does_not_follow_clubs():
    assert legal("QC 7C AD", "KC") == "7C"


def test_without_the_led_suit_a_player_may_trump_or_discard():
    assert legal("QC JS 7H AD", "KS") == "QC JS 7H AD"


def test_trumping_does_not_change_the_suit_to_follow():
    assert legal("QC 8H 7S", "KS 7H") == "7S"


@pytest.mark.parametrize("lead", ["7H", "JS", "QC"])
def test_a_jack_or_the_mamka_leads_trumps_and_any_trump_follows(lead):
    assert legal("JD 8H AS AC", lead) == "JD 8H"


def test_a_trump_lead_forces_the_mamka_out():
    assert legal("QC 7H AS", "JD") == "QC"


def test_without_a_trump_any_card_answers_a_trump_lead():
    assert legal("AS 6D", "JS") == "AS 6D"


@pytest.mark.parametrize(
    ("card", "hand", "trick", "reason", "params"),
    [
        ("AD", "7S", "", "CARD_NOT_IN_HAND", {"card": "AD"}),
        ("JS", "JS 7S", "KS", "MUST_FOLLOW_SUIT", {"suit": "S"}),
        ("AS", "AS 7H", "JS", "MUST_PLAY_TRUMP", {"suit": "H"}),
        ("7H", "QC 7H", "JS", "MUST_PLAY_MAMKA", {}),
        ("AS", "QC AS", "JS", "MUST_PLAY_MAMKA", {}),
    ],
)
def test_a_refused_card_names_the_rule_that_it_breaks(card, hand, trick, reason, params):
    with pytest.raises(Refused) as refusal:
        check_card(card, cards(hand), cards(trick), "H")
    assert (refusal.value.reason, refusal.value.params) == (reason, params)
