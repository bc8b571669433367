"""What a step sends to people's mail. Every letter's parameters hold the campaign's name."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from kermesse.core.v1.events_pb2 import NoticePosted
from kermesse_campaign.etherlords.rules import clocks, turns
from kermesse_campaign.etherlords.rules.records import DuelsListed, Happening, Reminded, Ruled
from kermesse_campaign.etherlords.rules.reports import Report
from kermesse_campaign.etherlords.rules.state import Campaign
from kermesse_core.instants import Instant

# To whom, of what kind, and its parameters.
Letter = tuple[list[str], str, dict[str, Any]]


def of(campaign: Campaign, told: Sequence[Happening], now: Instant) -> list[NoticePosted]:
    shared = {
        "campaign": campaign.name,
        "turn": campaign.turn,
        "closes_at": clocks.closes_at(campaign),
    }
    return [
        NoticePosted(
            account_ids=readers,
            kind=f"etherlords.{kind}",
            match_id=campaign.id,
            params=msgspec.json.encode(shared | params),
            at=now,
        )
        for happening in told
        for readers, kind, params in _letters(campaign, happening)
        if readers
    ]


def _letters(campaign: Campaign, happening: Happening) -> Iterator[Letter]:
    accounts = [member.account_id for member in campaign.members]
    players = {seat for seat in campaign.leaders.values() if seat != campaign.master.seat}
    match happening:
        case Report(nation=nation, turn=turn):
            readers = [accounts[seat] for seat in campaign.seats_of(nation)]
            yield readers, "report", {"turn": turn, "report": happening}
        case Ruled(act="begin"):
            yield [accounts[seat] for seat in sorted(players)], "begun", {}
        case Ruled(act="take_back"):
            yield [accounts[seat] for seat in sorted(players)], "taken_back", {}
        case Ruled(act="hand_over", heroes=heroes) if campaign.leaders.get(heroes[0]) in players:
            yield [accounts[campaign.leaders[heroes[0]]]], "handed", {"heroes": heroes}
        case DuelsListed():
            yield _in_open_duels(campaign), "duels", {}
        case Reminded() if campaign.clash:
            yield _in_open_duels(campaign), "duels_reminder", {}
        case Reminded():
            for seat, account_id in enumerate(accounts):
                if late := [
                    hero for hero in campaign.heroes_of(seat) if hero in campaign.waiting()
                ]:
                    yield [account_id], "reminder", {"heroes": late}


def _in_open_duels(campaign: Campaign) -> list[str]:
    """Those who are to fight them, and to record them."""
    duels = [duel for duel in (campaign.clash.open if campaign.clash else ()) if not duel.winner]
    seats = {campaign.leaders[h] for duel in duels for h in duel.heroes if h in campaign.leaders}
    readers = {campaign.members[seat].account_id for seat in seats}
    if not all(turns.is_masters_own(campaign, duel) for duel in duels):
        readers.add(campaign.master.account_id)
    return sorted(readers)
