"""The rules and the dashboards, with no stack. `test_prometheus.py` runs them on a real one."""

import re
import subprocess
from importlib import import_module

import pytest
import yaml
from prometheus_client import REGISTRY

from kermesse_cli.programs import catalogue, finder
from kermesse_cli.registry import PARTS
from tests.monitoring.queries import (
    MONITORING,
    ROOT,
    all_queries,
    dashboard_queries,
    metrics_in,
    rules,
)


@pytest.fixture(scope="module")
def promtool():
    executable = finder.find(catalogue.PROMETHEUS).resolve().with_name("promtool")

    def run(*arguments):
        ran = subprocess.run([executable, *arguments], capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr

    return run


def test_each_alert_stays_quiet_and_then_fires_under_promtool(promtool):
    promtool("test", "rules", MONITORING / "alerts_test.yml")
    cases = yaml.safe_load((MONITORING / "alerts_test.yml").read_text())["tests"]
    checks = [check for case in cases for check in case["alert_rule_test"]]
    tried = {(check["alertname"], bool(check["exp_alerts"])) for check in checks}
    assert tried == {(name, fires) for name in rules("alert") for fires in (False, True)}


def test_the_scrapes_relabelling_and_the_dashboards_queries_parse(promtool, tmp_path):
    panels = [{"record": f"panel{n}", "expr": each} for n, each in enumerate(dashboard_queries())]
    (tmp_path / "panels.yml").write_text(yaml.dump({"groups": [{"name": "all", "rules": panels}]}))
    scrape = yaml.safe_load((MONITORING / "scrape.yml").read_text())
    del scrape[0]["kubernetes_sd_configs"]  # Debian's build leaves that discovery out
    whole = {"rule_files": ["panels.yml"], "scrape_configs": scrape}
    (tmp_path / "prometheus.yml").write_text(yaml.dump(whole))
    promtool("check", "config", tmp_path / "prometheus.yml")


def test_each_alert_has_its_runbook():
    headings = re.findall(r"(?m)^## (\w+)$", (ROOT / "docs/runbooks.md").read_text())
    assert headings == list(rules("alert"))
    for name, alert in rules("alert").items():
        assert alert["annotations"]["runbook"] == f"docs/runbooks.md#{name.lower()}"


def test_queries_name_only_metrics_that_the_code_declares_and_the_docs_list_them_all():
    for module in ("kermesse_core.backend", *(part.module for part in PARTS)):
        import_module(module)
    endings = {"counter": ["_total"], "gauge": [""], "histogram": ["_count", "_sum", "_bucket"]}
    families = [family for family in REGISTRY.collect() if family.type in endings]
    declared = {family.name + ending for family in families for ending in endings[family.type]}
    assert metrics_in("sum by (a) (rate(up{b='c'}[5m])) > 1e3 or x:y") == {"up", "x:y"}
    named = {name for query in all_queries() for name in metrics_in(query)}
    assert named - declared - rules("record").keys() == {"up"}

    listed = (ROOT / "docs/monitoring.md").read_text()
    ours = [family.name for family in families if family.name.startswith("kermesse_")]
    assert [name for name in ours if not re.search(f"`{name}(_total)?`", listed)] == []
