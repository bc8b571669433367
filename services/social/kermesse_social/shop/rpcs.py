from dataclasses import dataclass

from kermesse.social.v1 import shop_pb2 as pb
from kermesse_core import paging
from kermesse_core.rpc.context import Context
from kermesse_social.shop import belongings, catalogue, gifts, orders, till
from kermesse_social.town import Town


@dataclass(frozen=True)
class ShopRpcs:
    town: Town

    async def GetCatalogue(self, _: pb.GetCatalogueRequest, context: Context) -> pb.Catalogue:
        return await catalogue.of(self.town, self.town.db, context.caller.account_id)

    async def Buy(self, request: pb.BuyRequest, context: Context) -> pb.Purchase:
        purchase_id = await orders.take(self.town, context.caller.account_id, request)
        await self.town.backend.sagas.wait(till.key(purchase_id), context.patience())
        return await till.outcome(self.town, purchase_id)

    async def Equip(self, request: pb.EquipRequest, context: Context) -> pb.Catalogue:
        await belongings.equip(self.town, context.caller.account_id, request.slot, request.item)
        return await catalogue.of(self.town, self.town.db, context.caller.account_id)

    async def ListGifts(self, request: pb.ListGiftsRequest, _: Context) -> pb.ListGiftsResponse:
        size = request.page_size or paging.SIZE
        return await gifts.page(self.town, request.account_id, size, request.page_token)
