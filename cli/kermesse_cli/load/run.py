"""One run: start its generators, give them one measured time, and add up what they count."""

import asyncio
import math
import signal
import socket
import sys
import time
from contextlib import AsyncExitStack, suppress

from kermesse_cli.errors import Failure
from kermesse_cli.load import messages, players
from kermesse_cli.load.messages import Line
from kermesse_cli.load.outcome import Outcome
from kermesse_cli.load.plan import Plan
from kermesse_cli.terminal.printing import say
from kermesse_cli.terminal.signals import on_stop_signals

# Time for every generator to hear of a moment before it comes.
_NOTICE_SECONDS = 0.1
# -P: a folder named like one of our packages, where the command is run, is not imported.
_GENERATOR = (sys.executable, "-P", "-m", "kermesse_cli.load.generator")


async def run(plan: Plan, *, with_queues: bool) -> Outcome:
    outcome = Outcome(plan)
    async with AsyncExitStack() as exits:
        bank = await players.open_bank(plan, exits)
        if with_queues:
            await outcome.queues.open(plan, exits, is_test_mode=bank.is_test_mode)
            if outcome.queues.trouble:
                say(f"The report will have no queue age. {outcome.queues.trouble}")
        await _Run(outcome).to_the_end()
    return outcome


class _Run:
    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._plan = outcome.plan
        self._lines: list[Line] = []
        self._signed_up = self._ready = 0
        self._began = math.inf
        self._started = asyncio.Event()
        self._abandoned = asyncio.Event()

    async def to_the_end(self) -> None:
        on_stop_signals(self._interrupt)
        generators = [
            asyncio.create_task(self._generate(*share)) for share in enumerate(self._plan.shares())
        ]
        all_ended = asyncio.create_task(asyncio.wait(generators))
        abandoned = asyncio.create_task(self._abandoned.wait())
        tasks = [*generators, all_ended, abandoned, asyncio.create_task(self._watch())]
        try:
            await asyncio.wait([all_ended, abandoned], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            ends = await asyncio.gather(*tasks, return_exceptions=True)
        for end in ends:
            if isinstance(end, Exception):
                raise end
        if not self._started.is_set():
            raise Failure(f"{self._outcome.stopped} Nothing was measured.")

    async def _generate(self, number: int, tables: list[int]) -> None:
        ours, theirs = socket.socketpair()
        try:
            with theirs:
                # In a session of its own, so that the terminal's Ctrl-C comes to us alone.
                process = await asyncio.create_subprocess_exec(
                    *_GENERATOR, stdin=theirs.fileno(), start_new_session=True
                )
        except OSError as error:
            return self._stop("GENERATOR_DIED", f"A generator could not start: {error}.")
        try:
            line = await Line.over(ours)
            self._lines.append(line)
            line.send(messages.Share(self._plan, tables))
            while message := await line.receive():
                self._hear(number, message)
            await line.close()
            if code := await process.wait():
                how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
                self._stop("GENERATOR_DIED", f"Generator {number + 1} {how}.")
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()

    def _hear(self, number: int, message: messages.Message) -> None:
        match message:
            case messages.Counted():
                self._outcome.add(number, message)
            case messages.SignedUp():
                self._signed_up += 1
                if self._signed_up % 100 == 0 or self._signed_up == self._plan.players:
                    say(f"Signed up {self._signed_up} of {self._plan.players} players.")
            case messages.Ready():
                self._ready += 1
                if self._ready == self._outcome.processes and not self._abandoned.is_set():
                    self._began = time.monotonic()
                    self._tell_the_window()
                    self._started.set()
            case messages.Failed(cause):
                self._stop("GENERATOR_DIED", cause)

    def _tell_the_window(self) -> None:
        for line in self._lines:
            line.send(messages.Window(self._began, self._began + self._outcome.seconds))

    def _interrupt(self, number: signal.Signals) -> None:
        at_once = number != signal.SIGINT or self._elapsed() >= self._outcome.seconds
        at_once = at_once or bool(self._outcome.stopped)
        self._stop("INTERRUPTED", f"It was stopped by {number.name}.", at_once=at_once)

    def _stop(self, reason: str, cause: str, *, at_once: bool = False) -> None:
        """Ends the measured time. The matches in play are finished, unless `at_once`."""
        outcome = self._outcome
        if not outcome.stopped:
            outcome.stopped = cause
            outcome.fail(reason)
        if self._started.is_set():
            # What the generators have told us covers whole seconds.
            until = max(int(self._elapsed()), 1) if at_once else self._elapsed() + _NOTICE_SECONDS
            outcome.seconds = min(outcome.seconds, until)
            self._tell_the_window()
        if at_once or not self._started.is_set():
            self._abandoned.set()

    def _elapsed(self) -> float:
        return time.monotonic() - self._began

    async def _watch(self) -> None:
        await self._started.wait()
        outcome, shown, commands = self._outcome, 0, 0
        async with asyncio.TaskGroup() as together:
            following = together.create_task(outcome.queues.follow(self._began))
            while shown < outcome.seconds:
                # The generators report as each second ends.
                await asyncio.sleep(min(shown + 1, outcome.seconds) + 0.1 - self._elapsed())
                total, second = outcome.total, max(shown + 1, int(self._elapsed()))
                say(
                    f"{second:>4} s  {total.joined:>6} players  "
                    f"{(total.commands - commands) // (second - shown):>6} commands/s  "
                    f"p99 so far {total.latencies.ms(99) or 0:.0f} ms  "
                    f"{total.errors.total()} errors"
                )
                shown, commands = second, total.commands
            following.cancel()
        say("Finishing the matches in play. Ctrl-C leaves them to the server's clocks.")
