import { wallet } from "../../account/player";
import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import { useRequestId } from "../../api/useRequestId";
import type { Item } from "../types";

export const useCatalogue = () =>
  useResource("shop", () => answer(api.GET("/v1/shop")), { news: ["town"], pollMs: () => 60_000 });

const ASK_AGAIN_MS = 1500;

/** Buys at the price that is shown, and at no other. A slow payment is followed to its end. */
export function useBuying(refresh: () => Promise<void>, onPending: () => void) {
  const withId = useRequestId();
  return async (item: Item, { repair = false, account_id = "" } = {}) => {
    const price = repair ? item.repair_price : item.price;
    const order = { item: item.item, repair, account_id, price };
    try {
      await withId(JSON.stringify(order), async (id) => {
        const body = { id, ...order };
        while ((await answer(api.POST("/v1/purchases", { body }))).state === "pending") {
          onPending();
          await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
        }
      });
    } finally {
      await Promise.all([refresh(), wallet.refresh()]);
    }
  };
}

export const equip = (slot: string, item: string) =>
  answer(api.PUT("/v1/me/equipment/{slot}", { params: { path: { slot } }, body: { item } }));
