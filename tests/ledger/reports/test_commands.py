"""`kermesse finance` on a whole stack, after real play."""

import asyncio
import json
import os
import pty
import re
import subprocess

from kermesse_core.ids import new_id
from kermesse_sdk.filya import FILYA
from tests.ledger.reports.support import hledger_balances
from tests.support.players import play_out
from tests.support.stack import KERMESSE


async def test_hledger_finds_the_ledgers_balances_in_the_export(stack, crowd, tmp_path):
    clerk = await crowd.staff("finance")
    players, matches = await crowd.table("four")
    await play_out(*matches)
    grant = {"account_id": players[0].account_id, "currency": "gold", "amount": 9}
    await clerk.request("POST", "/v1/staff/books/grants", grant | {"reference": new_id()})
    await players[0].request("POST", "/v1/wallet/exchanges", {"id": "1", "gold": 2})
    await play_out(await players[1].play(FILYA, "bot"))

    # Other tests' deals may be settled at any time, so the export is tried until none was.
    file = tmp_path / "books.journal"
    while True:
        before = await held(stack)
        done = await stack.cli("finance", "export", file, "--overwrite")
        assert done.returncode == 0, done.stderr
        closed = json.loads((await stack.cli("finance", "close", "--json")).stdout)
        if before == await held(stack):
            break
    assert b") settlement | filya" in file.read_bytes()
    assert await hledger_balances(file.read_bytes()) == before
    assert before[f"player:{players[0].account_id}", "gold"] == 7
    for book in closed["currencies"]:
        for each in book["house"]:
            assert each["closing"] == before.get((each["account"], book["currency"]), 0)
    assert list(tmp_path.iterdir()) == [file]


async def held(stack):
    rows = await stack.sql("ledger", "SELECT name, silver, gold, credits FROM accounts")
    return {
        (name, currency): amount
        for name, *amounts in rows
        for currency, amount in zip(("silver", "gold", "credits"), amounts, strict=True)
        if amount
    }


async def test_an_ambiguous_date_is_asked_on_a_terminal_and_else_names_the_flag(stack, tmp_path):
    file = tmp_path / "payments.csv"
    file.write_text("Référence;Date;Or\npay\x1b[2J;02/03/2001;5\n", "cp1252")
    refused = await stack.cli("finance", "reconcile", file)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr == (
        "Line 2: is '02/03/2001' 2001-03-02 (dmy) or 2001-02-03 (mdy)?"
        " Answer with --date-order dmy|mdy.\n"
    )

    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"yes\nmdy\n")
    command = [*KERMESSE, "finance", "reconcile", file, "--data", stack.data]
    asked = await asyncio.to_thread(
        subprocess.run, command, stdin=terminal, capture_output=True, text=True, timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    assert (asked.returncode, asked.stderr.count("--date-order")) == (3, 2)
    row = re.split("  +", asked.stdout.splitlines()[-1])
    assert row == ["missing grant", r"pay\x1b[2J", "line 2: 5 gold, 2001-02-03", "-"]
