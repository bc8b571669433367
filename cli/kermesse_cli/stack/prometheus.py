"""A Prometheus that scrapes a local stack, under the rules that a cluster gets."""

import json
from importlib import resources
from pathlib import Path

from kermesse_cli.stack import probes
from kermesse_cli.stack.child import Program
from kermesse_cli.stack.folder import DataFolder, write_private
from kermesse_cli.stack.layout import Layout
from kermesse_cli.stack.ports import LOOPBACK
from kermesse_cli.stack.postgres import server_environment

NAME = "prometheus"
RULES = ("records.yml", "alerts.yml")

_READY = b"GET /-/ready HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"


def program(folder: DataFolder, layout: Layout, executable: Path) -> Program:
    for name in RULES:
        rules = resources.files("kermesse_monitoring") / name
        write_private(folder.run / name, rules.read_text("utf-8"))
    list_targets(folder, layout)
    # JSON is YAML. The paths are relative to the file, so the folder's name is never a pattern.
    configuration = {
        "global": {"scrape_interval": "5s", "evaluation_interval": "5s"},
        "rule_files": RULES,
        "scrape_configs": [
            {
                "job_name": "kermesse",
                "file_sd_configs": [{"files": ["targets.json"], "refresh_interval": "5s"}],
            }
        ],
    }
    write_private(folder.run / "prometheus.yml", json.dumps(configuration))
    # Debian's build keeps its pages in files, which an unpacked package has in an unusual place.
    pages = executable.parent.parent / "share/prometheus/web"
    port = layout.servers[NAME]
    return Program(
        name=NAME,
        argv=[
            str(executable),
            "--config.file=prometheus.yml",
            f"--storage.tsdb.path={folder.path / NAME}",
            "--storage.tsdb.retention.size=1GB",
            f"--web.listen-address={LOOPBACK}:{port}",
            *([f"--web.local-assets={pages}"] if pages.is_dir() else []),
        ],
        env=server_environment(),
        is_ready=lambda _: probes.answers(port, _READY, b" 200 "),
        options={"cwd": folder.run},
    )


def list_targets(folder: DataFolder, layout: Layout) -> None:
    targets = [
        {
            "targets": [f"{LOOPBACK}:{replica.inner_port}"],
            "labels": {"namespace": "local", "component": name, "instance": f"{name}.{number}"},
        }
        for name, replicas in layout.replicas.items()
        for number, replica in enumerate(replicas, 1)
    ]
    write_private(folder.run / "targets.json", json.dumps(targets))
