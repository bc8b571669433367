"""A real kube-apiserver accepts both overlays. With no kubelet, it runs no pod."""

import copy
import json
import secrets
import subprocess
from contextlib import contextmanager

import pytest

from kermesse_cli.stack import errands
from tests.cluster.manifests import OVERLAYS, new_secret, render
from tests.cluster.programs import APISERVER, ETCD, KUBECTL, output
from tests.support.servers import free_port
from tests.support.waiting import eventually

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]

APPLY = ("apply", "--validate=strict", "--filename=-")
MIGRATION = "--selector=app.kubernetes.io/component=migrate"


@pytest.fixture(scope="module", params=OVERLAYS)
def manifests(request):
    return render(request.param)


@pytest.fixture(scope="module")
async def kubectl(manifests, tmp_path_factory):
    """For an empty cluster to which the overlay has been applied. A warning is a failure."""
    folder, token = tmp_path_factory.mktemp("cluster"), secrets.token_hex()
    store, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    port = free_port()
    (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
    (folder / "kubeconfig").touch()
    output("openssl", "genrsa", "-out", folder / "accounts.key", "2048")
    etcd = [
        await errands.find(ETCD),
        f"--listen-client-urls={store}",
        f"--advertise-client-urls={store}",
        f"--listen-peer-urls={peers}",
        f"--initial-advertise-peer-urls={peers}",
        f"--initial-cluster=default={peers}",
    ]
    apiserver = [
        await errands.find(APISERVER),
        f"--etcd-servers={store}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        f"--secure-port={port}",
        "--cert-dir=.",
        "--token-auth-file=tokens",
        "--authorization-mode=RBAC",
        "--service-account-issuer=test",
        "--service-account-key-file=accounts.key",
        "--service-account-signing-key-file=accounts.key",
        "--service-cluster-ip-range=10.96.0.0/16",
    ]
    client = [
        await errands.find(KUBECTL),
        f"--kubeconfig={folder}/kubeconfig",
        f"--cache-dir={folder}/cache",
        f"--server=https://127.0.0.1:{port}",
        f"--certificate-authority={folder}/apiserver.crt",
        f"--token={token}",
        "--namespace=kermesse",
        "--warnings-as-errors",
    ]

    def kubectl(*arguments, given=""):
        return subprocess.run([*client, *arguments], input=given, capture_output=True, text=True)

    with running(etcd, folder), running(apiserver, folder):
        await eventually(lambda: accepted(kubectl("get", "--raw=/readyz")), seconds=180)
        accepted(kubectl(*APPLY, given=manifests.text))
        yield kubectl


@contextmanager
def running(command, folder):
    with (
        (folder / f"{command[0].name}.log").open("w") as log,
        subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server,
    ):
        try:
            yield
        finally:
            server.kill()


def accepted(ran):
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


def as_pod(template):
    spec = copy.deepcopy(template.spec)
    if template.name == "postgres":  # as its StatefulSet would
        spec["volumes"].append({"name": "data", "persistentVolumeClaim": {"claimName": "data"}})
    metadata = {"name": template.name, "labels": template.labels}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}


def test_every_object_is_stored_and_can_be_applied_again(manifests, kubectl):
    stored = accepted(kubectl("get", "--filename=-", "--output=name", given=manifests.text))
    assert len(stored.split()) == len(manifests.objects)
    accepted(kubectl(*APPLY, given=manifests.text))


def test_every_template_is_admitted_as_a_restricted_pod(manifests, kubectl):
    pods = {"apiVersion": "v1", "kind": "List", "items": [*map(as_pod, manifests.pods.values())]}
    created = accepted(kubectl(*APPLY, given=json.dumps(pods)))
    assert created.count("created") == len(manifests.pods)


def test_a_template_that_is_not_restricted_fails_both_ways(manifests, kubectl):
    pod = as_pod(manifests.pods["gateway"])
    pod["metadata"]["name"] = "lax"
    # The baseline level would let this pass.
    del pod["spec"]["securityContext"]["seccompProfile"]
    refused = kubectl(*APPLY, "--dry-run=server", given=json.dumps(pod))
    assert refused.returncode != 0 and 'violates PodSecurity "restricted' in refused.stderr

    deployment = copy.deepcopy(manifests.of("Deployment")["gateway"])
    deployment["spec"]["template"]["spec"] = pod["spec"]
    warned = kubectl(*APPLY, "--dry-run=server", given=json.dumps(deployment))
    assert warned.returncode != 0 and "would violate PodSecurity" in warned.stderr


def test_a_misspelt_field_is_refused(manifests, kubectl):
    misspelt = json.dumps(manifests.of("Deployment")["cards"]).replace("readinessP", "readynessP")
    refused = kubectl(*APPLY, "--dry-run=server", given=misspelt)
    assert refused.returncode != 0 and "readynessProbe" in refused.stderr


def test_the_secret_is_made_once_and_never_replaced(kubectl):
    lines = "".join(f"{key}={value}\n" for key, value in new_secret("trial").items())
    create = ("create", "secret", "generic", "kermesse", "--from-env-file=/dev/stdin")
    accepted(kubectl(*create, given=lines))
    assert "already exists" in kubectl(*create, given=lines).stderr


def test_an_upgrade_replaces_the_job_before_it_touches_a_deployment(manifests, kubectl):
    def image_of(workload):
        path = "--output=jsonpath={.spec.template.spec.containers[0].image}"
        return accepted(kubectl("get", workload, path))

    old = image_of("job/migrate")
    newer = manifests.text.replace(f"image: {old}", f"image: {old}-next")
    assert "immutable" in kubectl(*APPLY, "--dry-run=server", given=newer).stderr

    accepted(kubectl("delete", "job", "migrate", "--ignore-not-found"))
    accepted(kubectl(*APPLY, MIGRATION, given=newer))
    assert (image_of("job/migrate"), image_of("deployment/cards")) == (f"{old}-next", old)
    accepted(kubectl(*APPLY, given=newer))
    assert image_of("deployment/cards") == f"{old}-next"
