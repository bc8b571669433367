"""A run's figures, as JSON and in words."""

from typing import Any

from kermesse_cli.load.tally import Tally

BUSY_SHARE = 0.85


def figures(
    scenario: str, players: int, rate: float | None, tally: Tally, cpu_share: float
) -> dict[str, Any]:
    seconds = tally.ends - tally.began
    if not tally.latencies.count and not tally.errors:
        tally.errors["NOTHING_WAS_PLAYED"] += 1
    lag_ms, p50_ms = tally.lags.ms(50) or 0, tally.latencies.ms(50) or 0
    return {
        "scenario": scenario,
        "players": players,
        "seconds": round(seconds, 3),
        "rate": rate,
        "commands": tally.commands,
        "commands_per_second": round(tally.commands / seconds, 1),
        "p50_ms": p50_ms,
        "p90_ms": tally.latencies.ms(90) or 0,
        "p99_ms": tally.latencies.ms(99) or 0,
        "max_ms": tally.latencies.ms(100) or 0,
        "matches": tally.matches,
        "matches_per_second": round(tally.matches / seconds, 2),
        "seating_p50_ms": tally.seatings.ms(50) or 0,
        "seating_p99_ms": tally.seatings.ms(99) or 0,
        "errors": tally.errors.total(),
        "errors_by_reason": dict(tally.errors.most_common()),
        "retried": tally.retried.total(),
        "retried_by_reason": dict(tally.retried.most_common()),
        "generator_cpu": round(cpu_share, 2),
        "generator_lag_ms": lag_ms,
        # Short of CPU itself, or kept waiting for it for much of what it measured.
        "generator_bound": cpu_share > BUSY_SHARE or lag_ms > max(p50_ms / 2, 5),
    }


def in_words(run: dict[str, Any]) -> str:
    pace = f"at {run['rate']:g} commands a second" if run["rate"] else "flat out"
    lines = [
        f"{run['scenario']}: {run['players']} players for {run['seconds']:g} s, {pace}",
        f"commands  {run['commands']} ({run['commands_per_second']} a second)",
        "latency   "
        + ", ".join(f"{name} {run[f'{name}_ms']:.1f} ms" for name in ("p50", "p90", "p99", "max")),
        f"matches   {run['matches']} ({run['matches_per_second']} a second)",
        f"seating   p50 {run['seating_p50_ms']:.0f} ms, p99 {run['seating_p99_ms']:.0f} ms",
    ]
    for name in ("errors", "retried"):
        reasons = ", ".join(f"{reason} {n}" for reason, n in run[f"{name}_by_reason"].items())
        lines.append(f"{name:<10}{run[name]}" + (f" ({reasons})" if reasons else ""))
    return "\n".join(lines)


def warning(run: dict[str, Any]) -> str:
    return (
        f"The generator was the bottleneck (it used {run['generator_cpu']:.0%} of a core, and ran "
        f"{run['generator_lag_ms']:.0f} ms late), so the server can do more than this. "
        "Give the generator a core of its own, or run several."
    )
