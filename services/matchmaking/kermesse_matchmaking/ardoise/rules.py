"""The parts of Ardoise's ruleset that are applied here. Its service holds and checks the whole."""

from datetime import date, timedelta
from functools import lru_cache

import msgspec
from msgspec import Struct

from kermesse_core.elo import Elo
from kermesse_core.instants import Instant, calendar_day, start_of

GAME = "ardoise"


class RunRules(Struct, frozen=True):
    wins: int
    losses: int
    rounds: int
    open_free_runs: int


class GhostRules(Struct, frozen=True):
    rating_step: int
    rating_reach: int


class SeasonRules(Struct, frozen=True):
    runs_to_rank: int
    prizes: tuple[int, ...]
    podium: int
    wait_for_flags_ms: int


class DuelRules(Struct, frozen=True):
    answer_ms: int
    play_ms: int
    max_stake: int
    open_challenges: int


class LoungeRules(Struct, frozen=True):
    open_per_host: int


class Scoring(Struct, frozen=True):
    """What a run keeps of the ruleset that it began with."""

    zone: str
    rating: Elo

    def day_at(self, at: Instant) -> str:
        return calendar_day(at, self.zone).isoformat()

    def season_at(self, at: Instant) -> str:
        return self.day_at(at)[:7]

    def season_end(self, season: str) -> Instant:
        in_next_month = date.fromisoformat(f"{season}-28") + timedelta(days=4)
        return start_of(in_next_month.replace(day=1), self.zone)


class Rules(Scoring, frozen=True):
    run: RunRules
    ghosts: GhostRules
    season: SeasonRules
    duel: DuelRules
    lounge: LoungeRules


@lru_cache(maxsize=4)
def read(ruleset: bytes) -> Rules:
    return msgspec.json.decode(ruleset, type=Rules)
