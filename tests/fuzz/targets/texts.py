"""What people type or save: orders, maps, payments and names."""

import unicodedata
from contextlib import suppress

import msgspec

from kermesse.ledger.v1 import reports_pb2
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules import fairness, reading
from kermesse_core import texts
from kermesse_core.errors import Refused
from kermesse_ledger.reports import periods
from kermesse_ledger.reports.payments import comparing, reconciling, wording
from kermesse_ledger.reports.payments import reading as payments
from kermesse_social.accounts import names
from tests.fuzz.refusals import or_refused
from tests.fuzz.target import Target, encoded

MAP = """\
The valley
T1 P400 S12 @0,0 HC
T2 P500 S20 M1 I2 @1,0 # rich
T3 @2,0 HK
t4, p 10; @(0, 1)
T5 I9 @1,1
Т6 Р7 @2,1
T7 @0,2 HS
T8 M3 @1,2
T9 @2,2 HV
"""
PAID = "reference,date,account,gold\np-1,2026-03-02,Zoé,5\np-2,2026-03-14,Anna,1200\n"


@or_refused
def read_orders(data):
    text = data.decode(errors="replace")
    with suppress(Refused):
        reading.read(text)
    orders = [each.order for each in reading.read(text, mail=True).orders]
    assert [each.order for each in reading.read("\n".join(map(str, orders))).orders] == orders


@or_refused
def read_map(data):
    chart = files.read(data)
    fairness.survey(chart, 2)
    msgspec.msgpack.encode(chart)
    for form in files.FORMATS:
        assert files.read(files.written(chart, form).encode()) == chart


@or_refused
def read_payments(data):
    """The first line holds the accountant's answers, between bars."""
    head, _, saved = data.partition(b"\n")
    given = head.decode(errors="replace").replace("\0", "").split("|") + [""] * 7
    zone, price, order, mark, *columns = (each[:100] for each in given)
    request = reports_pb2.ReconcileRequest(
        price=price,
        date_order=len(order) % len(reports_pb2.DateOrder.values()),
        decimal_mark=len(mark) % len(reports_pb2.DecimalMark.values()),
        columns=dict(zip(("reference", "amount", "date", "status"), columns, strict=False)),
    )
    asked = periods.period("", "", zone)
    rows = payments.read(saved, reconciling._answers(request, asked.zone)).rows
    assert not any("\0" in row.reference for row in rows), "PostgreSQL takes no NUL"
    for found in comparing.compare(rows, [], 1).discrepancies:
        reconciling._message(found).SerializeToString()
    period = reconciling._period(asked, rows)
    assert period.start <= period.end


@or_refused
def read_name(data):
    typed = data.decode(errors="replace")
    key = names.key_of(typed)
    with suppress(Refused):
        texts.tidy(typed, "text").encode()
    name = names.parse(typed)
    assert name.key == key and name.skeleton and names.parse(name.shown) == name
    assert names.key_of(unicodedata.normalize("NFD", name.shown)) == key


def orders():
    seeds = encoded(
        "HC1 D T50\nHC2 A HK3; HC2 L 2\nhv4 a i t7 # natives\nНС3 R.",
        "Hello,\r\n> HK1 D 007\r\nHK2 A I\r\n-- \r\nAnna",
    )
    return Target(
        read_orders,
        seeds,
        ["HC", "HK", "HS", "HV", "D", "A", "R", "L", "I", "T", "Н", "С", "К", "Т"],
    )


def map_lines():
    return Target(read_map, [MAP.encode(), MAP.encode("utf-16")], "TPSMI")


def map_csv():
    text = files.written(files.read(MAP.encode()), "csv")
    rows = text.partition("\n")[2].replace(",", ";").replace("400", '"1 000,00"')
    seeds = [
        text.encode(),
        f"Карта\n№;Первичный;Вторичный;Главный;Абориген;X;Y;Дом\n{rows}".encode("cp1251"),
        text.replace(",", "\t").replace("HV", "Vitaux").replace("500", "5E+2").encode("utf-16-le"),
    ]
    return Target(read_map, seeds, ["territoire", "départ", "note", "position", "chaots", "кинеты"])


def payments_file():
    seeds = [
        f"\n{PAID}".encode(),
        b"Europe/Paris\n" + f"sep=|\n{PAID}Total,,,1205".replace(",", "|").encode("utf-16"),
        b'Asia/Tokyo|0.5\nId,Amount,Currency,Status,Type,Paid at (UTC)\n="a",$5.50,USD,paid,charge,'
        b'"Mar 2, 2026 1:05 PM"\nb,"(1,200.00)",USD,refunded,refund,2026-03-14T23:10:00+03:00',
        "\nRelevé;;;\nN° de paiement;Payé le;Joueur;Pièces d'or\np-1;02/03/2026 14h05;Zoé;5,00\n"
        "p-2;14/03/2026;Anna;1\xa0200,00\n;;;1 205,00\n".encode("cp1252"),
        "|1,5|||1|2|3\nа-1;15 руб.;2 марта 2026 г.\nа-2;30 руб.;14.03.2026 10:00".encode(),
        b"||||1|2|3\nx,5,1772409600\ny,6,1773446400\n",
    ]
    words = [word for group in wording.STATUSES.values() for word in sorted(group)]
    words += [word for groups in wording.HEADINGS.values() for word in sorted(groups[0])]
    return Target(read_payments, seeds, [*words, "none", "Total", "€", "AM", "UTC", "Z", "févr."])


def name():
    seeds = encoded("Anna", "Zoé d-Arc_2", "Ёлка Йод", "Ｆull  Straße", "İzmir ǅem")
    return Target(read_name, seeds, ["admin", "ﬁ", "ŉ", "ǰ", "ı", "ſ"], max_bytes=200)


TARGETS = {
    "orders": orders,
    "map_lines": map_lines,
    "map_csv": map_csv,
    "payments": payments_file,
    "names": name,
}
