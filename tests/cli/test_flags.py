"""The conventions of the command line."""

import re
from collections import defaultdict
from importlib import metadata

import pytest
import typer
from typer.testing import CliRunner

from kermesse_cli.desk.counter import instant, instant_after
from kermesse_cli.main import app


def parameters(command, path="kermesse"):
    yield from ((path, each) for each in command.params)
    for name, inner in getattr(command, "commands", {}).items():
        yield from parameters(inner, f"{path} {name}")


PARAMETERS = list(parameters(typer.main.get_command(app)))
FLAGS = [(path, each) for path, each in PARAMETERS if each.param_type_name == "option"]


def test_every_flag_and_argument_is_explained():
    assert [(path, each.name) for path, each in PARAMETERS if not each.help] == []


def test_a_flag_has_one_long_name_and_takes_no_secret():
    for path, flag in FLAGS:
        names = " ".join([*flag.opts, *flag.secondary_opts])
        assert re.fullmatch(r"-(-[a-z]+)+", names), path
        assert not re.search("token|password|secret", names), path


def test_a_name_is_a_switch_on_every_command_or_on_none():
    switches = defaultdict(set)
    for _, flag in FLAGS:
        switches[flag.opts[0]].add(flag.is_flag)
    assert [name for name, ways in switches.items() if len(ways) > 1] == []


def test_the_version_is_told_without_a_command():
    told = CliRunner().invoke(app, ["--version"])
    assert (told.exit_code, told.stdout) == (0, metadata.version("kermesse") + "\n")


@pytest.mark.parametrize(
    ("last", "first_left_out"),
    [
        ("2026-03-31", "2026-04-01"),
        ("2026-03-31T18:30+03:00", "2026-03-31 15:30:00.001"),
        ("", ""),
    ],
)
def test_a_period_includes_its_last_day_or_moment(last, first_left_out):
    assert instant_after(last, "--to") == instant(first_left_out, "--from")
