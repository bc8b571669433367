from dataclasses import dataclass

from kermesse.social.v1 import town_pb2 as pb
from kermesse_core.rpc.context import Context
from kermesse_social import people
from kermesse_social.places import standings, travel
from kermesse_social.places.online import Online
from kermesse_social.progress import experience, feats
from kermesse_social.ruleset import JAIL, PLACES
from kermesse_social.shop import effects
from kermesse_social.town import Town


@dataclass(frozen=True)
class PlacesRpcs:
    town: Town
    online: Online

    async def GetTown(self, _: pb.GetTownRequest, context: Context) -> pb.Town:
        town, account_id = self.town, context.caller.account_id
        (resident,) = await town.db.rows(
            """
            SELECT place, destination, left_at, arrives_at, (
                SELECT item FROM belongings
                WHERE account_id = %(id)s AND slot = 'outfit' AND equipped
            ) AS outfit
            FROM residents WHERE account_id = %(id)s
            """,
            {"id": account_id},
        )
        in_effect = await effects.of(town.db, account_id, town.now())
        counts = await self.online.counts()
        dailies = await experience.had_today(town, account_id)
        record = await feats.of(town.db, account_id)
        return pb.Town(
            places=[
                pb.Place(
                    place=place,
                    travel_ms=travel.takes_ms(town.rules, place, in_effect),
                    closed=place == JAIL,
                    people=counts.get(place, 0),
                )
                for place in PLACES
            ],
            **resident._asdict(),
            vip_experience_times=town.rules.effects.vip_experience_times,
            vip_until=in_effect.get(effects.VIP, 0),
            speed_until=in_effect.get(effects.SPEED, 0),
            now=town.now(),
            dailies=[pb.Daily(name=name, match_id=match) for name, match in dailies.items()],
            feats=[pb.Feat(name=name, count=count) for name, count in record.items()],
        )

    async def ListPeople(self, request: pb.ListPeopleRequest, _: Context) -> pb.ListPeopleResponse:
        there = await self.online.in_place(travel.known(request.place))
        found = await people.by_name(self.town, self.town.db, there)
        return pb.ListPeopleResponse(people=[person for person in found if person.name])

    async def Travel(self, request: pb.TravelRequest, context: Context) -> pb.Town:
        await travel.set_out(self.town, context.caller.account_id, request.place)
        return await self.GetTown(pb.GetTownRequest(), context)

    async def GetStandings(
        self, request: pb.GetStandingsRequest, _: Context
    ) -> pb.GetStandingsResponse:
        return pb.GetStandingsResponse(standings=await standings.of(self.town, request.account_ids))
