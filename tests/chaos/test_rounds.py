import signal
from collections import Counter

import psutil
import pytest

from kermesse_cli.chaos.schedule import CRASH_POINT, KINDS
from kermesse_core.crashpoints import POINTS
from tests.chaos.running import chaos, started

pytestmark = pytest.mark.timeout(400)


def test_a_short_round_breaks_no_promise(tmp_path):
    report = chaos(tmp_path, seed=1, seconds=10)
    assert report["violation_details"] == []
    assert report["faults"] >= 3
    assert report["commands"] >= 50
    modes = {
        "bot",
        "two",
        "three",
        "four",
        "pairs",
        "tournament_single",
        "ranked",
        "lounge",
        "duel",
        "quick",
        "easy",
        "hard",
        "campaign",
    }
    assert report["matches_by_mode"].keys() == modes
    campaigns = report["campaigns_checked"]
    assert all(campaigns[key] for key in ("automatic", "reported", "by_deadline", "taken_back"))
    assert report["prizes_checked"] >= 4
    assert min(report["purchases_checked"], report["letters_checked"]) >= 6


def test_several_bugs_at_once_are_each_reported_under_their_own_kind(tmp_path):
    kinds = {
        "leaks_a_hand": "secret_shown",
        "forgets_command_ids": "wrong_answer",
        "pays_the_next_seat": "wrong_amount",
        "welcomes_under_a_fresh_key": "wrong_balance",
        "writes_the_balance_before_the_posting": "books",
    }
    report = chaos(tmp_path, only=["crash_point:welcome.after_ledger"], bugs=kinds)
    assert report["crash_points"].keys() == {"welcome.after_ledger"}
    assert set(kinds.values()) <= report["violations_by_kind"].keys()


@pytest.mark.long
@pytest.mark.parametrize(
    ("bug", "faults", "seconds", "kinds"),
    [
        (
            "answers_before_the_commit",
            ["crash_point:step.before_commit"],
            10,
            {"command_lost", "state_undone"},
        ),
        ("pays_a_reward_again_under_a_fresh_key", ["delay:redis"], 20, {"paid_twice"}),
        ("pays_prizes_under_fresh_keys", ["crash_point:prize.half_paid"], 1, {"paid_twice"}),
        ("welcomes_under_a_fresh_key", ["crash_point:welcome.after_ledger"], 1, {"wrong_balance"}),
        ("charges_under_a_fresh_key", ["crash_point:purchase.after_ledger"], 5, {"wrong_charge"}),
        ("delivers_what_the_ledger_refused", ["delay:redis"], 20, {"wrong_delivery"}),
        ("posts_a_repeated_letter_again", ["crash_point:mail.after_commit"], 1, {"wrong_mail"}),
        # The ledger takes a settlement under one key alone, so the stakes stay where they are.
        ("settles_under_a_fresh_key", ["delay:redis"], 1, {"left_hanging"}),
        ("pays_the_next_seat", ["delay:redis"], 1, {"wrong_amount"}),
        ("skips_events_that_it_did_not_hear", ["kill_both:social"], 10, {"wrong_experience"}),
        ("keeps_its_claims_after_a_match", ["delay:redis"], 1, {"left_hanging"}),
        ("pays_a_duel_to_its_loser", ["delay:redis"], 10, {"wrong_amount"}),
        ("rates_no_first_round", ["delay:redis"], 1, {"wrong_rating"}),
        ("shows_the_opponent_in_the_shop", ["delay:redis"], 1, {"secret_shown"}),
        ("plays_no_saved_orders", ["delay:redis"], 1, {"wrong_orders"}),
        ("keeps_orders_for_the_next_turn", ["delay:redis"], 1, {"wrong_orders"}),
        ("takes_late_orders", ["delay:battle"], 20, {"wrong_orders"}),
        ("resolves_a_turn_twice", ["delay:redis"], 1, {"wrong_turns"}),
        ("pushes_another_turn_than_it_keeps", ["delay:redis"], 1, {"state_undone"}),
        ("shows_a_coach_the_others_orders", ["delay:redis"], 1, {"secret_shown"}),
        ("shows_spectators_the_placement", ["delay:redis"], 5, {"secret_shown"}),
        ("answers_no_last_turn", ["delay:redis"], 1, {"unfinished"}),
        (
            "answers_an_order_before_the_commit",
            ["crash_point:step.before_commit:campaign"],
            20,
            {"command_lost"},
        ),
        ("keeps_a_heros_first_action", ["delay:redis"], 10, {"wrong_orders"}),
        ("drops_orders_at_the_deadline", ["delay:redis"], 1, {"wrong_orders"}),
        ("forgets_the_orders_of_a_turn_taken_back", ["delay:redis"], 1, {"wrong_orders"}),
        ("tells_a_turn_twice", ["delay:redis"], 1, {"wrong_turns"}),
        ("closes_a_turn_at_its_reminder", ["delay:redis"], 8, {"wrong_turns"}),
        ("never_closes_at_the_deadline", ["delay:redis"], 1, {"unfinished"}),
        ("gives_armies_away", ["delay:redis"], 1, {"wrong_resources"}),
        ("drops_the_remainder", ["delay:redis"], 1, {"wrong_resources"}),
        ("keeps_the_points_of_a_turn_taken_back", ["delay:redis"], 1, {"wrong_resources"}),
        ("mails_each_report_twice", ["delay:redis"], 1, {"wrong_mail"}),
        ("leaks_a_hand", ["delay:redis"], 1, {"secret_shown"}),
        ("ignores_outages", ["blackout:gateway"], 1, {"lost_on_time"}),
        ("forgets_command_ids", ["lose_commit_reply:cards"], 1, {"wrong_answer"}),
        ("writes_the_balance_before_the_posting", ["delay:redis"], 1, {"books"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bug_in_a_running_service_is_reported(tmp_path, bug, faults, seconds, kinds):
    report = chaos(tmp_path, seconds=seconds, only=faults, bugs=[bug])
    assert kinds <= report["violations_by_kind"].keys()


@pytest.mark.long
@pytest.mark.parametrize(
    ("bug", "where", "what"),
    [
        ("shows_what_lies_next_door", "view", "the contents of"),
        ("names_every_territory", "view", "the territory"),
        ("shows_enemies_on_land_that_it_only_heard_of", "view", "the enemy"),
        ("shows_other_nations_orders", "view", "hero or order"),
        ("pushes_every_report_to_all", "view", "the books of"),
        ("opens_the_whole_log", "log", "the books of"),
        ("names_the_native_in_a_refusal", "refusal", "the parameters"),
        ("takes_an_attack_on_any_native", "answer", "into the fog"),
        ("mails_reports_to_every_player", "letter", "the books of"),
    ],
)
def test_a_hole_in_a_campaigns_fog_is_reported_where_it_is(tmp_path, bug, where, what):
    report = chaos(
        tmp_path, seconds=15 if where == "answer" else 1, only=["delay:redis"], bugs=[bug]
    )
    shown = [v["detail"] for v in report["violation_details"] if v["kind"] == "secret_shown"]
    assert any(f"'s {where} " in detail and what in detail for detail in shown)


@pytest.mark.long
def test_ctrl_c_in_a_freeze_leaves_no_process_and_no_folder(tmp_path):
    with started(tmp_path, "--only", "blackout:postgres") as process:
        assert any("blackout:postgres" in line for line in process.stderr)
        family = []
        while not any(member.status() == psutil.STATUS_STOPPED for member in family):
            family = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert len(family) == 25
    assert [member for member in family if member.is_running()] == []
    assert list(tmp_path.glob("kermesse-chaos-*")) == []


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_five_seeds_of_every_fault_break_no_promise(tmp_path):
    reports = [chaos(tmp_path, seed=seed, seconds=120) for seed in range(1, 6)]
    kinds = sum((Counter(report["faults_by_kind"]) for report in reports), Counter())
    assert [report["violations"] for report in reports] == [0] * 5
    assert kinds.total() >= 200
    assert kinds.keys() == {*KINDS, CRASH_POINT}
    assert {point for report in reports for point in report["crash_points"]} == set(POINTS)
