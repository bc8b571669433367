"""How a service's matches, clocks and jobs stand."""

from collections.abc import Iterable

from prometheus_client import Gauge

from kermesse_core.matches.jobs import MAX_FAILURES
from kermesse_core.telemetry.vitals import Vitals

OVERDUE_MS = 5000

MATCHES = Gauge("kermesse_matches_in_play", "Matches that are not finished", ["game"])
OVERDUE = Gauge("kermesse_clocks_overdue", "Matches whose check is over 5 seconds late", ["game"])
JOBS = Gauge("kermesse_jobs_waiting", "Jobs with no answer yet, parked ones aside", ["worker"])
JOB_AGE = Gauge("kermesse_job_age_seconds", "Age of the oldest of those jobs", ["worker"])


def watch(vitals: Vitals, games: Iterable[str], workers: Iterable[str]) -> None:
    vitals.watch(
        """
        SELECT split_part(id, '-', 1) AS game, count(*) AS matches,
               count(*) FILTER (WHERE check_at < %(now)s - %(overdue)s) AS overdue
        FROM matches WHERE finished_at IS NULL GROUP BY game
        """,
        MATCHES,
        OVERDUE,
        always=[(game,) for game in games],
        params={"overdue": OVERDUE_MS},
    )
    vitals.watch(
        """
        SELECT worker, count(*) AS jobs, extract(epoch FROM now()) - min(since::numeric) AS age
        FROM matches, jsonb_each(jobs) AS asked (job, since), split_part(job, ' ', 1) AS worker
        WHERE finished_at IS NULL AND NOT EXISTS (
            SELECT FROM job_failures
            WHERE match_id = matches.id AND job = worker || ' ' || key AND failures >= %(most)s
        )
        GROUP BY worker
        """,
        JOBS,
        JOB_AGE,
        always=[(worker,) for worker in workers],
        params={"most": MAX_FAILURES},
    )
