"""Plays each scene's opening once, in a hurry, and then its routines for ever."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from kermesse_cli.demo.bot import Fair, together
from kermesse_cli.demo.cast import Member
from kermesse_cli.demo.notes import Notes
from kermesse_cli.demo.scenes import (
    ardoise,
    boufbowl,
    company,
    cups,
    etherlords,
    filya,
    moderation,
    money,
    organising,
    prodigy,
    series,
    town,
)
from kermesse_sdk import KermesseError

Act = Callable[[Fair], Awaitable[None]]

_ATTEMPTS = 3
_FIRST_REST_SECONDS, _LONGEST_REST_SECONDS = 2, 60


@dataclass(frozen=True)
class Scene:
    name: str
    # Those who hurry through its opening.
    troupes: Sequence[str]
    # It may be cut short and played again.
    opening: Act
    # Each is one round of something, pause included, and is repeated for ever.
    routines: Sequence[Act] = ()


# The others need its rulesets.
FIRST = Scene("rules", (), organising.set_rules)
SCENES = (
    Scene("filya", ["companions"], filya.opening, [company.keep]),
    Scene("series", ["contestants"], series.opening, [series.keep_one_open, filya.play_a_deal]),
    Scene(
        "ardoise",
        ["pupils"],
        ardoise.opening,
        [ardoise.play_a_run, ardoise.host_a_lounge, ardoise.take_up_duels, prodigy.win_a_run],
    ),
    Scene("boufbowl", ["coaches"], boufbowl.opening, [boufbowl.play_a_match, cups.keep_one_open]),
    Scene("etherlords", ["lords"], etherlords.opening, [etherlords.campaign, etherlords.recruit]),
    Scene("town", ["townsfolk"], town.opening, [town.chat, town.greet, town.accept_friends]),
    Scene("moderation", ["prisoners"], moderation.opening),
    Scene("money", ["customers"], money.opening),
)


async def run(url: str, members: Sequence[Member], notes: Notes) -> None:
    fair = Fair(url, members, notes)
    unopened = {scene.name for scene in SCENES}

    async def play(scene: Scene) -> None:
        await _open(fair, scene)
        unopened.remove(scene.name)
        if not unopened:
            notes.mark_filled([s.name for s in (FIRST, *SCENES) if s.name not in notes.done])
        await together(_repeat(fair, routine) for routine in scene.routines)

    # A socket shows a bot as online. One that was banned in the console gets none.
    await asyncio.gather(
        *(bot.client.connect() for bot in fair.bots.values()), return_exceptions=True
    )
    await _open(fair, FIRST)
    await together(map(play, SCENES))


async def _open(fair: Fair, scene: Scene) -> None:
    """One that keeps failing is left for the next start, and its routines begin without it."""
    if scene.name in fair.notes.done:
        return
    began, bots = time.monotonic(), [bot for name in scene.troupes for bot in fair.troupe(name)]
    for bot in bots:
        bot.is_hurried = True
    for _ in range(_ATTEMPTS):
        if await _succeeds(fair, scene.opening):
            fair.notes.mark_done(scene.name)
            _log(f"{scene.name} is filled, after {time.monotonic() - began:.0f} s")
            break
        await asyncio.sleep(_FIRST_REST_SECONDS)
    for bot in bots:
        bot.is_hurried = False


async def _repeat(fair: Fair, routine: Act) -> None:
    rest = _FIRST_REST_SECONDS
    while True:
        if await _succeeds(fair, routine):
            rest = _FIRST_REST_SECONDS
        else:
            await asyncio.sleep(rest)
            rest = min(2 * rest, _LONGEST_REST_SECONDS)


async def _succeeds(fair: Fair, act: Act) -> bool:
    """An outage or a refusal is logged. Anything else is a bug, and ends the process."""
    failure: BaseException | None = None
    try:
        await act(fair)
    except* KermesseError as failures:
        failure = failures
    while isinstance(failure, BaseExceptionGroup):
        failure = failure.exceptions[0]
    if failure:
        _log(f"{act.__module__.rpartition('.')[2]}.{act.__name__} failed: {failure}")
    return not failure


def _log(message: str) -> None:
    print(f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {message}", flush=True)
