"""Builds the Containerfile with buildah, and runs commands in the result. Both need root."""

import json
import os
import resource
import shutil
import ssl
import sys
from dataclasses import dataclass
from pathlib import Path

from kermesse_cli.programs import cache, finder
from tests.cluster.programs import BUILDAH, NETAVARK, debootstrap, output
from tools.stamps import ROOT

CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"

# As a pod has it: the image's user, a read-only root, and an empty /tmp of its own.
_CONTAIN = """
root=$1 user=$2; shift 2
mount --bind -o ro "$root" "$root"
mount -t tmpfs tmpfs "$root/tmp"
mount -t proc -o ro proc "$root/proc"
mount -t tmpfs -o mode=755 tmpfs "$root/dev"
cp -a /dev/null /dev/zero /dev/random /dev/urandom "$root/dev"
exec "$CHROOT" --userspec="$user" --groups="${user#*:}" "$root" "$@"
"""


@dataclass
class Image:
    root: Path
    config: dict

    @property
    def env(self):
        return dict(pair.split("=", 1) for pair in self.config["Env"])

    @property
    def prefix(self):
        """What to put before a command, which is to be run with `env`."""
        script = _CONTAIN.replace("$CHROOT", shutil.which("chroot"))
        contain = ["/bin/sh", "-ec", script, "sh", self.root, self.config["User"]]
        return [shutil.which("unshare"), "--mount", *contain]


def build(folder):
    assert os.geteuid() == 0, "debootstrap and chroot need root"
    policy = folder / "policy.json"
    # Only images in this folder's own storage are ever used.
    local = {"containers-storage": {"": [{"type": "insecureAcceptAnything"}]}}
    policy.write_text(json.dumps({"default": [{"type": "reject"}], "transports": local}))
    storage = ["--storage-driver=vfs", f"--root={folder}/storage", f"--runroot={folder}/run"]
    trust = f"--signature-policy={policy}"
    helpers = str(finder.find(NETAVARK).parent)
    env = os.environ | {"BUILDAH_ISOLATION": "chroot", "CONTAINERS_HELPER_BINARY_DIR": helpers}

    def buildah(*arguments):
        return output(finder.find(BUILDAH), *storage, *arguments, env=env).strip()

    base = buildah("from", trust, "scratch")
    root = Path(buildah("mount", base))
    output("cp", "-a", f"{_debian()}/.", root)
    # The machine may reach its mirrors through an authority of its own.
    shutil.copy(ssl.get_default_verify_paths().cafile or CERTIFICATES, f"{root}{CERTIFICATES}")
    names = ("SSL_CERT_FILE", "PIP_CERT", "NODE_EXTRA_CA_CERTS")
    variables = [f"--env={name}={CERTIFICATES}" for name in names]
    buildah("config", *variables, "--env=PATH=/usr/sbin:/usr/bin", base)
    buildah("commit", trust, "--rm", base, "stand-in")

    # Every file's time is changed after the build, so no cache may depend on one.
    options = ["--pull=never", "--timestamp=1", "--tag=kermesse"]
    # Left alone, buildah asks for higher limits than a confined machine may grant.
    for name, limit in (("nofile", resource.RLIMIT_NOFILE), ("nproc", resource.RLIMIT_NPROC)):
        options.append("--ulimit={}={}:{}".format(name, *resource.getrlimit(limit)))
    arguments = [f"--build-arg={name}={value}" for name, value in _mirrors().items() if value]
    buildah("build", trust, *options, "--build-arg=BASE=stand-in", *arguments, ROOT)
    config = json.loads(buildah("inspect", "--type=image", "kermesse"))["OCIv1"]["config"]
    container = buildah("from", trust, "--pull=never", "kermesse")
    return Image(Path(buildah("mount", container)), config)


def _debian():
    """The machine's own release with Python, to stand in for an image from a registry."""

    def make(target):
        fields = "--format=$(CODENAME) $(REPO_URI)"
        listed = output("apt-get", "indextargets", fields, "Label: Debian").splitlines()
        assert listed, "apt lists no Debian source. Run `apt-get update`."
        release, mirror = min(line.split() for line in listed)
        packages = "--include=python3,python3-venv,ca-certificates"
        debootstrap("--variant=minbase", packages, release, target, mirror)
        shutil.rmtree(target / "var/cache/apt")

    prefix = cache.user_cache() / "stand-in-base"
    cache.fill(prefix, make)
    return prefix


def _mirrors():
    pip = output(sys.executable, "-m", "pip", "config", "list").splitlines()
    indexes = [line.partition("=")[2].strip("'") for line in pip if ".index-url=" in line]
    npm = output(sys.executable, "-m", "tools.programs", "npm", "config", "get", "registry")
    return {
        "PIP_INDEX_URL": os.environ.get("PIP_INDEX_URL") or next(iter(indexes), ""),
        "NPM_CONFIG_REGISTRY": npm.strip(),
        "KERMESSE_CONDA_CHANNEL": os.environ.get("KERMESSE_CONDA_CHANNEL"),
    }
