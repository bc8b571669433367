"""From a clean copy of the repository to a running stack, and to an installed wheel."""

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
from tests.support.visit import fetch_the_client, play_a_deal
from tests.support.waiting import eventually
from tools.locked import locked, subset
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


def test_the_image_takes_from_the_lock_only_what_runs():
    lock = (
        "a-b==1 \\\n    --hash=sha256:0\n    # via\n    #   top\n    #   tool\n"
        "deep==1\n    # via a-b\n"
        "tool==1\n    # via kermesse (pyproject.toml)\n"
        "top==1\n    # via kermesse (pyproject.toml)\n"
    )
    assert subset(lock, ["Top[extra]>=1"]) == lock.replace(
        "tool==1\n    # via kermesse (pyproject.toml)\n", ""
    )
    with pytest.raises(SystemExit, match="lacks other"):
        subset(lock, ["other"])
    assert "\nllvmlite==" in locked("run") and "\npytest==" not in locked("run")
    assert "\nhatchling==" in locked("build")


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
        "kermesse_social/sql/0001_social.sql",
        "kermesse_social/town.toml",
        "kermesse_cards/filya/ruleset.toml",
        "kermesse_campaign/etherlords/ruleset.toml",
        "kermesse_campaign/sql/0001_campaign.sql",
        "kermesse_gateway/static/index.html",
        "kermesse_sdk/py.typed",
    }
    assert [name for name in names if name.startswith("kermesse_gateway/static/assets/")]
    assert not [name for name in names if "__pycache__" in name]


def install(package, venv):
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/pip", "install", package], check=True)


def a_wheel(source, folder):
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source]
    subprocess.run(build, check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def a_git_url(source, _):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message=Everything"]):
        subprocess.run(["git", *step], cwd=source, check=True, stdout=subprocess.DEVNULL)
    return f"git+{source.as_uri()}"


@pytest.mark.long
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("package", [a_wheel, a_git_url])
async def test_installed_outside_the_checkout_it_serves_the_client_and_plays_a_deal(
    package, own_stack, tmp_path, monkeypatch
):
    source, venv = copy_repository(tmp_path / "source"), tmp_path / "venv"
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    install(package(source, tmp_path), venv)
    shutil.rmtree(source)

    monkeypatch.setattr("tests.support.stack.KERMESSE", (venv / "bin/kermesse",))
    stack = await own_stack(test_mode=False).start()
    assert psutil.Process(stack.pid("cards")).cmdline()[0].startswith(f"{venv}/")
    await fetch_the_client(stack.url)
    await play_a_deal(stack.url, "Pioneer")
    verified = await stack.cli("ledger", "verify")
    assert verified.returncode == 0, verified.stderr
    assert await stack.stop() == 0
    shutil.rmtree(venv)
