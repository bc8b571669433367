"""Every query of the rules and the dashboards."""

import json
import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
MONITORING = ROOT / "monitoring"


def rules(kind):
    """The records or the alerts, by name."""
    text = (MONITORING / "kermesse_monitoring" / f"{kind}s.yml").read_text()
    return {rule[kind]: rule for group in yaml.safe_load(text)["groups"] for rule in group["rules"]}


def dashboard_queries():
    """As Grafana would send them, for a local stack."""
    return [
        target["expr"].replace("$namespace", "local").replace("$__rate_interval", "1m")
        for file in sorted((MONITORING / "dashboards").glob("*.json"))
        for panel in json.loads(file.read_text())["panels"]
        for target in panel["targets"]
    ]


def all_queries():
    ruled = [*rules("record").values(), *rules("alert").values()]
    return [rule["expr"] for rule in ruled] + dashboard_queries()


def metrics_in(query):
    """Whatever is not a function, a label, a duration or a keyword."""
    bare = re.sub(r"\{.*?\}|\[.*?\]|\bby \(.*?\)", "", query)
    words = re.findall(r"(?<![\w.])[a-z_][\w:]*\b(?!\s*\()", bare)
    return set(words) - {"and", "or", "unless", "offset"}
