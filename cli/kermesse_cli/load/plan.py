"""What a run is to do, and each generator's share of it."""

from dataclasses import dataclass, field

from kermesse_cli.load.scenarios import SCENARIOS, Kind

MAX_PLAYERS_A_PROCESS = 20_000


@dataclass(frozen=True)
class Plan:
    scenario: str
    url: str
    players: int
    seconds: float
    rate: float | None = None
    # The tables join one by one over this many seconds.
    ramp: float = 0
    processes: int = 1
    finance_token: str = field(default="", repr=False)
    staff_token: str = field(default="", repr=False)

    def tables(self) -> list[Kind]:
        return list(SCENARIOS[self.scenario].seat(self.players))

    def shares(self) -> list[list[int]]:
        """The numbers of each process's tables. None is left with no table."""
        tables = self.tables()
        shares: list[list[int]] = [[] for _ in range(min(self.processes, len(tables)))]
        players = [0] * len(shares)
        for number, kind in enumerate(tables):
            lightest = players.index(min(players))
            shares[lightest].append(number)
            players[lightest] += kind.players
        return shares
