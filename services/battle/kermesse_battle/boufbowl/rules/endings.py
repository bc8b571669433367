"""How a match ends."""

from msgspec.structs import replace

from kermesse_battle.boufbowl.rules.state import TEAMS, Ending, Match, Reason


def at_the_score(match: Match, reason: Reason) -> Match:
    first, second = (team.score for team in match.teams)
    winner = None if first == second or reason == "voided" else int(second > first)
    for team in TEAMS:
        match = match.with_team(team, placement=(), orders=(), confirmed=False, absence=None)
    return replace(match, stage="over", clock=None, ending=Ending(reason, winner))


def forfeit(match: Match, loser: int, reason: Reason) -> Match:
    score = max(match.teams[1 - loser].score, match.teams[loser].score + 1)
    return at_the_score(match.with_team(1 - loser, score=score), reason)
