"""Lists of campaigns: those that look for players, and a person's own."""

import asyncio

from kermesse.campaign.v1 import campaigns_pb2 as pb
from kermesse.core.v1.noticeboard_pb2 import Attraction
from kermesse_campaign.etherlords import asked
from kermesse_campaign.etherlords.game import ETHERLORDS, cue
from kermesse_campaign.etherlords.rules import clocks
from kermesse_campaign.etherlords.rules.names import HEROES
from kermesse_core import paging
from kermesse_core.matches.head import Head
from kermesse_core.matches.rpcs import Matches


async def advertise(matches: Matches, match_id: str) -> None:
    await matches.db.execute(
        """
        INSERT INTO listings SELECT id, number FROM matches WHERE id = %(id)s
        ON CONFLICT DO NOTHING
        """,
        {"id": match_id},
    )


async def open_ones(matches: Matches, account_id: str) -> list[pb.Campaign]:
    while True:
        rows = await matches.db.rows(
            "SELECT match_id FROM listings ORDER BY number DESC LIMIT %(most)s",
            {"most": paging.SIZE},
        )
        heads = await asyncio.gather(*(matches.store.latest(row.match_id) for row in rows))
        gone = [head.id for head in heads if head.state.stage != "gathering"]
        if not gone:
            return [summary(head, account_id) for head in heads]
        await matches.db.execute(
            "DELETE FROM listings WHERE match_id = ANY (%(ids)s)", {"ids": gone}
        )


async def own(
    matches: Matches, account_id: str, request: pb.ListCampaignsRequest
) -> pb.ListCampaignsResponse:
    rows = await matches.db.rows(
        """
        SELECT id, his.number FROM match_players AS his JOIN matches ON id = match_id
        WHERE account_id = %(me)s AND his.number < %(before)s
          AND (finished_at IS NOT NULL) = %(finished)s
        ORDER BY his.number DESC LIMIT %(size)s + 1
        """,
        {
            "me": account_id,
            "before": paging.before(request.page_token),
            "finished": request.finished,
            "size": paging.size(request),
        },
    )
    found, next_token = paging.cut(rows, paging.size(request), "number")
    heads = await asyncio.gather(*(matches.store.latest(row.id) for row in found))
    campaigns = [summary(head, account_id) for head in heads]
    return pb.ListCampaignsResponse(campaigns=campaigns, next_page_token=next_token)


def summary(head: Head, account_id: str) -> pb.Campaign:
    campaign, viewer = asked.seen_by(head, account_id)
    settings, is_played_out = campaign.settings, campaign.ending == "played_out"
    return pb.Campaign(
        match_id=head.id,
        name=campaign.name,
        master=campaign.master.name,
        stage=campaign.stage,
        turn=campaign.turn,
        turns=settings.turns,
        turn_minutes=settings.turn_minutes,
        duels=settings.duels,
        width=settings.width,
        height=settings.height,
        free_heroes=[hero for hero in HEROES if hero not in campaign.leaders],
        nation=viewer.nation or "",
        heroes=campaign.heroes_of(viewer.seat),
        is_master=viewer.is_master,
        awaits_you=cue(campaign, head.actor(account_id)).his_turn,
        closes_at=clocks.closes_at(campaign) or 0,
        paused=campaign.paused_at is not None,
        place=campaign.world.places()[viewer.nation] if viewer.nation and is_played_out else 0,
        created_at=head.started_at,
    )


async def attractions(matches: Matches) -> list[Attraction]:
    return [
        Attraction(
            kind="gathering",
            id=each.match_id,
            game=ETHERLORDS.name,
            text=each.name,
            count=len(each.free_heroes),
        )
        for each in await open_ones(matches, "")
        if each.free_heroes
    ]
