import subprocess
import sys
from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from bench.bots import MODES, measure
from kermesse_cards.filya.bots.players import PLAYERS, choose_card
from kermesse_cards.filya.bots.situation import Situation, hidden_hands, situation_of
from kermesse_cards.filya.rules.cards import DECK
from kermesse_cards.filya.rules.modes import HOMES
from tests.cards.filya.table import RULES, Table, cards


@pytest.fixture(params=["normal", "hard"])
def bot(request):
    return PLAYERS[request.param]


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
def test_the_bot_takes_a_trick_or_ducks_it_by_what_its_count_is_worth(bot, taken, card):
    winners = [0] * taken + [1] * (7 - taken)
    assert bot(situation("AD 6D", "9D", winners)) == card


def test_the_bot_gives_a_trick_to_a_player_on_zero(bot):
    winners = [0, 0, 0, 0, 0, 1, 1]
    assert bot(situation("AD 6D", "7D 9D", winners, seats=3)) == "6D"


def test_the_bot_counts_its_partners_tricks_as_its_own(bot):
    winners = [2, 1, 1, 1, 1, 1, 1]
    ending = {"seats": 4, "hidden": "AS KS QS"}
    assert bot(situation("AD 6D", "7D 8D 9D", winners, pairs=True, **ending)) == "AD"
    assert bot(situation("AD 6D", "7D 8D 9D", winners, **ending)) == "6D"


def test_with_a_hand_of_low_cards_the_bot_plays_for_zero_from_the_first_trick(bot):
    low = situation("AD 6D 7D 6S 7S 8S 6C 7C 8C", "8D 9D TD", [], seats=4)
    assert bot(replace(low, first_leader=1)) in ("6D", "7D")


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


@pytest.mark.parametrize("name", PLAYERS)
def test_every_bot_plays_legal_cards_even_after_a_cheat_has_feigned_voids(name):
    for mode in ("pro_two", "pro_four"):
        table = Table(mode, seed=name.encode())
        while table.deal.turn is not None:
            asked = situation_of(table.deal, RULES)
            if asked.seat == 0:
                assert PLAYERS[name](asked) in asked.legal
            table.send(asked.seat, table.legal(asked.seat)[len(asked.hand) - 1])


@pytest.mark.parametrize(
    ("mode", "name", "task"),
    [
        ("bot_easy", "easy", "filya.bot_move"),
        ("bot", "normal", "filya.bot_move"),
        ("bot_hard", "hard", "filya.searched_move"),
        ("npc_abbot", "abbot", "filya.bot_move"),
        ("npc_mechanic", "mechanic", "filya.searched_move"),
    ],
)
def test_each_mode_asks_for_its_own_bot(mode, name, task):
    [job] = Table(mode, dealer=0).jobs()
    assert (job.payload.bot, job.task) == (name, task)


def test_no_two_characters_play_alike():
    asked = []
    for number in range(4):
        table = Table(seed=b"%d" % number)
        while table.deal.move < 10:
            asked.append(situation_of(table.deal, RULES))
            table.move()
    choices = [[PLAYERS[name](each) for each in asked] for name in HOMES]
    for one, other in combinations(choices, 2):
        assert sum(map(str.__ne__, one, other)) >= len(asked) / 5


def test_the_abbot_takes_far_fewer_tricks_than_the_sheriff():
    abbot, sheriff = (
        measure("two", PLAYERS[name], PLAYERS["easy"], deals=20, seed=1).mean(lambda r: r.tricks)
        for name in ("abbot", "sheriff")
    )
    assert abbot + 1.5 < sheriff


def test_neither_the_service_nor_its_worker_imports_numba_to_start():
    program = "import sys, kermesse_cards.service, kermesse_cards.worker; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "kermesse_cards.filya.tasks" in modules
    assert not {"numba", "numpy"} & {*modules}
