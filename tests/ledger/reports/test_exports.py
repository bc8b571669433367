import asyncio
import codecs
import io
import json
import tempfile
import threading
from contextlib import AsyncExitStack
from datetime import datetime
from urllib.parse import unquote

import httpx
import openpyxl
import pytest
from prometheus_client import REGISTRY

from kermesse.ledger.v1.reports_pb2 import ExportPostingsRequest
from kermesse.ledger.v1.reports_pb2_grpc import ReportsStub
from kermesse_core.errors import Unavailable
from kermesse_core.service import running
from kermesse_core.spreadsheets import csv_lines
from kermesse_gateway.service import SERVICE as GATEWAY
from kermesse_ledger.reports.exports import reading, workbook
from kermesse_ledger.service import SERVICE as LEDGER
from tests.ledger.reports.support import hledger, hledger_balances, open_bureau, records
from tests.ledger.support import BURN, MINT, entry, posting, settle, stake, transfer
from tests.support.problems import refusal
from tests.support.servers import SERVICE_KEY, free_port
from tests.support.stack import kermesse
from tests.support.waiting import eventually

FEBRUARY = {"first_day": "2025-02-01", "last_day": "2025-02-28", "zone": "Europe/Moscow"}
MARCH = {"first_day": "2025-03-01", "last_day": "2025-03-31"}
HOSTILE = [
    "=1+1",
    '@SUM(A1);=2+2,"Zoé" Пётр',
    "x\n    house:mint  5 silver\r\ninclude nothing",
    "a | b ; date:2001-01-01, date:2001-01-01 [2001-01-01] 100%",
    "<r><t>rich</t></r>",
    "00123",
]


@pytest.fixture(scope="module")
async def bureau(servers):
    """With a stake that is open across February's first midnight, and odd texts in March."""
    async with open_bureau(servers) as bureau:
        post = bureau.ledger.must_post
        bureau.zoe = await bureau.named("Zoé Пётр")
        zoe = bureau.zoe.account_id
        await post(transfer(MINT, "bob", 300), stake("past", ["bob"]))
        await post(settle("past", 100, posting("bob", 100)))
        bureau.at("2025-01-31T20:59:59.999Z")
        await post(stake("late", [zoe, "bob"]))
        bureau.at("2025-01-31T21:00Z")
        await post(settle("late", 200, posting(zoe, 150), posting(zoe, 49), posting(BURN, 1)))
        await bureau.undo(await bureau.grant(bureau.zoe, 5, "pay-1"), "reversal", "Paid twice")
        await bureau.grant(bureau.zoe, 7, "pay-2")
        bureau.at("2025-03-01T12:00Z")
        for text in HOSTILE:
            lines = posting(MINT, -1, reason=text), posting(f"player:{text}", 1, reason=text)
            await post(entry(*lines, key=text, kind=text, reference=text))
        bureau.at("2025-04-01T12:00Z")
        yield bureau


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(reading, "PAGE", 2)


@pytest.fixture
def gate(monkeypatch):
    """Holds each export before its second page, until it is given None or an error."""
    opened, postings = asyncio.Future(), reading.Reader.postings

    async def held(*arguments, **options):
        async for page in postings(*arguments, **options):
            yield page
            if error := await asyncio.shield(opened):
                raise error

    monkeypatch.setattr(reading.Reader, "postings", held)
    return opened


def stream(bureau, **query):
    return bureau.clerk.http.stream("GET", "/v1/staff/books/export", params=query)


async def test_a_csv_holds_the_periods_postings_in_its_zones_time(bureau):
    saved = await bureau.export(**FEBRUARY)
    rows = records(saved)
    assert saved.startswith(b"\xef\xbb\xbf")
    assert [(row["kind"], row["name"], row["amount"], row["balance"]) for row in rows] == [
        ("settlement", "", "-200", "0"),
        ("settlement", "Zoé Пётр", "150", "1050"),
        ("settlement", "Zoé Пётр", "49", "1099"),
        ("settlement", "", "1", "1"),
        ("grant", "", "-5", "-5"),
        ("grant", "Zoé Пётр", "5", "5"),
        ("reversal", "Zoé Пётр", "-5", "0"),
        ("reversal", "", "5", "0"),
        ("grant", "", "-7", "-7"),
        ("grant", "Zoé Пётр", "7", "7"),
    ]
    assert (rows[0]["time"], rows[0]["utc"]) == ("2025-02-01 00:00:00", "2025-01-31T21:00:00.000Z")
    undone = [rows[7][key] for key in ("author", "remark", "reverses")]
    assert undone == [bureau.clerk.name, "Paid twice", rows[5]["entry"]]

    everything = records(await bureau.export(semicolons=True), ";")
    for account in (f"player:{bureau.zoe.account_id}", MINT, "escrow:late"):
        own = [row for row in everything if row["account"] == account]
        assert own and records(await bureau.export(account=account)) == own
    gold = [row for row in everything if row["currency"] == "gold"]
    assert records(await bureau.export(currency="gold")) == gold


async def test_a_periods_journal_opens_with_the_balances_of_wallets_house_and_escrows(bureau):
    zoe, clerk = (f"player:{each.account_id}" for each in (bureau.zoe, bureau.clerk))
    journal = await bureau.export(format="journal", **FEBRUARY)
    assert await hledger_balances(journal) == {
        (zoe, "silver"): 1099,
        (zoe, "gold"): 7,
        (clerk, "silver"): 1000,
        ("player:bob", "silver"): 200,
        (MINT, "silver"): -2300,
        (MINT, "gold"): -7,
        (BURN, "silver"): 1,
    }
    assert journal.endswith(b"; End of the journal. Entries: 4.\n")
    with pytest.raises(AssertionError, match="balance assertion"):
        await hledger_balances(journal.replace(b"= 1099 silver", b"= 1098 silver"))

    own = await bureau.export(format="journal", account=zoe, currency="silver", **FEBRUARY)
    assert (await hledger_balances(own))[zoe, "silver"] == 1099 and b" 7 gold" not in own


async def test_no_text_leaves_its_place_in_the_journal(bureau):
    journal = await bureau.export(format="journal", **MARCH)
    rows = await hledger(journal, "register", "not:desc:^opening")
    assert [(unquote(r["description"]), unquote(r["account"]), r["amount"]) for r in rows] == [
        (f"{text} | {text}", account, amount)
        for text in HOSTILE
        for account, amount in ((MINT, "-1 silver"), (f"player:{text}", "1 silver"))
    ]
    assert {row["date"] for row in rows} == {"2025-03-01"}


async def test_text_stays_text_in_a_csv(bureau):
    # Without it, a spreadsheet reads the file in its own code page.
    assert (await bureau.export(**MARCH)).startswith(codecs.BOM_UTF8)
    assert [row["reason"] for row in records(await bureau.export(**MARCH))[::2]] == [
        "'=1+1",
        "'@SUM(A1);'=2+2,\"Zoé\" Пётр",
        *HOSTILE[2:5],
        "'00123",
    ]
    for text in ("-2+3", "\tx", "1-2", "12e5", "Mar 3", "3 мая", "TRUE", "'a"):
        assert csv_lines([[text, -5]], ";").decode() == f"'{text};-5\r\n"
    assert csv_lines([["7f3a", "Marie", "pay-1"]], ",") == b"7f3a,Marie,pay-1\r\n"


async def test_a_workbook_has_typed_cells_and_goes_on_to_another_sheet(bureau, monkeypatch):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 6)
    book = openpyxl.load_workbook(io.BytesIO(await bureau.export(format="xlsx", **MARCH)))
    assert [(each.title, each.max_row) for each in book] == [
        ("Postings", 6),
        ("Postings 2", 6),
        ("Postings 3", 3),
    ]
    assert {each["K1"].value for each in book} == {"reason"}
    rows = [row for each in book for row in each.iter_rows(min_row=2)]
    # A workbook spells a carriage return so, and openpyxl leaves it.
    assert [row[10].value.replace("_x000D_", "\r") for row in rows[::2]] == HOSTILE
    assert {row[10].data_type for row in rows} == {"s"}
    assert (rows[0][1].value, rows[0][8].value) == (datetime.fromisoformat("2025-03-01 12:00"), -1)

    monkeypatch.setattr(workbook, "MAX_POSTINGS", 11)
    with refusal("WORKBOOK_TOO_LARGE", max=11):
        await bureau.clerk.request("GET", "/v1/staff/books/export", format="xlsx", **MARCH)
    assert await bureau.export(format="xlsx", account=MINT, **MARCH)


async def test_an_export_is_sent_as_it_is_read_and_leaves_out_what_is_posted_meanwhile(
    bureau, gate
):
    async with stream(bureau) as answer:
        assert answer.headers["Content-Disposition"].endswith('"kermesse-postings.csv"')
        parts = answer.aiter_bytes()
        saved = await anext(parts)
        # Even an entry whose time falls among those still to be sent.
        bureau.at("2025-02-15T00:00Z")
        await bureau.ledger.must_post(transfer("house:shop", "new", 1, "credits", kind="meanwhile"))
        bureau.at("2025-04-01T12:00Z")
        gate.set_result(None)
        saved += b"".join([part async for part in parts])
    now = records(await bureau.export())
    assert len(now) - 2 == len(records(saved))
    assert records(saved) == [row for row in now if row["kind"] != "meanwhile"]


async def test_a_download_that_breaks_is_an_error_to_its_reader(bureau, gate):
    async with stream(bureau) as answer:
        gate.set_result(Unavailable("UNAVAILABLE"))
        with pytest.raises(httpx.RemoteProtocolError):
            await answer.aread()


@pytest.mark.parametrize("leaving", ["gateway", "ledger"])
async def test_a_process_that_stops_does_not_wait_for_a_download(bureau, gate, leaving):
    site, port = bureau.site, free_port()
    services = bureau.process.settings.services | {"ledger": f"127.0.0.1:{port}"}
    async with AsyncExitStack() as ledger, AsyncExitStack() as gateway:
        settings = await site.settings(LEDGER, grpc_port=port)
        await ledger.enter_async_context(running(LEDGER, settings))
        settings = await site.settings(GATEWAY, services=services)
        await gateway.enter_async_context(running(GATEWAY, settings))
        url = f"http://127.0.0.1:{settings.http_port}/v1"

        async def is_open():
            return (await bureau.clerk.http.get(f"{url}/wallet")).is_success

        await eventually(is_open)
        async with bureau.clerk.http.stream("GET", f"{url}/staff/books/export") as answer:
            assert answer.is_success
            await asyncio.wait_for((ledger if leaving == "ledger" else gateway).aclose(), 30)
            with pytest.raises(httpx.RemoteProtocolError):
                await answer.aread()


async def test_a_workbook_is_zipped_in_a_thread_that_an_exit_does_not_wait_for(bureau, monkeypatch):
    daemons, close = [], workbook.Workbook.close

    def watched(book):
        daemons.append(threading.current_thread().daemon)
        close(book)

    monkeypatch.setattr(workbook.Workbook, "close", watched)
    await bureau.export(format="xlsx", **MARCH)
    assert daemons == [True]


async def test_a_command_that_breaks_off_leaves_the_earlier_file_and_no_other(
    bureau, gate, tmp_path
):
    file = tmp_path / "books.csv"
    file.write_text("earlier")
    services = json.dumps(bureau.process.settings.services)
    env = {"KERMESSE_SERVICE_KEYS": SERVICE_KEY, "KERMESSE_SERVICES": services}
    gate.set_result(Unavailable("UNAVAILABLE"))
    done = await kermesse("finance", "export", file, "--overwrite", env=env)
    assert (done.returncode, done.stderr) == (1, "The export broke off (UNAVAILABLE). Repeat it.\n")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "earlier")


async def test_readers_who_hang_up_free_their_places_and_scratch_files(
    bureau, gate, tmp_path, monkeypatch
):
    def cancelled():
        labels = {"method": "Reports/ExportPostings", "code": "CANCELLED"}
        return REGISTRY.get_sample_value("kermesse_rpc_seconds_count", labels) or 0

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    before = cancelled()
    async with AsyncExitStack() as readers:
        for form in ("xlsx", "csv"):
            assert (await readers.enter_async_context(stream(bureau, format=form))).is_success
            async with stream(bureau, format=form) as refused:
                await refused.aread()
            assert refused.json()["reason"] == "TOO_MANY_EXPORTS"
        await eventually(lambda: list(tmp_path.iterdir()))
    await eventually(lambda: cancelled() == before + 2)
    assert list(tmp_path.iterdir()) == []
    gate.set_result(None)
    assert await bureau.export(format="xlsx")


async def test_an_export_is_logged_and_a_refused_one_is_a_problem(bureau):
    await bureau.export(format="journal", account=BURN, currency="credits", **FEBRUARY)
    for query, reason in (
        ({"first_day": "1/2/2025"}, "INVALID_DAY"),
        ({"account": "house:casino"}, "UNKNOWN_ACCOUNT"),
        ({"currency": "euro"}, "UNKNOWN_CURRENCY"),
        ({"zone": "x" * 201}, "FIELD_TOO_LONG"),
    ):
        with refusal(reason):
            await bureau.clerk.request("GET", "/v1/staff/books/export", **query)
    with refusal("TOKEN_REQUIRED"):
        await anext(
            ReportsStub(bureau.peers.channel("ledger")).ExportPostings(ExportPostingsRequest())
        )

    async def logged():
        return (await bureau.clerk.request("GET", "/v1/staff/log", target=BURN))["acts"]

    (act,) = await eventually(logged)
    assert (act["action"], act["member_name"]) == ("export_postings", bureau.clerk.name)
    assert act["detail"] == FEBRUARY | {"format": "journal", "currency": "credits"}
