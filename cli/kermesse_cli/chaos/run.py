"""One run: start, play through waves of faults, let play end, and check."""

import asyncio
import re
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from importlib.resources import files

from kermesse_cli.chaos import checks, faults, remains, schedule, tournaments
from kermesse_cli.chaos.ardoise import Ardoise, Classroom
from kermesse_cli.chaos.boufbowl import Boufbowl, bring_dawdler
from kermesse_cli.chaos.etherlords.realm import Realm
from kermesse_cli.chaos.etherlords.scenario import Etherlords
from kermesse_cli.chaos.evidence import Standing, Violation
from kermesse_cli.chaos.filya import Filya
from kermesse_cli.chaos.players import HALL, Crowd, Person
from kermesse_cli.chaos.report import RESUME_SECONDS, Report, Resume
from kermesse_cli.chaos.rig import Rig
from kermesse_cli.chaos.scenario import Scenario
from kermesse_cli.chaos.schedule import Fault
from kermesse_cli.chaos.townsfolk import Street
from kermesse_cli.errors import Failure
from kermesse_sdk import KermesseError

SCENARIOS: list[Scenario] = [Filya(), Ardoise(), Boufbowl(), Etherlords()]

# Two, so that a table whose bot or next player is stuck does not pass for moving.
MOVES_TO_RESUME = 2
LAST_MATCHES_SECONDS = 60

Say = Callable[[str], None]


async def run(rig: Rig, seed: int, seconds: float, chosen: Sequence[Fault], say: Say) -> Report:
    report = Report(seed)
    rulesets = rig.stack.folder.rulesets
    rulesets.mkdir()
    for scenario in SCENARIOS:
        (rulesets / f"{scenario.game}.toml").write_text(scenario.ruleset(schedule.MOVE_SECONDS))
    (rulesets / "town.toml").write_text(_town_ruleset())

    async with AsyncExitStack() as exits:
        await exits.enter_async_context(rig.running())
        crowd = Crowd(seed, SCENARIOS, rig.front)
        exits.push_async_callback(crowd.leave)
        series, street = tournaments.Series(crowd, rig), Street(crowd, rig.front.url)
        classroom, realm = Classroom(crowd, rig), Realm(crowd)
        await asyncio.gather(
            crowd.arrive(),
            bring_dawdler(crowd),
            *(each.begin() for each in (series, street, classroom, realm)),
        )
        await _until(crowd.all_have_sat)

        began = time.monotonic()
        for wave in schedule.waves(seed, chosen):
            # A fault counts during play only.
            if not await _until(lambda: any(crowd.moves[key] for key in crowd.in_play)):
                report.violations.append(Violation("play_stopped", "no table was playing"))
            say(f"{time.monotonic() - began:5.1f} s  {', '.join(fault.name for fault in wave)}")
            await _strike(rig, crowd, wave, report)
            resume = await _time_resume(crowd, wave)
            report.resumes.append(resume)
            say(
                f"{time.monotonic() - began:5.1f} s    {resume.tables} tables resumed in "
                f"{resume.seconds} s; {len(report.struck)} faults, {crowd.moves.total()} commands"
            )
            report.seconds = time.monotonic() - began
            if report.seconds >= seconds:
                break

        say("Letting the last matches end.")
        await crowd.finish(LAST_MATCHES_SECONDS)
        report.longest_stall = round(rig.longest_stall, 2)
        say("Checking.")
        await _check(rig, crowd, series, street, classroom, realm, report)
    return report


def _town_ruleset() -> str:
    """The way to the hall takes no time, and gifts have no daily limit that a run can reach."""
    text = (files("kermesse_social") / "town.toml").read_text()
    for key, value in {HALL: 0, "gift": 1_000_000}.items():
        text = re.sub(rf"(?m)^{key} = \d+$", f"{key} = {value}", text)
    return text


async def _until(condition: Callable[[], bool]) -> bool:
    return await faults.within(RESUME_SECONDS, condition)


async def _strike(rig: Rig, crowd: Crowd, wave: Sequence[Fault], report: Report) -> None:
    try:
        async with asyncio.TaskGroup() as together:
            together.create_task(crowd.read_slowly())
            hits = [together.create_task(faults.strike(rig, fault, wave)) for fault in wave]
    except* Failure as failures:
        raise failures.exceptions[0] from None
    for fault, hit in zip(wave, hits, strict=True):
        (report.struck if hit.result() else report.missed).append(fault)


async def _time_resume(crowd: Crowd, wave: Sequence[Fault]) -> Resume:
    began = time.monotonic()
    goals = {match_id: crowd.moves[match_id] + MOVES_TO_RESUME for match_id in crowd.in_play}
    slowest: list[str] = []

    def all_moved() -> bool:
        behind = [key for key in goals.keys() & crowd.in_play if crowd.moves[key] < goals[key]]
        slowest[:] = sorted(behind) or slowest
        return not behind

    await _until(all_moved)
    seconds = round(time.monotonic() - began, 2)
    return Resume([fault.name for fault in wave], len(goals), seconds, slowest)


async def _check(
    rig: Rig,
    crowd: Crowd,
    series: tournaments.Series,
    street: Street,
    classroom: Classroom,
    realm: Realm,
    report: Report,
) -> None:
    async def standing(person: Person) -> Standing | None:
        try:
            return await person.standing() if person.diary.account_id else None
        except KermesseError as error:
            person.diary.failures.append(f"reading the final state: {error}")
            return None

    found = report.violations
    # Before the clock is moved, which would end much that hangs.
    hanging = await remains.hanging(rig.stack, spared=realm.asleep)
    await classroom.open_replays()
    await realm.await_deadlines()
    found += hanging or await remains.hanging(rig.stack)
    standings = list(filter(None, await asyncio.gather(*map(standing, crowd.people))))
    found += checks.check(standings, {scenario.game: scenario for scenario in SCENARIOS})
    found += await series.check(standings)
    found += await street.check(standings)
    found += await classroom.check(standings)
    found += await realm.check(standings)
    found += await remains.books(rig.stack)
    found += [Violation("process_died", death) for death in rig.deaths]

    for diary in (person.diary for person in crowd.people):
        found += [Violation("refused", f"{diary.name}, {failure}") for failure in diary.failures]
        report.commands += sum(bool(s.acknowledged_at) for own in diary.sent.values() for s in own)
        report.states += sum(map(len, diary.seen.values()))
    modes = {key: each.summary.mode for own in standings for key, each in own.replays.items()}
    report.matches.update(modes.values())
    report.prizes = sum(line.kind == "prize" for own in standings for line in own.statement)
    report.purchases = sum(len(neighbour.bought) for neighbour in street.folk)
    report.letters = sum(len(neighbour.written) for neighbour in street.folk)
    report.campaigns = realm.counts
    report.mischief, report.retried = crowd.mischief, crowd.retried
