import hashlib
import os
from dataclasses import replace

import pytest

from kermesse_cli.errors import Failure
from kermesse_cli.programs import cache, catalogue, debian
from kermesse_cli.programs.accounts import Account
from kermesse_cli.programs.finder import find, find_present
from tests.cli.support import fake_program

NATS = replace(catalogue.NATS, usual_folders=())


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    for name in ("KERMESSE_FETCH", "KERMESSE_NATS_BIN", "KERMESSE_POSTGRES_BIN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path}/first:{tmp_path}/second")
    monkeypatch.setenv("KERMESSE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("KERMESSE_CONDA_CHANNEL", (tmp_path / "channel").as_uri())


def test_a_setting_comes_before_path_and_may_name_a_folder(tmp_path, monkeypatch):
    on_path = fake_program(tmp_path / "first", "nats-server", "nats-server: v2.9.10")
    chosen = fake_program(tmp_path / "chosen", "nats-server", "nats-server: v2.11.0")
    assert find(NATS) == on_path
    for setting in (chosen, chosen.parent):
        monkeypatch.setenv("KERMESSE_NATS_BIN", str(setting))
        assert find(NATS) == chosen


def test_one_that_is_too_old_is_passed_over_on_path_and_refused_in_a_setting(tmp_path, monkeypatch):
    old = fake_program(tmp_path / "first", "nats-server", "nats-server: v2.8.4")
    recent = fake_program(tmp_path / "second", "nats-server", "nats-server: v2.10.1")
    assert find(NATS) == recent
    monkeypatch.setenv("KERMESSE_NATS_BIN", str(old))
    with pytest.raises(Failure, match=r"which is version 2\.8\.4"):
        find(NATS)


def test_a_cluster_gets_its_own_major_version_and_a_new_one_takes_any(tmp_path):
    for folder, version in (("first", "17.2"), ("second", "16.9")):
        for name in ("postgres", "initdb"):
            fake_program(tmp_path / folder, name, f"postgres (PostgreSQL) {version}")
    assert find(catalogue.postgres(None, None)) == tmp_path / "first/postgres"
    assert find(catalogue.postgres(16, None)) == tmp_path / "second/postgres"


def test_a_program_that_its_account_cannot_reach_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("KERMESSE_NATS_BIN", str(fake_program(tmp_path, "nats-server", "2.9")))
    stranger = Account(os.getuid() + 1, os.getgid() + 1)
    with pytest.raises(Failure, match="out of the reach"):
        find(replace(NATS, run_as=stranger))


def test_with_no_source_the_message_gives_each_reason_and_what_to_install():
    with pytest.raises(Failure) as failure:
        find(NATS)
    first, conda, apt, advice = str(failure.value).splitlines()
    assert first == "Found no nats-server 2.9 or later, and could not fetch one:"
    assert conda.startswith("  conda-forge: ")
    assert apt == "  apt: this machine does not have it"
    assert "brew install nats-server" in advice
    assert "KERMESSE_NATS_BIN" in advice


def test_a_fetch_that_was_cut_short_is_done_again_and_a_whole_one_never(tmp_path):
    prefix = tmp_path / "cache/nats"
    prefix.mkdir(parents=True)
    fake_program(prefix / "bin", "nats-server", "2.9 but half written")
    assert find_present(NATS) is None

    fetches = []

    def fetch(target):
        fetches.append(target.exists())
        target.mkdir()
        fake_program(target / "bin", "nats-server", "2.9")

    cache.fill(prefix, fetch)
    cache.fill(prefix, fetch)
    assert fetches == [False]
    assert find(NATS) == prefix / "bin/nats-server"


def test_a_package_must_have_the_checksum_of_its_index(tmp_path):
    archive = tmp_path / "nats.deb"
    archive.write_bytes(b"whole")
    record = f"Package: nats-server\nSHA256: {hashlib.sha256(b'whole').hexdigest()}\n"
    debian.verify(archive, record)
    with pytest.raises(cache.FetchError):
        debian.verify(archive, "Package: nats-server\n")
    archive.write_bytes(b"changed")
    with pytest.raises(cache.FetchError):
        debian.verify(archive, record)
