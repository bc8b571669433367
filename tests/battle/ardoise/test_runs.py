"""A run from end to end, in each mode."""

import json

import pytest

from kermesse_battle.ardoise import commands, jobs, tasks
from kermesse_battle.ardoise.bots.careers import house_careers
from kermesse_battle.ardoise.commands import Abandon, CloseShop, GiveOrder
from kermesse_core import rulesets
from kermesse_core.instants import DAY, HOUR
from kermesse_core.matches.game import SPECTATOR, Actor, Close, Outage
from tests.battle.ardoise.table import ARDOISE, BUILT_IN, RULES, START, Table, ghost, ruleset_with
from tests.support.problems import refusal
from tests.support.stack import kermesse


def tally(table):
    you = table.you()
    return table.view().ending, you.wins, you.losses


def credits(table):
    payments = [payment for step in table.steps for payment in step.payments]
    return [line.amount for each in payments for line in each.lines if line.party == 0]


@pytest.mark.parametrize(
    ("verdicts", "ending"),
    [
        ("wwlwwdwwlww", ("won", 8, 2)),
        ("lwldl", ("lost", 1, 3)),
        ("wwwwwwwllddd", ("closed", 7, 2)),
        ("wwwwwwwlldd", (None, 7, 2)),
    ],
)
def test_a_run_ends_at_eight_wins_three_losses_or_twelve_rounds(verdicts, ending):
    assert tally(Table().play(verdicts)) == ending


def test_a_runs_margin_is_the_sum_of_its_combats():
    # The Moitié takes 3 of its 24 HP, and an empty slate loses by the Pair's 6.
    assert Table().play("wdl").you().margin == 21 + 0 - 6


def test_a_run_expires_with_its_record_seven_days_after_its_last_action():
    table = Table().play("w")
    table.wait(6 * DAY)
    table.send(commands.Continue())
    table.wait(7 * DAY - 1)
    assert tally(table) == (None, 1, 0)
    table.wait(1)
    assert tally(table) == ("expired", 1, 0)


def test_only_a_won_ranked_run_that_is_not_flagged_pays_five_credits():
    assert credits(Table("ranked").play("w" * 8)) == [5]
    assert credits(Table("free").play("w" * 8)) == credits(Table("ranked").play("lll")) == []
    flagged = Table("ranked")
    flagged.give(flagged=True)
    assert credits(flagged.play("w" * 8)) == []


def test_abandoning_ends_a_run_but_does_not_dodge_a_ranked_opponent():
    free, ranked, early = Table().face_off(""), Table("ranked").face_off(""), Table("ranked")
    for table in (free, ranked, early):
        table.send(Abandon())
    assert [tally(table) for table in (free, ranked, early)] == [
        ("abandoned", 0, 0),
        ("abandoned", 0, 1),
        ("abandoned", 0, 0),
    ]


def test_midnight_stops_a_daily_and_plays_an_open_face_off_in_the_shops_order():
    midnight = START + HOUR
    shopping, facing = (Table("daily", closes_at=midnight, day="d").play("w") for _ in range(2))
    facing.wait(midnight - facing.now - 10_000)
    facing.face_off("moitie3").wait(10_000)
    shopping.focus().tell(Outage(START, START + 1))
    shopping.wait(2 * HOUR)
    assert (tally(shopping), tally(facing)) == (("midnight", 1, 0), ("midnight", 2, 0))
    assert [table.events("RunEnded")[0].at for table in (shopping, facing)] == [midnight] * 2


def test_a_duels_deadline_waits_out_an_outage_and_stops_its_run_as_it_stands():
    table = Table("duel", closes_at=START + 30_000, ghosts=[ghost(1, "pair")]).face_off("")
    table.tell(Outage(START, START + 10_000))
    table.wait(30_000)
    assert table.view().closes_at == START + 43_000
    table.wait(13_000)
    assert tally(table) == ("deadline", 0, 0)


def seen(table):
    """Two rounds' questions, offers and opponents."""
    met = {"sums": [], "offers": [], "opponents": []}
    for _ in range(2):
        table.focus().send(commands.Reroll())
        met["sums"] += [mark.text for mark in table.you().marks]
        met["offers"] += table.you().offers
        table.send(CloseShop())
        met["opponents"].append(table.you().opponent)
        table.send(GiveOrder())
    return met


def test_a_daily_shares_its_offers_and_a_duel_its_questions_and_opponents_too():
    def alike(mode, **terms):
        tables = [Table(mode, seed=seed, **terms) for seed in (b"one", b"two")]
        for table in tables:
            table.rival = None
        one, other = map(seen, tables)
        return {what for what in one if one[what] == other[what]}

    assert alike("free") == set()
    assert alike("daily", offer_seed="aa") == {"offers"}
    drawn = [ghost(2, "zero", "Ann")]
    assert alike("duel", offer_seed="aa", sums_seed="bb", ghosts=drawn) == {
        "sums",
        "offers",
        "opponents",
    }
    origins = [(o.origin, o.name) for o in seen(Table("duel", ghosts=drawn))["opponents"]]
    assert origins == [("house", ""), ("player", "Ann")]


def test_a_shared_seed_stays_out_of_the_replay_until_the_others_are_done():
    table = Table("daily", closes_at=START + HOUR, offer_seed="aa").play("lll")
    may = [table.game.may_replay(table.state, Actor(0), START + ms) for ms in (HOUR - 1, HOUR)]
    assert may == [False, True] and not table.game.may_replay(table.state, SPECTATOR, START + DAY)
    with refusal("NO_SPECTATORS"):
        table.view(SPECTATOR)


def test_the_tutorial_has_three_rounds_its_own_ghosts_a_click_for_each_focus_and_forecasts():
    table = Table("tutorial").face_off("/ moins")
    assert table.you().opponent.origin == "tutorial"
    table.send(commands.Foresee((5, 2, 3, 4, 1, 6, 7, 8)))
    forecast = table.view().forecast
    table.send(GiveOrder(forecast.order))
    report = table.you().fight.report
    assert (forecast.verdict, forecast.margin) == (report.verdict, report.margin)
    table.send(commands.Continue())
    assert (table.you().phase, table.view().forecast) == ("ready", None)
    assert tally(table.play("ll")) == ("closed", 0, 3)


def test_a_trial_meets_the_house_and_leaves_nothing_behind():
    table = Table("trial").face_off("pi pi pi")
    table.send(GiveOrder())
    assert table.you().opponent.origin == "house"
    assert [event for step in table.steps for event in step.events] == []


@pytest.mark.parametrize(
    ("mode", "army", "flagged", "recorded"),
    [
        *((mode, "pair pair", False, True) for mode in ("ranked", "free", "daily", "duel")),
        ("tutorial", "pair pair", False, False),
        ("free", "pair pair", True, False),
        ("free", "pair", False, False),
    ],
)
def test_a_slate_is_recorded_as_the_shop_left_it_if_it_is_worth_half_the_houses(
    mode, army, flagged, recorded
):
    table = Table(mode)
    table.give(flagged=flagged)
    table.face_off(army).send(GiveOrder((4, 3, 2, 1, 8, 7, 6, 5)))
    pair = {"unit": "pair", "level": 1}
    slates = [json.loads(event.slate) for event in table.events("SlateRecorded")]
    assert slates == [[pair, pair, *[None] * 6]] * recorded


def test_the_house_has_varied_ghosts_for_every_round_that_the_economy_could_pay_for():
    by_round = list(zip(*house_careers(RULES), strict=True))
    floors = [each.least_worth for each in tasks.house(jobs.HouseCall(RULES, (0,) * 12))]
    assert len(by_round) == 12
    for round, (slates, floor) in enumerate(zip(by_round, floors, strict=True), 1):
        worths = [RULES.worth(slate) for slate in slates]
        assert len(set(slates)) > 24 and min(worths) > 0 and max(worths) <= 10 * round
        assert floor - 1 < sum(worths) / len(worths) / 2 <= floor
        assert all(sum(u.level - 1 for u in slate if u) <= round for slate in slates)


def test_a_voided_run_ends_at_once():
    table = Table("ranked").face_off("pair")
    table.tell(Close("voided"))
    assert tally(table) == ("voided", 0, 0) and table.steps[-1].outcome.results[0].voided


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (BUILT_IN.replace("[60, 40, 0, 0]", "[60, 30, 0, 0]"), "must sum to 100"),
        (BUILT_IN.replace("from_round = 1,", "from_round = 2,"), "must begin at round 1"),
        (BUILT_IN.replace("\nmoitie = ", "\n# "), "lacks moitie"),
        (BUILT_IN.replace("[5, 4, 3]", "[5, 4, 0]"), r"units\[...\].power"),
        (BUILT_IN.replace("[5, 4, 3]", "[5]"), "must have 3 values"),
        (BUILT_IN.replace("Europe/Paris", "Paris"), "not a time zone"),
        (ruleset_with(shop={"reroll_price": 0}), "reroll_price"),
        (ruleset_with(lounge={"rounds": "{ choices = [6], default = 8 }"}), "one of `choices`"),
    ],
    ids=lambda value: value[:20],
)
def test_a_ruleset_that_cannot_be_played_is_refused_with_its_cause(text, complaint):
    with pytest.raises(rulesets.RulesetError, match=complaint):
        rulesets.parse(text, ARDOISE.ruleset)


async def test_the_referee_answers_each_line_and_goes_on_after_a_bad_one():
    def slots(*names):
        return [name and {"unit": name, "level": 1} for name in (*names, *[None] * 8)[:8]]

    rated = {"ask": "rating", "rating": 1000, "ghost": 1000, "combats": 29}
    asked = [
        ({"ask": "combat", "a": slots("premier"), "b": slots("moitie")}, "winner", "b"),
        ({"ask": "combat", "a": slots("moitie"), "b": slots("premier")}, "margin", 12),
        ({"ask": "combat", "a": slots("moins"), "b": slots("moins")}, "exchanges", 12),
        ({"ask": "combat", "a": slots(), "b": slots()}, "winner", None),
        ({"ask": "best_order", "a": slots("zero"), "b": slots()}, "slate", slots("zero")),
        ({"ask": "combat", "a": [], "b": slots()}, "error", "Expected `array` of length >= 8"),
        ({"ask": "combat", "a": slots("tau"), "b": slots()}, "error", "Invalid enum value 'tau'"),
        (rated | {"result": "win"}, "change", 6),
        (rated | {"result": "draw"}, "change", -6),
        (rated | {"result": "loss"}, "change", -18),
        (rated | {"result": "loss", "combats": 30}, "change", -12),
        (rated | {"result": "win", "ghost": 1_000_000}, "change", 24),
        *(
            ({"ask": "reset", "rating": before}, "rating", after)
            for before, after in ((1101, 1051), (899, 950), (1000, 1000), (1400, 1200))
        ),
    ]
    lines = "".join(json.dumps(question) + "\n" for question, _, _ in asked)
    answers = (await kermesse("referee", "ardoise", stdin=lines)).stdout.splitlines()
    for (_, key, expected), line in zip(asked, answers, strict=True):
        found = json.loads(line)[key]
        assert found.startswith(expected) if key == "error" else found == expected
