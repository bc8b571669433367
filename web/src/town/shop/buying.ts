import { wallet } from "../../account/player";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import { useRequestId } from "../../api/useRequestId";
import type { Item } from "../types";

export const useCatalogue = () =>
  useResource("shop", () => answer(api.GET("/v1/shop")), { news: ["town"], pollMs: () => 60_000 });

/** Buys at the price that is shown, and at no other. */
export function useBuying(refresh: () => Promise<void>) {
  const withId = useRequestId();
  return async (item: Item, { repair = false, account_id = "" } = {}) => {
    const price = repair ? item.repair_price : item.price;
    const order = { item: item.item, repair, account_id, price };
    try {
      return await withId(JSON.stringify(order), (id) =>
        answer(api.POST("/v1/purchases", { body: { id, ...order } })),
      );
    } finally {
      await Promise.all([refresh(), wallet.refresh()]);
    }
  };
}

export const equip = (slot: string, item: string) =>
  answer(api.PUT("/v1/me/equipment/{slot}", { params: { path: { slot } }, body: { item } }));
