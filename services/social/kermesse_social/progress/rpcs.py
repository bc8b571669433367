from dataclasses import dataclass

from kermesse.social.v1 import profiles_pb2 as pb
from kermesse_core.errors import NotFound
from kermesse_core.rpc.context import Context
from kermesse_social import people
from kermesse_social.accounts import holders, profiles
from kermesse_social.fair.stalls import Stalls
from kermesse_social.friends import bonds
from kermesse_social.marriage import marriages
from kermesse_social.progress import achievements, feats, records
from kermesse_social.shop import belongings, gifts
from kermesse_social.town import Town


@dataclass(frozen=True)
class ProfilesRpcs:
    town: Town
    stalls: Stalls

    async def GetProfile(self, request: pb.GetProfileRequest, context: Context) -> pb.Profile:
        town, account_id = self.town, request.account_id
        person = await self._person(account_id)
        (totals,) = await town.db.rows(
            """
            SELECT experience, tournament_experience
            FROM accounts JOIN residents ON account_id = id WHERE id = %(id)s
            """,
            {"id": account_id},
        )
        record = await feats.of(town.db, account_id)
        earned = [a for a in await achievements.of(town, account_id, person.level) if a.earned_at]
        spouse = await marriages.spouse_of(town.db, account_id)
        owned = (await belongings.of(town.db, account_id)).values()
        relations = await bonds.relations(town.db, context.caller.account_id)
        games = await records.of(town.db, self.stalls, account_id)
        return pb.Profile(
            person=person,
            **totals._asdict(),
            achievements=sorted(earned, key=lambda achievement: -achievement.earned_at),
            gifts=await gifts.counts(town.db, account_id),
            spouse=await self._person(spouse) if spouse else None,
            deck=next((row.item for row in owned if row.slot == "deck" and row.equipped), ""),
            matches=sum(game.matches for game in games),
            games=games,
            tournaments=record.get("tournament.completed", 0),
            tournaments_won=record.get("tournament.won", 0),
            personal_stinks=record.get("filya.false_call", 0),
            relation=relations.get(account_id, ""),
        )

    async def FindAccount(self, request: pb.FindAccountRequest, _: Context) -> pb.Person:
        return await self._person(await profiles.id_of(self.town.db, request.name))

    async def FindHolders(self, request: pb.FindHoldersRequest, _: Context) -> pb.Holders:
        return await holders.find(self.town.db, request.name)

    async def NameHolders(self, request: pb.NameHoldersRequest, _: Context) -> pb.Holders:
        return await holders.of(self.town.db, request.account_ids)

    async def ListAchievements(
        self, _: pb.ListAchievementsRequest, context: Context
    ) -> pb.ListAchievementsResponse:
        account_id = context.caller.account_id
        await achievements.catch_up(self.town, account_id)
        level = (await self._person(account_id)).level
        listed = await achievements.of(self.town, account_id, level)
        return pb.ListAchievementsResponse(achievements=listed)

    async def _person(self, account_id: str) -> pb.Person:
        person = (await people.load(self.town, self.town.db, [account_id])).get(account_id)
        if person is None or not person.name:
            raise NotFound("ACCOUNT_NOT_FOUND")
        return person
