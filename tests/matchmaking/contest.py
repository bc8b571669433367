"""Tournaments at a real stack, and deals steered to the result that a test needs."""

import asyncio
from random import Random

from kermesse.core.v1.matches_pb2 import CloseMatchRequest
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse_cards.filya.rules.tricks import legal_cards, winning_index
from kermesse_cli.operations.access import settings_of
from kermesse_core.ids import new_id
from kermesse_core.instants import HOUR
from kermesse_core.rpc.client import Peers
from kermesse_sdk.filya import FILYA
from kermesse_sdk.filya.commands import Play
from kermesse_sdk.tournaments import Format, Prize
from tests.matchmaking.residents import befriend, put
from tests.support.waiting import eventually

SINGLE, PAIRS = "tournament_single", "tournament_pairs"
PURSE = 100_000


def format_of(mode=SINGLE, prizes=(), **changes):
    prizes = tuple(Prize(amount, amount) for amount in prizes)
    return Format(**{"game": "filya", "mode": mode, "matches": 1, "prizes": prizes} | changes)


async def server_now(client):
    return (await client.request("GET", "/v1/tournaments"))["now"]


async def announce(organiser, mode=SINGLE, *, opens_in=0, **changes):
    opens_at = await server_now(organiser) + opens_in
    format = format_of(mode, **changes)
    planned = await organiser.tournaments.schedule(new_id(), format, opens_at, opens_at + HOUR)
    return planned.tournament_id


async def visitors(crowd, count):
    """In the tournament hall, with silver to spare."""
    players = await crowd.players(count)
    await put(crowd.stack, "tournament", *players)
    await asyncio.gather(*(player.top_up("silver", PURSE - 1000) for player in players))
    return players


async def entrants(crowd, cup, count):
    players = await visitors(crowd, count)
    await asyncio.gather(*(player.tournaments.register(cup) for player in players))
    return players


async def pair_up(cup, one, other):
    await befriend(one, other)
    await one.tournaments.offer_partnership(cup, other.account_id)
    await other.tournaments.offer_partnership(cup, one.account_id)


async def sit_down(cup, players):
    """Their matches, in the order of the players."""
    for player in players:
        await player.tournaments.ask_for_seat(cup)
    return await asyncio.gather(*(player.tournaments.play(FILYA, cup) for player in players))


async def may_watch(spectator, match_id):
    """The gateway takes up to 5 seconds to learn where `put` has put him."""

    async def is_let_in():
        return (await spectator.http.get(f"/v1/matches/{match_id}")).is_success

    await eventually(is_let_in)


async def until_state(player, cup, state):
    async def reached():
        view = await player.tournaments.get(cup)
        return view.tournament.state == state and view

    return await eventually(reached)


async def table(player, cup):
    """By the names of each team: place, score and silver."""
    return {
        frozenset(member.name for member in team.members): (
            team.place,
            team.score,
            team.prize and team.prize.silver,
        )
        async for team in player.tournaments.ranking(cup)
    }


def names(*players):
    return frozenset(player.name for player in players)


async def prizes_paid(player, cup):
    return [(line.kind, line.amount) async for line in player.statement(reference=cup)]


async def call_off(stack, match_id):
    peers = Peers(settings_of("cards", stack.data), "test")
    request = CloseMatchRequest(match_id=match_id, reason="voided")
    await MatchesStub(peers.channel("cards")).CloseMatch(request)
    await peers.close()


def only_loser(index):
    """That player has a horn or a tryukha, and the three others win 100 experience each."""
    return lambda tricks: all(
        took in (1, 3) if who == index else took not in (0, 1, 3) for who, took in enumerate(tricks)
    )


def drawn(tricks):
    """For the pairs of the first two players and the last two."""
    return tricks[0] + tricks[1] in (2, 4, 5, 7)


async def steered(stack, cup, players, wanted):
    """A deal's matches, and each card in turn with its match. A hopeless deal is called off."""
    for _ in range(30):
        matches = await sit_down(cup, players)
        if line := _line_to(wanted, matches):
            return matches, line
        await call_off(stack, matches[0].match_id)
    raise AssertionError("no deal allowed the result")


async def follow(line):
    for match, card in line:
        await match.send(Play(card))


def _line_to(wanted, matches):
    by_seat = sorted(matches, key=lambda match: match.state.view.seat)
    first, chance = matches[0].state.view, Random(1)
    for _ in range(1500):
        hands = [list(match.state.view.hand) for match in by_seat]
        lead, taken, line = first.turn, [0] * 4, []
        while hands[0]:
            trick = ()
            for seat in ((lead + step) % 4 for step in range(4)):
                card = chance.choice(legal_cards(tuple(hands[seat]), trick, first.trump))
                hands[seat].remove(card)
                trick += (card,)
                line.append((by_seat[seat], card))
            lead = (lead + winning_index(trick, first.trump)) % 4
            taken[lead] += 1
        if wanted([taken[match.state.view.seat] for match in matches]):
            return line
    return None
