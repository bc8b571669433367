"""The people of a run. Each goes through the SDK, and keeps a diary."""

import asyncio
import itertools
import random
import time
from collections import Counter
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

from kermesse_cli.chaos.evidence import Diary, Sent, Standing, State
from kermesse_cli.chaos.proxy import Proxy
from kermesse_cli.chaos.scenario import Scenario
from kermesse_cli.players.turns import moves
from kermesse_sdk import Client, Game, KermesseError, LiveMatch, Problem
from kermesse_sdk.models import Ticket

PASSWORD = "a stormy night"
# Tournaments are played and watched there.
HALL = "tournament"
TOP_UP = 1000
NEWCOMER_SECONDS = 2.5
SLOW_READ_SECONDS = 1.5
# How often a command comes with each.
MISCHIEF = {"repeat_at_once": 0.04, "repeat_later": 0.04, "hang_up": 0.03}
_PATIENCE_SECONDS = 120

Match = LiveMatch[Any, Any, Any]


class Person:
    def __init__(self, crowd: "Crowd", name: str, url: str) -> None:
        self.crowd = crowd
        self.diary = Diary(name)
        self.client = Client(url, patience=_PATIENCE_SECONDS, on_retry=crowd.count_retry)

    async def sign_up(self) -> None:
        try:
            self.diary.account_id = (
                await self.client.sign_up(self.diary.name, PASSWORD)
            ).account_id
        except KermesseError as error:
            self.diary.failures.append(f"signing up: {error}")

    async def follow(self, match: Match) -> None:
        seen = self.diary.seen.setdefault(match.match_id, [])
        async for state in match.updates():
            seen.append(state)
            if state.finished:
                self.crowd.in_play.pop(match.match_id, None)

    async def standing(self) -> Standing:
        client, replays, unfinished = self.client, {}, []
        for game in self.crowd.games.values():
            for summary in reversed([each async for each in client.history(game)]):
                if summary.finished:
                    replays[summary.match_id] = await client.replay(game, summary.match_id)
                else:
                    unfinished.append(summary.match_id)
        statement = [line async for line in client.statement()]
        silver, experience = (await client.wallet()).balances.silver, (await client.me()).experience
        return Standing(self.diary, silver, experience, statement, replays, unfinished)


class Player(Person):
    """Plays one mode until the run ends, over a line of his own that he can drop or throttle."""

    think_seconds = (0.1, 0.3)

    def __init__(
        self, crowd: "Crowd", name: str, line: Proxy, scenario: Scenario, mode: str
    ) -> None:
        super().__init__(crowd, name, line.url)
        self.line = line
        self.stake = scenario.stake
        self._scenario = scenario
        self._game = crowd.games[scenario.game]
        self.mode = mode
        self._draws = random.Random(f"{crowd.seed} {name}")

    async def play(self) -> None:
        while not self.crowd.closing.is_set():
            try:
                while (await self.client.wallet()).balances.silver < self.stake:
                    await self.client.top_up("silver", TOP_UP)
                    self.diary.topped_up += TOP_UP
                if match_id := await self.find_seat():
                    await self.play_out(match_id)
                    await self.client.settled(match_id)
            except KermesseError as error:
                self.diary.failures.append(f"playing {self.mode}: {error}")
                await asyncio.sleep(1)

    async def ask(self) -> Ticket:
        return await self.client.ask_for_seat(self._game, self.mode)

    async def find_seat(self) -> str:
        """Empty when the run ends first."""
        ticket = await self.ask()

        async def cancel_at_closing() -> None:
            await self.crowd.closing.wait()
            while True:
                with suppress(Problem):  # he is being seated, which may yet fail
                    await self.client.cancel(ticket.ticket_id)
                await asyncio.sleep(1)

        cancelling = asyncio.create_task(cancel_at_closing())
        try:
            return (await self.client.seated(ticket)).match_id
        except Problem as problem:
            if problem.reason == "TICKET_CANCELLED" and self.crowd.closing.is_set():
                return ""
            raise
        finally:
            cancelling.cancel()

    async def play_out(self, match_id: str) -> None:
        sent = self.diary.sent.setdefault(match_id, [])
        match = await self.client.watch(self._game, match_id)
        if not match.state.finished:
            self.crowd.in_play[match_id] = self._game
        following = asyncio.create_task(self.follow(match))
        try:
            async for command in moves(match, self.choose, self._think):
                sent.append(Sent(f"c{len(sent)}", command))
                await self._move(match, sent)
            await following
        finally:
            following.cancel()

    async def _think(self, _: State) -> None:
        await asyncio.sleep(self._draws.uniform(*self.think_seconds))

    def choose(self, state: State) -> Any:
        return self._scenario.style.choose(state, self._draws)

    async def _move(self, match: Match, sent: list[Sent]) -> None:
        odds = {**MISCHIEF, "": 1 - sum(MISCHIEF.values())}
        (mischief,) = self._draws.choices(list(odds), list(odds.values()))
        together = [self._send(match, sent[-1])]
        if mischief == "repeat_at_once":
            together.append(self._send(match, sent[-1]))
        if mischief == "hang_up":
            together.append(self._hang_up())
        await asyncio.gather(*together)
        self.crowd.moves[match.match_id] += 1
        earlier = self._draws.choice(sent)
        if mischief == "repeat_later" and earlier.acknowledged_at:
            await self._send(match, earlier)
        if mischief:
            self.crowd.mischief[mischief] += 1

    async def _hang_up(self) -> None:
        """With the command, or its answer, still on the way."""
        await asyncio.sleep(self._draws.uniform(0, 0.005))
        self.line.sever()

    async def _send(self, match: Match, sent: Sent) -> None:
        try:
            state = await match.send(sent.command, command_id=sent.id)
        except Problem as problem:
            if problem.is_retryable:
                raise
            sent.refusals.append(problem.reason)
            sent.refusal_params.append(problem.params)
        else:
            sent.acknowledged_at.append(state.seq)
            self.diary.seen.setdefault(match.match_id, []).append(state)


class Crowd:
    """Players at every mode, spectators, and a trickle of newcomers who only sign up."""

    def __init__(self, seed: int, scenarios: list[Scenario], front: Proxy) -> None:
        self.seed = seed
        self.games = {each.game: each.style.game for each in scenarios}
        self.people: list[Person] = []
        self.closing = asyncio.Event()
        self.in_play: dict[str, Game[Any, Any, Any]] = {}
        # By match: the commands that have been answered.
        self.moves: Counter[str] = Counter()
        self.mischief: Counter[str] = Counter()
        self.retried = 0
        self._scenarios = scenarios
        self._front = front
        self._players: list[Player] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._draws = random.Random(seed)
        self._exits = AsyncExitStack()

    def count_retry(self, _: KermesseError) -> None:
        self.retried += 1

    async def arrive(self) -> None:
        numbers, players = itertools.count(1), []
        for scenario in self._scenarios:
            for mode in Counter(scenario.crowd).elements():
                name = f"Player {next(numbers)}"
                players.append(Player(self, name, await self.line(), scenario, mode))
        spectators = {
            each.game: Person(self, f"Fan of {each.game}", self._front.url)
            for each in self._scenarios
            if each.has_spectators
        }
        await asyncio.gather(*map(self.admit, [*players, *spectators.values()]))
        for player in players:
            self.set_playing(player)
        for name, spectator in spectators.items():
            await spectator.client.request("PUT", "/v1/me/place", {"place": HALL})
            self.spawn(self._look_on(spectator, name))
        self.spawn(self._bring_newcomers())

    async def line(self) -> Proxy:
        return await self._exits.enter_async_context(Proxy([self._front.port]))

    def set_playing(self, player: Player) -> None:
        self._players.append(player)
        self.spawn(player.play())

    def all_have_sat(self) -> bool:
        return all(player.diary.seen for player in self._players)

    async def read_slowly(self) -> None:
        self._draws.choice(self._players).line.sips_until = time.monotonic() + SLOW_READ_SECONDS
        self.mischief["read_slowly"] += 1
        await asyncio.sleep(SLOW_READ_SECONDS)

    async def finish(self, seconds: float) -> None:
        """Lets the matches in play end. Whatever does not is for the checks to find."""
        self.closing.set()
        done, _ = await asyncio.wait(self._tasks, timeout=seconds)
        await self._interrupt()
        for task in done:
            task.result()

    async def leave(self) -> None:
        await self._interrupt()
        await self._exits.aclose()

    async def _interrupt(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def admit(self, person: Person) -> None:
        self.people.append(person)
        await self._exits.enter_async_context(person.client)
        await person.sign_up()

    async def _look_on(self, spectator: Person, name: str) -> None:
        while not self.closing.is_set():
            await asyncio.sleep(0.2)
            if watchable := [each for each in self.in_play.items() if each[1].name == name]:
                match_id, game = watchable[-1]
                try:
                    await spectator.follow(await spectator.client.watch(game, match_id))
                except KermesseError as error:
                    spectator.diary.failures.append(f"watching {match_id}: {error}")

    async def _bring_newcomers(self) -> None:
        for number in itertools.count(1):
            with suppress(TimeoutError):
                await asyncio.wait_for(self.closing.wait(), NEWCOMER_SECONDS)
                return
            await self.admit(Person(self, f"Newcomer {number}", self._front.url))
