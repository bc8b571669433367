"""The rendered overlays agree with the code, and with themselves."""

import json
import re
import subprocess
from importlib import import_module
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import pytest
import yaml
from redis.asyncio import Redis

from kermesse_cli.registry import OWNER_ROLE, PARTS, SERVICES, Kind, role_of
from kermesse_gateway.rates import Rates
from kermesse_gateway.settings import GatewaySettings
from tests.cluster.manifests import ADDRESS, K8S, OVERLAYS, new_secret, render, selects

NAMES = {part.name for part in PARTS}
WORKERS = {part.name for part in PARTS if part.kind is Kind.WORKER}
MANAGED = ("10.1.0.1:5432", "nats://10.1.0.2:4222", "redis://10.1.0.3:6379/0")


@pytest.fixture(scope="module", params=OVERLAYS)
def overlay(request):
    return request.param


@pytest.fixture(scope="module")
def manifests(overlay):
    return render(overlay)


@pytest.fixture(scope="module")
def variables(overlay, manifests):
    secret = new_secret("trial") if overlay == "trial" else new_secret(overlay, *MANAGED)
    return {name: manifests.environment(pod, secret) for name, pod in manifests.pods.items()}


def settings_in(variables, kind, monkeypatch):
    with monkeypatch.context() as patch:
        for name, value in variables.items():
            patch.setenv(name, value)
        return kind()


def test_each_process_has_one_deployment_and_one_budget(manifests):
    assert set(manifests.of("Deployment")) - {"nats", "redis"} == NAMES
    assert set(manifests.of("PodDisruptionBudget")) == NAMES
    for part in PARTS:
        pod = manifests.pods[part.name]
        assert pod.container["command"] == ["kermesse", "serve", part.name]
        assert pod.labels == {
            "app.kubernetes.io/name": "kermesse",
            "app.kubernetes.io/component": part.name,
            "kermesse/kind": part.kind.name.lower(),
        }
        for kind in ("Deployment", "PodDisruptionBudget"):
            selector = manifests.of(kind)[part.name]["spec"]["selector"]
            assert [p for p in manifests.pods.values() if selects(selector, p.labels)] == [pod]


def test_every_variable_is_a_setting_with_a_valid_value(manifests, variables, monkeypatch):
    kinds = {part.name: import_module(part.module).SERVICE.settings for part in PARTS}
    known = {f"KERMESSE_{field.upper()}" for kind in kinds.values() for field in kind.model_fields}
    for name, kind in kinds.items():
        assert set(variables[name]) <= known
        settings, pod = settings_in(variables[name], kind, monkeypatch), manifests.pods[name]
        assert (settings.host, settings.inner_port) == ("0.0.0.0", pod.port("inner"))
        assert not settings.test_mode
        assert pod.spec["terminationGracePeriodSeconds"] > settings.drain_seconds + 20
        assert pod.spec["enableServiceLinks"] is False


def test_each_service_is_found_through_a_headless_service(manifests, variables):
    addresses = json.loads(variables["gateway"]["KERMESSE_SERVICES"])
    assert set(addresses) == {part.name for part in SERVICES}
    for name, address in addresses.items():
        host, port = address.split(":")
        assert manifests.of("Service")[host]["spec"]["clusterIP"] == "None"
        listening = int(variables[name]["KERMESSE_GRPC_PORT"])
        assert manifests.behind(host, int(port)) == (manifests.pods[name], listening)


def test_a_pod_sees_no_database_role_but_its_own(variables):
    roles = {part.name: [role_of(part.name)] for part in SERVICES} | {"migrate": [OWNER_ROLE]}
    for name in [*NAMES, "migrate"]:
        urls = [value for value in variables[name].values() if value.startswith("postgres")]
        assert [urlsplit(url).username for url in urls] == roles.get(name, [])
        assert not [key for key in variables[name] if "PASSWORD" in key]


def test_no_secret_has_a_default(manifests):
    assert not manifests.of("Secret")
    assert not re.search(r"\w://\S*@", manifests.text)
    first, second = new_secret("trial"), new_secret("trial")
    assert not set(first.values()) & set(second.values())
    assert len(set(first.values())) == len(first)


@pytest.mark.parametrize("arguments", [[], ["production"], ["staging", *MANAGED]])
def test_the_secrets_script_prints_nothing_for_wrong_arguments(arguments):
    ran = subprocess.run([K8S / "setup/secrets.sh", *arguments], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.startswith("Usage")


def test_every_container_has_bounds_and_a_read_only_root(manifests):
    for pod in manifests.pods.values():
        resources = pod.container["resources"]
        assert set(resources["requests"]) == {"cpu", "memory"} and "memory" in resources["limits"]
        assert pod.container["securityContext"]["readOnlyRootFilesystem"]
    assert len({manifests.pods[name].container["image"] for name in [*NAMES, "migrate"]}) == 1


def test_each_worker_scales_on_the_age_of_its_own_queue(manifests):
    (rule,) = yaml.safe_load((K8S / "setup/prometheus-adapter.yaml").read_text())["rules"][
        "external"
    ]
    recorded = rule["seriesQuery"].partition("{")[0]
    offered = re.sub(rule["name"]["matches"], rule["name"]["as"].replace("$", "\\"), recorded)
    assert set(manifests.of("HorizontalPodAutoscaler")) == WORKERS
    for name, scaler in manifests.of("HorizontalPodAutoscaler").items():
        assert scaler["spec"]["scaleTargetRef"]["name"] == name
        (metric,) = scaler["spec"]["metrics"]
        wanted = {"name": offered, "selector": {"matchLabels": {"worker": name}}}
        assert metric["external"]["metric"] == wanted
        # Or each `kubectl apply` would undo the autoscaler's work.
        assert "replicas" not in manifests.of("Deployment")[name]["spec"]


def test_a_gateway_counts_the_players_address_and_not_the_controllers(variables, monkeypatch):
    rates = Rates(settings_in(variables["gateway"], GatewaySettings, monkeypatch), Redis())
    assert rates.address("10.244.0.7", ["198.51.100.1, 203.0.113.9"]) == "203.0.113.9/32"


def allows(manifests, source, target, port, protocol="TCP"):
    """An end is one of our pods, an address, or the labels of a namespace and of a pod in it."""

    def is_peer(peer, end):
        if "ipBlock" in peer:
            return isinstance(end, str) and ip_address(end) in ip_network(peer["ipBlock"]["cidr"])
        if "namespaceSelector" in peer:
            return isinstance(end, tuple) and all(
                map(selects, (peer["namespaceSelector"], peer.get("podSelector", {})), end)
            )
        return hasattr(end, "labels") and selects(peer["podSelector"], end.labels)

    def lets(pod, direction, peers, other):
        specs = [
            policy["spec"]
            for policy in manifests.of("NetworkPolicy").values()
            if hasattr(pod, "labels")
            and selects(policy["spec"]["podSelector"], pod.labels)
            and direction.capitalize() in policy["spec"]["policyTypes"]
        ]
        return not specs or any(
            any(is_peer(peer, other) for peer in rule[peers])
            and (port, protocol) in [(p["port"], p.get("protocol", "TCP")) for p in rule["ports"]]
            for spec in specs
            for rule in spec.get(direction, [])
        )

    return lets(source, "egress", "to", target) and lets(target, "ingress", "from", source)


DNS = ({"kubernetes.io/metadata.name": "kube-system"}, {"k8s-app": "kube-dns"})
CONTROLLER = ({"kermesse/ingress": "true"}, {})
MONITORING = ({"kermesse/monitoring": "true"}, {})
STRANGER = ({"kubernetes.io/metadata.name": "default"}, {"kermesse/kind": "gateway"})


def target_of(manifests, host, port):
    return manifests.behind(host, port) if host in manifests.of("Service") else (host, port)


def test_every_connection_that_the_settings_imply_is_allowed(manifests, variables):
    for name in [*NAMES, "migrate"]:
        pod, given = manifests.pods[name], dict(variables[name])
        if name in WORKERS:
            del given["KERMESSE_SERVICES"]  # a worker has no gRPC
        dialled = [found for value in given.values() for found in ADDRESS.findall(value)]
        urls = [key for key in given if key.endswith("_URL")]
        assert len(dialled) == len(urls) + len(SERVICES) * ("KERMESSE_SERVICES" in given)
        for host, port in dialled:
            assert allows(manifests, pod, *target_of(manifests, host, int(port))), (name, host)
        assert allows(manifests, pod, DNS, 53, "UDP") and allows(manifests, pod, DNS, 53)
    for name in NAMES:
        pod = manifests.pods[name]
        assert allows(manifests, MONITORING, pod, pod.port("inner"))
        assert allows(manifests, pod, MONITORING, 4317)
    assert allows(manifests, CONTROLLER, *manifests.front_door())


def test_other_connections_are_denied(manifests, variables):
    for pod in manifests.pods.values():
        assert not allows(manifests, pod, "203.0.113.9", 443)
        for port in [each["containerPort"] for each in pod.container.get("ports", [])]:
            assert not allows(manifests, STRANGER, pod, port)
            assert allows(manifests, CONTROLLER, pod, port) == (
                (pod, port) == manifests.front_door()
            )
    database = urlsplit(variables["ledger"]["KERMESSE_DATABASE_URL"])
    postgres = target_of(manifests, database.hostname, database.port)
    for name in ["gateway", *WORKERS]:
        assert not allows(manifests, manifests.pods[name], *postgres)
    for name in WORKERS:
        assert not allows(manifests, manifests.pods[name], *manifests.behind("ledger", "grpc"))


def test_pods_leave_one_at_a_time_and_a_gateways_players_are_back_before_the_next(manifests):
    deployments, budgets = manifests.of("Deployment"), manifests.of("PodDisruptionBudget")
    for name in NAMES:
        pace = deployments[name]["spec"]["strategy"]["rollingUpdate"]
        assert pace == {"maxSurge": 1, "maxUnavailable": 0}
        assert budgets[name]["spec"]["maxUnavailable"] == 1
    grace = manifests.pods["gateway"].spec["terminationGracePeriodSeconds"]
    assert deployments["gateway"]["spec"]["minReadySeconds"] >= grace
