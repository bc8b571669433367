"""From a clean copy of the repository to a running stack, and to a wheel."""

import os
import shutil
import signal
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from kermesse_cli.programs.accounts import Account
from tests.cli.support import fake_program, request, sign_up, silver, survivors
from tests.support.servers import free_port
from tests.support.waiting import eventually
from tools.stamps import ROOT, when_changed


def copy_repository(target):
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
    return target


def test_a_build_step_runs_again_only_when_its_input_changes_or_it_failed(tmp_path):
    source, stamp, runs = tmp_path / "source", tmp_path / "stamp", []
    for text in ("one", "one", "two"):
        source.write_text(text)
        when_changed(stamp, [source], lambda text=text: runs.append(text))
    source.write_text("broken")
    with pytest.raises(SystemExit):
        when_changed(stamp, [source], sys.exit)
    source.write_text("two")
    when_changed(stamp, [source], lambda: runs.append("mended"))
    assert runs == ["one", "two", "mended"]


def test_an_old_python_is_told_which_one_is_needed(tmp_path):
    old = fake_program(tmp_path, "python3.9", "")
    old.write_text("#!/bin/sh\nexit 1\n")
    made = subprocess.run(["make", "install", f"PYTHON={old}"], cwd=ROOT, capture_output=True)
    assert made.returncode != 0
    assert b"Kermesse needs Python 3.11 or later" in made.stderr


def test_no_lock_file_names_a_registry():
    assert "://" not in (ROOT / "requirements.txt").read_text()
    assert '"resolved"' not in (ROOT / "web/package-lock.json").read_text()


@pytest.mark.long
@pytest.mark.timeout(900)
async def test_every_server_can_be_fetched_into_a_private_cache(own_stack, tmp_path):
    env = {"KERMESSE_FETCH": "always", "KERMESSE_CACHE": str(tmp_path / "cache")}
    stack = await own_stack(env=env).start()
    token = await sign_up(stack, "Pioneer")
    assert await eventually(lambda: silver(stack, token)) == 1000
    for name in ("postgres", "nats", "redis"):
        executable = psutil.Process(stack.pid(name)).exe()
        assert executable.startswith((f"{tmp_path}/cache/", "/var/cache/kermesse/"))
    await stack.kill("postgres")


@pytest.fixture
def ordinary_user():
    """A home with a clean copy in it, and how to run a command as its owner."""
    with tempfile.TemporaryDirectory(prefix="kermesse-stack-home-") as name:
        home = Path(name)
        options = {"cwd": copy_repository(home / "my kermesse")}
        path = os.get_exec_path()
        if os.geteuid() == 0:
            nobody = Account.nobody()
            for each in [home, *home.rglob("*")]:
                os.chown(each, *nobody)
            options |= {"user": nobody.uid, "group": nobody.gid, "extra_groups": []}
            path = [folder for folder in path if nobody.can_reach(Path(folder))]
        inherited = {key: value for key, value in os.environ.items() if key[:4] != "XDG_"}
        own = {"HOME": name, "PATH": os.pathsep.join(path), "KERMESSE_FETCH": "always"}
        yield home, options | {"env": inherited | own}


@pytest.mark.long
@pytest.mark.timeout(1800)
async def test_make_run_takes_an_ordinary_user_from_a_clean_copy_to_a_wallet(ordinary_user):
    home, options = ordinary_user
    port, log = free_port(), home / "output"
    stack = SimpleNamespace(url=f"http://127.0.0.1:{port}")
    with log.open("w") as output:
        make = psutil.Popen(
            ["make", "run", f"ARGS=--port {port}"],
            stdout=output,
            stderr=output,
            start_new_session=True,
            **options,
        )
    try:
        await eventually(lambda: stack.url in log.read_text() or make.poll(), seconds=1500)
        assert make.poll() is None, log.read_text()
        for title in ("Node.js", "PostgreSQL", "nats-server", "Valkey"):
            assert f"Fetching {title}" in log.read_text()
        assert "<script" in (await request(stack, "GET", "/")).text
        token = await sign_up(stack, "Pioneer")
        assert await eventually(lambda: silver(stack, token)) == 1000
        processes = make.children(recursive=True)
    finally:
        if make.poll() is None:
            os.killpg(make.pid, signal.SIGINT)
        make.wait(90)
    assert survivors(processes) == []


@pytest.mark.long
@pytest.mark.timeout(900)
def test_an_sdist_and_the_wheel_built_from_it_without_node_carry_everything(tmp_path):
    build = [Path(sys.executable).with_name("uv"), "build", "--python", sys.executable]
    source = copy_repository(tmp_path / "source")
    subprocess.run([*build, "--sdist", "--out-dir", tmp_path], cwd=source, check=True)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if "node_modules" in name]

    no_node = os.environ | {"KERMESSE_NODE_BIN": str(tmp_path / "nothing")}
    subprocess.run([*build, "--wheel", "--out-dir", tmp_path, sdist], env=no_node, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert names >= {
        "kermesse/descriptors.binpb",
        "kermesse/social/v1/social_pb2_grpc.py",
        "kermesse_core/sql/0001_core.sql",
        "kermesse_social/sql/0001_accounts.sql",
        "kermesse_social/town.toml",
        "kermesse_cards/filya/ruleset.toml",
        "kermesse_campaign/etherlords/ruleset.toml",
        "kermesse_campaign/sql/0001_campaigns.sql",
        "kermesse_gateway/static/index.html",
        "kermesse_sdk/py.typed",
    }
    assert [name for name in names if name.startswith("kermesse_gateway/static/assets/")]
    assert not [name for name in names if "__pycache__" in name]
