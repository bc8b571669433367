"""What a run found, as JSON and in words."""

import statistics
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import msgspec

from kermesse_cli.chaos.evidence import Violation
from kermesse_cli.chaos.schedule import Fault

SLOW_RESUME_SECONDS = 5
# After which a run waits no more for a table, and goes on.
RESUME_SECONDS = 30
MAX_SHOWN_OF_A_KIND = 10
HARMLESS_STALL_SECONDS = 1


class Resume(msgspec.Struct, frozen=True):
    """From the end of a wave until the last of the tables in play was moving again."""

    faults: list[str]
    tables: int
    seconds: float
    # The ids of the matches that were last.
    slowest: list[str]


@dataclass
class Report:
    seed: int
    seconds: float = 0
    struck: list[Fault] = field(default_factory=list)
    missed: list[Fault] = field(default_factory=list)
    resumes: list[Resume] = field(default_factory=list)
    violations: list[Violation] = field(default_factory=list)
    mischief: Counter[str] = field(default_factory=Counter)
    matches: Counter[str] = field(default_factory=Counter)
    campaigns: Counter[str] = field(default_factory=Counter)
    commands: int = 0
    retried: int = 0
    states: int = 0
    prizes: int = 0
    purchases: int = 0
    letters: int = 0
    longest_stall: float = 0
    # The data folder, when it was kept.
    data: str | None = None

    @property
    def needs_a_look(self) -> bool:
        return bool(self.violations) or any(r.seconds >= RESUME_SECONDS for r in self.resumes)

    def document(self) -> dict[str, Any]:
        kinds = Counter(violation.kind for violation in self.violations)
        shown = [
            violation
            for kind in kinds
            for violation in [v for v in self.violations if v.kind == kind][:MAX_SHOWN_OF_A_KIND]
        ]
        waits = [resume.seconds for resume in self.resumes if resume.tables]
        slow = [resume for resume in self.resumes if resume.seconds > SLOW_RESUME_SECONDS]
        return {
            "seed": self.seed,
            "seconds": round(self.seconds, 1),
            "faults": len(self.struck),
            "commands": self.commands,
            "violations": len(self.violations),
            "retried": self.retried,
            "states_checked": self.states,
            "prizes_checked": self.prizes,
            "purchases_checked": self.purchases,
            "letters_checked": self.letters,
            "matches_by_mode": dict(self.matches),
            "campaigns_checked": dict(self.campaigns),
            "faults_by_kind": dict(Counter(fault.kind for fault in self.struck)),
            "faults_by_name": dict(Counter(fault.name for fault in self.struck)),
            "crash_points": dict(Counter(fault.point for fault in self.struck if fault.point)),
            "missed": [fault.name for fault in self.missed],
            "client_faults": dict(self.mischief),
            "resumes": len(waits),
            "resume_median_seconds": round(statistics.median(waits), 2) if waits else None,
            "resume_max_seconds": max(waits, default=None),
            "slow_resumes": msgspec.to_builtins(slow),
            "own_longest_stall_seconds": self.longest_stall,
            "violations_by_kind": dict(kinds),
            "violation_details": msgspec.to_builtins(shown),
            "data": self.data,
        }

    def words(self) -> str:
        found = self.document()

        def counts(key: str) -> str:
            return ", ".join(f"{name} {n}" for name, n in sorted(found[key].items())) or "none"

        lines = [
            f"Seed {self.seed}: {found['faults']} faults, {self.commands} commands acknowledged, "
            f"{found['violations']} violations.",
            f"Matches: {counts('matches_by_mode')}",
            f"Campaigns: {counts('campaigns_checked')}",
            f"Town: {self.prizes} prizes, {self.purchases} purchases, {self.letters} letters",
            f"Faults: {counts('faults_by_kind')}",
            f"Crash points: {counts('crash_points')}",
            f"Clients: {counts('client_faults')}",
        ]
        if found["missed"]:
            lines.append(f"Never reached, so not counted: {', '.join(found['missed'])}")
        if found["resumes"]:
            lines.append(
                f"Play resumed in {found['resume_median_seconds']} s at the median, "
                f"and {found['resume_max_seconds']} s at worst."
            )
        for slow in found["slow_resumes"]:
            faults, matches = ", ".join(slow["faults"]), ", ".join(slow["slowest"])
            lines.append(f"Slow resume: {slow['seconds']} s after {faults}, in {matches}")
        if self.longest_stall > HARMLESS_STALL_SECONDS:
            lines.append(
                "The machine was too busy: the proxies and players stood still for up to "
                f"{self.longest_stall} s. That alone can slow a resume or run out a clock."
            )
        if self.violations:
            lines.append(f"Violations: {counts('violations_by_kind')}")
        for each in found["violation_details"]:
            where = f" in {each['match_id']}" if each["match_id"] else ""
            lines.append(f"  {each['kind']}{where}: {each['detail']}")
        return "\n".join(lines)
