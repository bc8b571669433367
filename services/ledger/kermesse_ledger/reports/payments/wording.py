"""The words that providers and accountants use, in our three languages."""

import re
import unicodedata
from typing import Literal

Status = Literal["paid", "refunded", "unpaid"]


def plain(text: str) -> str:
    """In lower case, without accents or punctuation."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("№", " no ").replace("°", "o ")
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def _words(listed: str) -> frozenset[str]:
    return frozenset(plain(word) for word in listed.split(","))


GOLD = _words(
    "gold, gold amount, amount gold, amount of gold, gold coins, gold bought, gold granted, coins,"
    "or, pièces d'or, montant or, montant en or, quantité d'or, pièces,"
    "золото, золота, количество золота, золотых, золотые, монеты"
)

# For each role, its headings in groups, the surest first.
HEADINGS: dict[str, list[frozenset[str]]] = {
    "reference": [
        _words(
            "reference, ref, payment reference, payment ref, external reference, référence, réf,"
            "référence du paiement, référence de paiement, référence paiement, референс, ссылка"
        ),
        _words(
            "payment id, payment no, payment number, id paiement, id du paiement, id de paiement,"
            "identifiant du paiement, identifiant de paiement, n° de paiement, numéro de paiement,"
            "id платежа, номер платежа, № платежа, идентификатор платежа, transaction id, txn id,"
            "tx id, transaction reference, transaction no, transaction number, psp reference,"
            "charge id, id transaction, id de transaction, id de la transaction,"
            "n° de transaction, n° transaction, numéro de transaction, id транзакции,"
            "номер транзакции, идентификатор транзакции, id операции, номер операции"
        ),
        _words(
            "id, payment, transaction, order id, order number, order, invoice, receipt, paiement,"
            "identifiant, commande, n° de commande, идентификатор, платёж, транзакция, номер,"
            "номер заказа, заказ"
        ),
    ],
    "amount": [
        GOLD,
        _words(
            "amount, gross, gross amount, amount paid, payment amount, montant, montant brut,"
            "montant payé, montant ttc, brut, somme, сумма, сумма платежа, сумма операции"
        ),
        _words("total, sum, value, price, prix, valeur, стоимость, цена, итого"),
        _words("quantity, qty, quantité, количество, кол-во"),
    ],
    "account": [
        _words("account id, player id, user id, id du compte, id joueur, id игрока, id аккаунта"),
        _words(
            "account, account name, player, player name, user, username, user name, nickname,"
            "login, compte, joueur, nom du joueur, pseudo, utilisateur, аккаунт, счёт, игрок,"
            "имя игрока, пользователь, логин, ник, учётная запись"
        ),
        _words(
            "name, customer, customer name, client, payer, buyer, nom, payeur, acheteur,"
            "имя, клиент, плательщик, покупатель"
        ),
    ],
    "date": [
        _words(
            "payment date, date paid, paid at, paid on, date du paiement, date de paiement,"
            "payé le, дата платежа, дата оплаты"
        ),
        _words(
            "date, datetime, date time, date and time, transaction date, date et heure,"
            "date de transaction, date d'opération, дата, дата и время, дата операции"
        ),
        _words(
            "created, created at, created date, creation date, timestamp, day, when, créé le,"
            "date de création, jour, horodatage, создан, дата создания, день"
        ),
        _words("time, время, время платежа"),
    ],
    "status": [
        _words("status, state, payment status, statut, état, статус, состояние, статус платежа"),
        _words("result, résultat, результат"),
    ],
    "currency": [_words("currency, currency code, devise, monnaie, валюта")],
    "type": [_words("type, transaction type, operation, type d'opération, тип, тип операции")],
}

STATUSES: dict[Status, frozenset[str]] = {
    "paid": _words(
        "paid, succeeded, success, successful, completed, complete, captured, settled, approved,"
        "confirmed, ok, done, payé, payée, réussi, réussie, terminé, terminée, effectué,"
        "effectuée, validé, validée, accepté, acceptée, encaissé, réglé, оплачен, оплачено,"
        "оплачена, успешно, успешен, успешный, выполнен, выполнено, завершён, завершено,"
        "проведён, проведено, подтверждён, зачислен"
    ),
    "refunded": _words(
        "refunded, refund, chargeback, charged back, charge back, disputed, reversed, reversal,"
        "returned, remboursé, remboursée, remboursement, contesté, contestée, rétrofacturation,"
        "возврат, возвращён, возвращено, чарджбэк, чарджбек, оспорен"
    ),
    "unpaid": _words(
        "failed, declined, denied, refused, rejected, canceled, cancelled, voided, void, expired,"
        "pending, unpaid, error, échoué, échouée, échec, refusé, refusée, annulé, annulée,"
        "expiré, en attente, impayé, ошибка, отклонён, отклонено, отменён, отменено, отмена,"
        "не оплачен, ожидает, ожидание, в обработке, неуспешно"
    ),
}

TOTAL = re.compile(
    r"(grand |sub ?|sous )?(totals?|totaux|sum|somme|итого?|подытог|всего|общии итог|сумма)( |$)"
)

# How each month's name begins, once it is plain.
MONTHS = [
    re.compile(f"(?:{stems})[a-zа-я]*")
    for stems in (
        "jan|янв",
        "feb|fev|фев",
        "mar|мар",
        "apr|avr|апр",
        "may|mai|ма[ия]",
        "jun|juin|июн",
        "jul|juil|июл",
        "aug|aou|авг",
        "sep|сен",
        "oct|окт",
        "nov|ноя",
        "dec|дек",
    )
]

# Weekdays, and the small words of a date. The French Tuesday cut to `mar` is March.
DATE_FILLERS = _words(
    "mon, monday, tue, tues, tuesday, wed, wednesday, thu, thur, thurs, thursday, fri, friday,"
    "sat, saturday, sun, sunday, lun, lundi, mardi, mer, mercredi, jeu, jeudi, ven, vendredi, sam,"
    "samedi, dim, dimanche, пн, вт, ср, чт, пт, сб, вс, понедельник, вторник, среда, четверг,"
    "пятница, суббота, воскресенье, st, nd, rd, th, er, of, the, at, le, à, г, года, год, в, t"
)
