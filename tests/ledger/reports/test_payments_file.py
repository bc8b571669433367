"""A provider's file, as people save it."""

from contextlib import suppress
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings, strategies

from kermesse_core.errors import Invalid
from kermesse_ledger.reports.payments import sheet
from kermesse_ledger.reports.payments.reading import Answers, read
from tests.support.problems import refusal

MARCH_2, MARCH_14 = date(2026, 3, 2), date(2026, 3, 14)
PLAIN = "reference,date,account,gold\np-1,2026-03-02,Zoé,5\np-2,2026-03-14,Anna,1200\n"


def rows(text, encoding="utf-8", **answers):
    return read(text.encode(encoding), Answers(**answers)).rows


def column(heading, *cells, **answers):
    more = ("", "") if heading.lower().startswith(("gold", "amount")) else (";gold", ";1")
    lines = [f"p-{number};{cell}{more[1]}" for number, cell in enumerate(cells)]
    return rows("\n".join([f"reference;{heading}{more[0]}", *lines]), **answers)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PLAIN, "utf-8"),
        (PLAIN.replace("\n", "\r"), "utf-8-sig"),
        (PLAIN.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        ("sep=|\n" + PLAIN.replace(",", "|"), "utf-8"),
        (
            "Payments, March\nShop,4411\n\n" + PLAIN + ",,,\nTotal,,,1205\nThe end",
            "utf-8",
        ),
        (PLAIN + ",,,1205\n", "utf-8"),
        (PLAIN.replace("\np-2", "\nreference,date,account,gold\np-2"), "utf-8"),
        (
            'Fee, Gold ,Player,Paid at (UTC),PaymentId\n0.3,5,Zoé,"Mar 2, 2026 1:05 PM",="p-1"\n'
            '1.2,"1,200.00",Anna,"Saturday, March 14th, 2026",\'p-2',
            "utf-8",
        ),
        (
            "Relevé;;;\nN° de paiement;Payé le;Joueur;Pièces d'or\np-1;02/03/2026 14h05;Zoé;"
            "5,00\np-2;14/03/2026;Anna;1\xa0200,00\nTotal général;;;1 205,00\n",
            "cp1252",
        ),
    ],
)
def test_the_same_payments_are_read_however_they_were_saved(text, encoding):
    assert [(p.reference, p.day, p.account, p.gold) for p in rows(text, encoding)] == [
        ("p-1", MARCH_2, "Zoé", 5),
        ("p-2", MARCH_14, "Anna", 1200),
    ]


def test_a_russian_file_is_read_with_its_statuses_and_says_which_lines_it_left():
    text = (
        "Реестр платежей\nДата;Номер платежа;Игрок;Сумма, руб.;Статус\n"
        "2 марта 2026 г.;1;Пётр;250,00 руб.;Оплачен\n14.03.2026;2;Итого;50,00;Отклонён\n"
        "14.03.2026;1;Пётр;-250,00;Оплачен\nИтого:;;;0,00;\n"
    )
    file = read(text.encode("cp1251"), Answers(price=Decimal(50)))
    assert [(p.line, p.day, p.account, p.gold, p.status) for p in file.rows] == [
        (3, MARCH_2, "Пётр", 5, "paid"),
        (4, MARCH_14, "Итого", 1, "unpaid"),
        (5, MARCH_14, "Пётр", -5, "refunded"),
    ]
    assert file.skipped_lines == [1, 6]


@pytest.mark.parametrize(
    "written",
    [
        *("2026-03-14", "2026/3/14", "20260314", "14.03.26", "3/14/2026", "14-Mar-26", "46095"),
        *("14 mars 2026 à 9h30", "samedi 14 mars 2026", "14 мар. 2026, 09:30", "March 14 2026"),
        # Paris is an hour ahead of UTC.
        *("2026-03-13T23:30:00Z", "2026-03-15 01:30:00 +0300", "2026-03-14 11:59 PM"),
        *("1773444600", "1773444600000", "2026-03-14T12:00:00.123456-05:00"),
    ],
)
def test_a_date_is_read_as_a_day_of_the_chosen_zone(written):
    assert column("date", written, zone="Europe/Paris")[0].day == MARCH_14


def test_a_heading_can_name_the_zone_of_its_times():
    for heading, written in (
        ("created_utc", "2026-03-13 23:30"),
        ("Date (UTC+3)", "2026-03-15 01:30"),
        ("Date (Asia/Tokyo)", "2026-03-15 07:30"),
        ("Date (BST)", "2026-03-13 23:30Z"),
        ("Date (DD/MM/YYYY)", "14/03/2026 23:30"),
        ("Дата, МСК", "2026-03-15 01:30"),
    ):
        assert column(heading, written, zone="Europe/Paris")[0].day == MARCH_14


def test_a_time_in_a_zone_that_is_not_known_is_not_taken_for_the_chosen_zones():
    with refusal("UNKNOWN_ZONE_IN_HEADING"):
        column("Date (BST)", "2026-06-13 23:30", zone="Europe/Paris")


def test_a_reference_that_became_a_decimal_is_its_number_again():
    assert [each.reference for each in rows("id,gold\n1002.0,5\nv1.0,5")] == ["1002", "v1.0"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(strategies.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(data):
    start = data.draw(strategies.integers(0, len(PLAIN)))
    noise = data.draw(strategies.text('0159²٣.,;:-+/" \n\0eTZя€(', max_size=12))
    with suppress(Invalid):
        rows(PLAIN[:start] + noise + PLAIN[start + data.draw(strategies.integers(0, 12)) :])


def test_day_and_month_are_asked_about_unless_some_line_settles_them():
    with refusal("WHICH_DATE_ORDER", line=3, value="02/03/2026", days=["2026-03-02", "2026-02-03"]):
        column("date", "03/03/2026", "02/03/2026")
    with refusal("WHICH_DATE_ORDER", orders=["dmy", "ymd"]):
        column("date", "26-03-14")
    assert column("date", "02/03/2026", date_order="mdy")[0].day == date(2026, 2, 3)
    assert column("date", "02/03/2026", "14/03/2026")[0].day == MARCH_2
    assert column("date", "03/02/2026", "03/14/2026")[0].day == MARCH_2
    with refusal("UNREADABLE_CELL", line=3, role="date", value="03/14/2026"):
        column("date", "14/03/2026", "03/14/2026")


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,200", "5"], [1200, 5]),
        (["1.200", "5"], [1200, 5]),
        (["1,200", "2,5"], [Decimal("1.2"), Decimal("2.5")]),
        (["1.200.000", "1.200"], [1200000, 1200]),
        (["1'200", "1\u202f200", "+7", "7 gold"], [1200, 1200, 7, 7]),
        (["5E+00", "1.25E+04"], [5, 12500]),
        (["(5.00)", "−5", "5-"], [-5, -5, -5]),
    ],
)
def test_a_column_shows_its_decimal_mark(cells, values):
    assert [payment.gold for payment in column("gold", *cells)] == values


def test_a_decimal_mark_that_nothing_shows_is_asked_about():
    with refusal("WHICH_DECIMAL_MARK", line=2, value="1,000"):
        column("gold", "1,000", "5,000")
    assert column("gold", "1,000", decimal_mark=",")[0].gold == 1
    assert column("gold", "1,000", decimal_mark=".")[0].gold == 1000


def test_money_is_never_taken_for_gold_without_a_price():
    for cell in ("4.95", "€5"):
        with refusal("WHICH_PRICE", line=2, value=cell):
            column("amount", cell)
    for heading in (
        *("Amount (EUR)", "amount_eur", "amountUsd", "Amount (CHF)", "Amount (cents)"),
        *("Montant (euros)", "Montant TTC", "Prix", "Сумма (рублей)", "Сумма, р."),
    ):
        with refusal("WHICH_PRICE", line=2, value="5"):
            rows(f"id;{heading}\np-1;5")
    assert rows("id;Amount\np-1;5")[0].gold == 5
    assert column("amount", "4,95 €", price=Decimal("0.99"))[0].gold == 5
    with refusal("MIXED_CURRENCIES", line=3):
        column("amount", "5 €", "$5", price=Decimal(1))
    assert rows("id,amount,currency,gold\np-1,4.95,EUR,5")[0].gold == 5


def test_columns_with_unusual_or_no_headings_are_named_by_hand():
    with refusal("WHICH_COLUMN", role="reference", headings=["Nr", "Menge"]):
        rows("March\nNr;Menge\np-1;5")
    with refusal("WHICH_COLUMN", role="amount"):
        rows("id,amount,amount\np-1,5,6")
    with refusal("WHICH_COLUMN", role="date"):
        rows(PLAIN, columns={"date": "9"})
    for text, reference in (("March\nNr;Menge\np-1;5", "nr"), ("p-1;5", "1")):
        (payment,) = rows(text, columns={"reference": reference, "amount": "2"})
        assert (payment.reference, payment.gold) == ("p-1", 5)
    assert rows(PLAIN, columns={"account": "none"})[0].account == ""


@pytest.mark.parametrize(
    ("line", "reason", "role"),
    [
        ("p-3,2026-03-15,Anna,1,50", "UNREADABLE_ROW", None),
        ('p-3,2026-03-15,"Anna,5\np-4,2026-03-15,Anna,5', "UNREADABLE_ROW", None),
        ("p-3,2026-03-15,Anna,five", "UNREADABLE_CELL", "amount"),
        ("p-3,2026-03-15,Anna,5k", "UNREADABLE_CELL", "amount"),
        ("p-3,2026-03-15,Anna,1 2", "UNREADABLE_CELL", "amount"),
        ("p-3", "UNREADABLE_CELL", "amount"),
        ("p-3,2026-02-30,Anna,5", "UNREADABLE_CELL", "date"),
        ("p-3,2026-03-15 25:00,Anna,5", "UNREADABLE_CELL", "date"),
        ("p-3,,Anna,5", "UNREADABLE_CELL", "date"),
        (",2026-03-15,Anna,1205", "UNREADABLE_CELL", "reference"),
        (",,,7", "UNREADABLE_CELL", "reference"),
        ("1.23457E+17,2026-03-15,Anna,5", "UNREADABLE_CELL", "reference"),
    ],
)
def test_a_bad_line_is_named_and_never_passed_over(line, reason, role):
    with refusal(reason, line=4, role=role):
        rows(PLAIN + line)


def test_an_unknown_status_is_not_taken_for_a_payment():
    with refusal("UNREADABLE_CELL", line=2, role="status", value="on hold"):
        column("status", "on hold")
    with refusal("UNREADABLE_CELL", line=3, role="status", value=""):
        column("status", "paid", "")
    assert [each.status for each in column("status", "failed", "")] == ["unpaid", "paid"]
    assert rows("id,gold,type,status\np-1,5,Refund,Completed")[0].status == "refunded"


def test_what_is_no_list_of_payments_is_refused(monkeypatch):
    for saved, reason in (
        (b"PK\x03\x04 a workbook", "NOT_A_CSV"),
        (b"\n \n", "NO_PAYMENTS"),
        (b"reference,gold\n", "NO_PAYMENTS"),
    ):
        with refusal(reason):
            read(saved, Answers())
    monkeypatch.setattr(sheet, "MAX_ROWS", 1)
    with refusal("TOO_MANY_PAYMENTS", max=1):
        rows(PLAIN)
