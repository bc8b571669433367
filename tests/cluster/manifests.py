"""An overlay as kustomize renders it, read as Kubernetes would read it."""

import os
import re
from dataclasses import dataclass
from functools import cache

import yaml

from kermesse_cli.programs import finder
from tests.cluster.programs import KUSTOMIZE, output
from tools.stamps import ROOT

K8S = ROOT / "k8s"
OVERLAYS = ("trial", "production")


def new_secret(*arguments, **variables):
    printed = output(K8S / "setup/secrets.sh", *arguments, env=os.environ | variables)
    return dict(line.split("=", 1) for line in printed.splitlines())


def selects(selector, labels):
    expressions = selector.get("matchExpressions", [])
    assert all(each["operator"] == "In" for each in expressions)
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels.get(each["key"]) in each["values"] for each in expressions
    )


@dataclass(frozen=True)
class Pod:
    """A workload's template. Each has one container."""

    name: str
    labels: dict
    spec: dict

    @property
    def container(self):
        (container,) = self.spec["containers"]
        return container

    def port(self, name):
        ports = self.container["ports"]
        (number,) = [p["containerPort"] for p in ports if name in (p["name"], p["containerPort"])]
        return number


class Manifests:
    def __init__(self, text):
        self.text = text
        self.objects = list(yaml.load_all(text, yaml.CSafeLoader))
        self.pods = {
            name: Pod(name, template["metadata"]["labels"], template["spec"])
            for kind in ("Deployment", "StatefulSet", "Job")
            for name, workload in self.of(kind).items()
            for template in [workload["spec"]["template"]]
        }

    def of(self, kind):
        return {each["metadata"]["name"]: each for each in self.objects if each["kind"] == kind}

    def environment(self, pod, secret):
        variables = {}
        for source in pod.container.get("envFrom", []):
            variables |= self.of("ConfigMap")[source["configMapRef"]["name"]]["data"]
        for variable in pod.container.get("env", []):
            if "value" in variable:
                variables[variable["name"]] = variable["value"]
            else:
                reference = variable["valueFrom"]["secretKeyRef"]
                assert reference["name"] == "kermesse" and not reference.get("optional")
                variables[variable["name"]] = secret[reference["key"]]
        return variables

    def behind(self, service, port):
        """The one workload that a Service's port leads to, and its container's port."""
        spec = self.of("Service")[service]["spec"]
        (pod,) = [p for p in self.pods.values() if spec["selector"].items() <= p.labels.items()]
        (entry,) = [each for each in spec["ports"] if port in (each["name"], each["port"])]
        return pod, pod.port(entry.get("targetPort", entry["port"]))

    def front_door(self):
        (rule,) = self.of("Ingress")["kermesse"]["spec"]["rules"]
        (path,) = rule["http"]["paths"]
        service = path["backend"]["service"]
        return self.behind(service["name"], service["port"]["name"])


# A host and its port, in a URL or in KERMESSE_SERVICES.
ADDRESS = re.compile(r'(?<=[@/"])([\w.-]+):(\d+)(?=[/"]|$)')


@cache
def render(overlay):
    return Manifests(output(finder.find(KUSTOMIZE), "build", K8S / overlay))
