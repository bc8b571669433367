"""The programs that we look for."""

from kermesse_cli.programs.accounts import Account
from kermesse_cli.programs.finder import Wanted

OLDEST_POSTGRES = 15

NATS = Wanted(
    title="nats-server 2.9 or later",
    setting="KERMESSE_NATS_BIN",
    executables=("nats-server",),
    oldest=(2, 9),
    conda_spec="nats-server >=2.9",
    folder="nats",
    advice="Install nats-server with your package manager, such as `brew install nats-server`.",
    usual_folders=("usr/sbin",),
    debian_package="nats-server",
)

REDIS = Wanted(
    title="Valkey or Redis 7 or later",
    setting="KERMESSE_REDIS_BIN",
    executables=("valkey-server", "redis-server"),
    oldest=(7,),
    conda_spec="valkey-server",
    folder="valkey",
    advice="Install Valkey or Redis, such as with `apt install redis-server`.",
)

PROMETHEUS = Wanted(
    title="Prometheus 2.34 or later",
    setting="KERMESSE_PROMETHEUS_BIN",
    executables=("prometheus",),
    oldest=(2, 34),
    conda_spec=None,  # that build has no promtool, and does not tell its version
    folder="prometheus",
    advice="Install Prometheus with promtool, such as with `apt install prometheus`.",
    companions=("promtool",),
    debian_package="prometheus",
)

NODE = Wanted(
    title="Node.js 20.19 or later",
    setting="KERMESSE_NODE_BIN",
    executables=("node",),
    oldest=(20, 19),
    conda_spec="nodejs >=22.12",
    folder="node",
    advice="Install Node.js with npm.",
    companions=("npm",),
)

BUF = Wanted(
    title="buf 1.32 or later",
    setting="KERMESSE_BUF_BIN",
    executables=("buf",),
    oldest=(1, 32),
    conda_spec="buf >=1.32",
    folder="buf",
    advice="Install buf, such as with `npm install --global @bufbuild/buf`.",
)

HLEDGER = Wanted(
    title="hledger 1.25 or later",
    setting="KERMESSE_HLEDGER_BIN",
    executables=("hledger",),
    oldest=(1, 25),
    conda_spec="hledger >=1.25",
    folder="hledger",
    advice="Install hledger, such as with `apt install hledger` or `brew install hledger`.",
    debian_package="hledger",
)


def postgres(major: int | None, run_as: Account | None) -> Wanted:
    """Only the major version that made a cluster can open it. A new one takes any."""
    version = major or OLDEST_POSTGRES
    return Wanted(
        title=(
            f"PostgreSQL {major} (the version that made this data folder)"
            if major
            else f"PostgreSQL {OLDEST_POSTGRES} or later"
        ),
        setting="KERMESSE_POSTGRES_BIN",
        executables=("postgres",),
        oldest=(version,),
        below=(major + 1,) if major else None,
        conda_spec=f"postgresql {version}.*",
        folder=f"postgresql-{version}",
        advice=f"Install it, such as with `apt install postgresql-{version}`.",
        companions=("initdb",),
        usual_folders=("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin"),
        run_as=run_as,
    )
