"""A run's figures, as JSON and in words."""

from typing import Any

from kermesse_cli.load.outcome import Outcome

BUSY_SHARE = 0.85


def figures(outcome: Outcome) -> dict[str, Any]:
    plan, seconds = outcome.plan, outcome.seconds
    if not outcome.total.latencies.count and not outcome.total.errors:
        outcome.fail("NOTHING_WAS_PLAYED")
    total = outcome.total
    # Of the generator that fared worst.
    cpu_share = max(outcome.cpu_seconds.values(), default=0) / seconds
    lag_ms = max((lags.ms(50) or 0 for lags in outcome.lags.values()), default=0)
    p50_ms = total.latencies.ms(50) or 0
    return {
        "scenario": plan.scenario,
        "players": plan.players,
        "seconds": round(seconds, 3),
        "rate": plan.rate,
        "ramp": plan.ramp,
        "processes": outcome.processes,
        "stopped": outcome.stopped,
        "commands": total.commands,
        "commands_per_second": round(total.commands / seconds, 1),
        "p50_ms": p50_ms,
        "p90_ms": total.latencies.ms(90) or 0,
        "p99_ms": total.latencies.ms(99) or 0,
        "max_ms": total.latencies.ms(100) or 0,
        "matches": total.matches,
        "matches_per_second": round(total.matches / seconds, 2),
        "seating_p50_ms": total.seatings.ms(50) or 0,
        "seating_p99_ms": total.seatings.ms(99) or 0,
        "errors": total.errors.total(),
        "errors_by_reason": dict(total.errors.most_common()),
        "retried": total.retried.total(),
        "retried_by_reason": dict(total.retried.most_common()),
        "generator_cpu": round(cpu_share, 2),
        "generator_lag_ms": lag_ms,
        # Short of CPU itself, or kept waiting for it for much of what it measured.
        "generator_bound": cpu_share > BUSY_SHARE or lag_ms > max(p50_ms / 2, 5),
    }


def title(run: dict[str, Any]) -> str:
    pace = f"at {run['rate']:g} commands a second" if run["rate"] else "flat out"
    return (
        f"{run['scenario']}: {run['players']} players for {run['seconds']:g} s, {pace}"
        + (f", joining over {run['ramp']:g} s" if run["ramp"] else "")
        + (f", from {run['processes']} processes" if run["processes"] > 1 else "")
    )


def summary(run: dict[str, Any]) -> dict[str, str]:
    percentiles = ("p50", "p90", "p99", "max")
    lines = {
        "commands": f"{run['commands']} ({run['commands_per_second']} a second)",
        "latency": ", ".join(f"{name} {run[f'{name}_ms']:.1f} ms" for name in percentiles),
        "matches": f"{run['matches']} ({run['matches_per_second']} a second)",
        "seating": f"p50 {run['seating_p50_ms']:.0f} ms, p99 {run['seating_p99_ms']:.0f} ms",
    }
    for name in ("errors", "retried"):
        reasons = ", ".join(f"{reason} {n}" for reason, n in run[f"{name}_by_reason"].items())
        lines[name] = f"{run[name]}" + (f" ({reasons})" if reasons else "")
    return lines


def in_words(run: dict[str, Any]) -> str:
    return "\n".join([title(run), *(f"{name:<10}{line}" for name, line in summary(run).items())])


def warnings(run: dict[str, Any]) -> list[str]:
    said = [f"The run was cut short. {run['stopped']}"] if run["stopped"] else []
    if run["generator_bound"]:
        said.append(
            f"The generator was the bottleneck (it used {run['generator_cpu']:.0%} of a core, and "
            f"ran {run['generator_lag_ms']:.0f} ms late), so the server can do more than this. "
            "Give more --processes, with a free core for each."
        )
    return said
