"""Rule C22: a silent coach is noticed, and then has a while to come back."""

from msgspec.structs import replace

from kermesse_battle.boufbowl.rules import endings
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.state import TEAMS, Absence, Match
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Away, Outage


def return_by(absence: Absence, rules: Ruleset) -> Instant:
    return absence.noticed_at + rules.absence.return_ms


def due(absence: Absence | None, rules: Ruleset) -> Instant | None:
    """When it passes to its next stage."""
    if absence is None or absence.stage == "lapsed":
        return None
    return absence.noticed_at if absence.stage == "silent" else return_by(absence, rules)


def fall_silent(match: Match, away: Away, rules: Ruleset, now: Instant) -> Match:
    if match.teams[away.seat].absence:
        return match
    noticed_at = now + max(rules.absence.notice_ms - away.silent_ms, 0)
    return match.with_team(away.seat, absence=Absence(noticed_at))


def advance(match: Match, rules: Ruleset, until: Instant) -> Match:
    for team in TEAMS:
        absence = match.teams[team].absence
        if absence and (at := due(absence, rules)) is not None and at <= until:
            stage = "absent" if absence.stage == "silent" else "lapsed"
            match = match.with_team(team, absence=replace(absence, stage=stage))
    return _judge(match)


def come_back(match: Match, team: int, rules: Ruleset, now: Instant) -> Match:
    absence = match.teams[team].absence
    if absence is None or absence.stage == "lapsed":
        return match
    # After an outage he may be heard from before his expiry is, which must still come.
    if absence.stage == "absent" and now >= return_by(absence, rules):
        return match
    return _judge(match.with_team(team, absence=None))


def after_outage(match: Match, outage: Outage, rules: Ruleset) -> Match:
    """The time to return runs on. But a silence is not noticed while nobody could be heard."""
    for team in TEAMS:
        absence = match.teams[team].absence
        if absence and absence.stage == "silent" and absence.noticed_at > outage.began:
            deaf_from = max(outage.began, absence.noticed_at - rules.absence.notice_ms)
            noticed_at = absence.noticed_at + max(outage.ended - deaf_from, 0)
            match = match.with_team(team, absence=Absence(noticed_at))
    return match


def _judge(match: Match) -> Match:
    stages = [team.absence.stage if team.absence else "silent" for team in match.teams]
    if stages == ["lapsed", "lapsed"]:
        return endings.at_the_score(match, "both_absent")
    if "lapsed" in stages and "absent" not in stages:
        return endings.forfeit(match, stages.index("lapsed"), "absent")
    return match
