"""The time that coaches have to place their teams and give their orders."""

from msgspec.structs import replace

from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.state import Clock, Match
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Outage


def wind(match: Match, rules: Ruleset, now: Instant) -> Match:
    """For the stage that has just opened."""
    length = _length(match, rules, now)
    return replace(match, clock=Clock(now, length, now + length))


def after_outage(match: Match, outage: Outage, rules: Ruleset) -> Match:
    clock = match.clock
    if clock is None or outage.ended <= clock.began or clock.deadline <= outage.began:
        return match
    lost = outage.ended - max(outage.began, clock.began) + rules.time.after_outage_ms
    return replace(match, clock=replace(clock, deadline=clock.deadline + lost))


def _length(match: Match, rules: Ruleset, now: Instant) -> int:
    if match.mode == "guided":
        return rules.guided.clock_ms
    stadium, placing = rules.stadiums[match.stadium], match.stage == "placement"
    usual = stadium.placement_ms if placing else stadium.orders_ms
    if match.mode != "knockout" or match.ends_at is None:
        return usual
    # What is left of the round is shared among the stages that are sure to come. So time that
    # coaches save is theirs again later, and each touchdown's placement is paid for by the rest.
    turns = stadium.turns - match.turn + 1
    placements = placing + (stadium.turns - 1) // stadium.period + 1 - match.period(rules)
    needed = turns * stadium.orders_ms + placements * stadium.placement_ms
    left = match.ends_at - now - turns * rules.rounds.resolution_ms
    return min(max(usual * left // needed, rules.rounds.least_clock_ms), usual)
