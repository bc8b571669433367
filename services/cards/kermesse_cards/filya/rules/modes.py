"""The kinds of table, and what sets each apart."""

from typing import Literal

from msgspec import Struct

from kermesse_cards.filya.rules.ruleset import Ruleset, Strength
from kermesse_core.matches.game import Mode

Character = Literal["sheriff", "mechanic", "barman", "abbot", "elder"]
Bot = Strength | Character

JAIL = "jail"
HOMES: dict[Character, str] = {
    "sheriff": "sheriff",
    "mechanic": "mechanic",
    "barman": "bar",
    "abbot": "temple",
    "elder": JAIL,
}


class Format(Struct, frozen=True):
    seats: int
    pairs: bool = False
    # Who sits opposite a lone player.
    opponent: Bot | None = None
    place: str = ""
    pro: bool = False
    tournament: bool = False

    @property
    def trial(self) -> bool:
        return self.opponent in HOMES

    @property
    def jail_deal(self) -> bool:
        return self.place == JAIL and not self.trial

    @property
    def staked(self) -> bool:
        return not self.opponent and not self.jail_deal


_SEATS = {"two": 2, "three": 3, "four": 4, "pairs": 4}

FORMATS: dict[str, Format] = {
    "bot_easy": Format(2, opponent="easy"),
    "bot": Format(2, opponent="normal"),
    "bot_hard": Format(2, opponent="hard"),
    **{name: Format(seats, name == "pairs") for name, seats in _SEATS.items()},
    **{f"pro_{name}": Format(seats, name == "pairs", pro=True) for name, seats in _SEATS.items()},
    **{f"npc_{who}": Format(2, opponent=who, place=home) for who, home in HOMES.items()},
    "jail_bot": Format(2, opponent="normal", place=JAIL),
    **{f"jail_{name}": Format(n, name == "pairs", place=JAIL) for name, n in _SEATS.items()},
    "tournament_single": Format(4, place="tournament", tournament=True),
    "tournament_pairs": Format(4, pairs=True, place="tournament", tournament=True),
}


def multiplier(table: Format, rules: Ruleset) -> int:
    return rules.tournament.silver_times if table.tournament else 1


def mode_of(name: str, rules: Ruleset) -> Mode:
    table = FORMATS[name]
    bots = 1 if table.opponent else 0
    return Mode(
        name,
        players=table.seats - bots,
        bots=bots,
        stake=rules.silver.entry * multiplier(table, rules) if table.staked else 0,
        place=table.place,
        min_matches=rules.pro.min_finished_deals if table.pro else 0,
        people_only=table.pro,
        tournament=table.tournament,
        team_size=2 if table.pairs else 1,
    )
