"""The Focus and the Training: questions on the server's clock."""

from msgspec.structs import replace

from kermesse_battle.ardoise.rules import shop
from kermesse_battle.ardoise.rules.player import Mark, Player, Question
from kermesse_battle.ardoise.rules.ruleset import TIERS, FlagRules, Ruleset
from kermesse_battle.ardoise.rules.slates import MAX_LEVEL, Unit, put
from kermesse_battle.ardoise.rules.sums import LEAST, MOST, draw_sum
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.draws import Draws


def tier_of(round: int, rules: Ruleset, *, training: bool = False) -> int:
    tier = -(-round // rules.focus.rounds_per_tier)
    return min(tier + training * rules.training.tiers_above_focus, TIERS)


def serve(player: Player, rules: Ruleset, now: Instant) -> Player:
    tier = tier_of(player.round, rules)
    draws = Draws(player.sums_seed, f"focus:{player.round}:{len(player.marks)}")
    asked = draw_sum(tier, draws, [mark.text for mark in player.marks])
    limit_ms = rules.focus.question_ms[tier - 1]
    return replace(player, phase="focus", question=Question(asked, now, now + limit_ms, limit_ms))


def train(player: Player, slot_number: int, rules: Ruleset, now: Instant) -> Player:
    if player.has_trained:
        raise Refused("TRAINING_USED")
    slot, unit = shop.unit_at(player.slate, slot_number)
    if unit.level >= MAX_LEVEL:
        raise Refused("LEVEL_AT_MAX")
    tier = tier_of(player.round, rules, training=True)
    draws = Draws(player.sums_seed, f"training:{player.round}")
    asked = draw_sum(tier, draws, [mark.text for mark in player.marks])
    limit_ms = rules.training.question_ms
    return replace(player, question=Question(asked, now, now + limit_ms, limit_ms, slot))


def answer(player: Player, value: int, rules: Ruleset, now: Instant) -> Player:
    if not LEAST <= value <= MOST:
        raise Invalid("ANSWER_OUT_OF_RANGE", min=LEAST, max=MOST)
    if question := player.question:
        player = _close(player, value if now <= question.deadline else None, rules, now)
    elif player.phase != "focus":
        ran_out = player.marks and player.marks[-1].given is None
        raise Refused("ANSWER_TOO_LATE") if ran_out else Refused("WRONG_PHASE", phase=player.phase)
    return serve(player, rules, now) if player.phase == "focus" else player


def run_out(player: Player, rules: Ruleset, now: Instant) -> Player:
    """The open question is lost. The next waits until he asks for it."""
    return _close(player, None, rules, now) if player.question else player


def cut_short(player: Player, rules: Ruleset, now: Instant) -> Player:
    """Whatever he has not answered by now is wrong."""
    player = run_out(player, rules, now)
    return _pay(player, rules) if player.phase in ("ready", "focus") else player


def _close(player: Player, given: int | None, rules: Ruleset, now: Instant) -> Player:
    question = player.question
    assert question
    asked, slot = question.sum, question.slot
    ms = question.limit_ms if given is None else min(now - question.served_at, question.limit_ms)
    mark = Mark(asked.text, asked.kind, asked.answer, given, max(ms, 0), slot is not None)
    marks = (*player.marks, mark)
    flagged = player.flagged or is_faster_than_human(marks, rules.flag)
    player = replace(player, question=None, marks=marks, flagged=flagged)
    if slot is None:
        player = replace(player, right_answers=player.right_answers + mark.is_right)
        return _pay(player, rules) if len(marks) == rules.focus.questions else player
    unit = player.slate[slot]
    assert unit
    trained = Unit(unit.unit, unit.level + mark.is_right)
    return replace(player, slate=put(player.slate, slot, trained))


def is_faster_than_human(marks: tuple[Mark, ...], rules: FlagRules) -> bool:
    right = [mark for mark in marks if mark.is_right]
    hasty = sum(not mark.training and mark.ms < rules.focus_ms for mark in right)
    return hasty >= rules.focus_answers or any(
        mark.training and mark.ms < rules.training_ms for mark in right
    )


def _pay(player: Player, rules: Ruleset) -> Player:
    focus = rules.focus
    right = sum(mark.is_right for mark in player.marks)
    perfect = right == focus.questions
    income = focus.base_gold + right * focus.gold_per_answer + perfect * focus.perfect_gold
    paid = replace(player, income=income, gold=player.gold + income)
    return shop.open_up(paid, rules, with_flash=perfect)
