"""The programs that only the cluster's checks need."""

import os
import subprocess

from kermesse_cli.programs import cache, debian
from kermesse_cli.programs.finder import Wanted


def _from_conda(name, oldest, package="", **more):
    version = ".".join(map(str, oldest))
    return Wanted(
        title=f"{name} {version} or later",
        setting=f"KERMESSE_{name.upper().replace('-', '_')}_BIN",
        executables=(name,),
        oldest=oldest,
        conda_spec=f"{package or name} >={version}",
        folder=name,
        advice=f"Install {name}.",
        **more,
    )


KUSTOMIZE = _from_conda("kustomize", (5, 4), version_arguments=("version",))
KUBECTL = _from_conda(
    "kubectl", (1, 33), "kubernetes-client", version_arguments=("version", "--client")
)
APISERVER = _from_conda("kube-apiserver", (1, 33), "kubernetes-server")
ETCD = _from_conda("etcd", (3, 4), debian_package="etcd-server")
BUILDAH = _from_conda("buildah", (1, 28))
# buildah looks for it even when it makes no network.
NETAVARK = _from_conda("netavark", (1, 4), usual_folders=("usr/lib*/podman", "lib/podman"))


def debootstrap(*arguments):
    """Debian's own, unpacked. It cannot even tell its version until it is shown its scripts."""
    prefix = cache.user_cache() / "debootstrap"
    cache.fill(prefix, lambda target: debian.unpack("debootstrap", target))
    scripts = {"DEBOOTSTRAP_DIR": str(prefix / "usr/share/debootstrap")}
    output(prefix / "usr/sbin/debootstrap", *arguments, env=os.environ | scripts)


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout
