import { answer, api } from "../../../api/http";
import type { Schemas } from "../../../api/types";
import { useRequestId } from "../../../api/useRequestId";
import { navigate } from "../../../lib/router";
import { matchAddress } from "../../addresses";
import { useServedGame } from "../../served";
import type { Settings } from "../types";
// It words the refusals about the jail and an empty name.
import "../../../town/words";

export type Campaign = Schemas["Campaign"];

const ROUTE = "/v1/etherlords/campaigns";

/** The numbers that a new campaign starts from. */
export function useUsual() {
  const served = useServedGame<Settings>("etherlords");
  return { ...served, data: served.data?.rules };
}

/** A page of the player's own, for a `PagedList`. */
export async function ownCampaigns(finished: boolean, page_token?: string) {
  const page = await answer(api.GET(ROUTE, { params: { query: { finished, page_token } } }));
  return { items: page.campaigns, next: page.next_page_token };
}

export const openCampaigns = async () =>
  (await answer(api.GET("/v1/etherlords/open-campaigns"))).campaigns;

export const takeHeroes = (match_id: string, heroes: string[]) =>
  answer(api.PUT(`${ROUTE}/{match_id}/seat`, { params: { path: { match_id } }, body: { heroes } }));

/** Creates a campaign, once however often it is asked for, and goes to it. */
export function useCreate() {
  const withId = useRequestId();
  return async (wanted: Omit<Schemas["CreateCampaignRequest"], "id">) => {
    const create = (id: string) => answer(api.POST(ROUTE, { body: { ...wanted, id } }));
    navigate(matchAddress((await withId(JSON.stringify(wanted), create)).match_id));
  };
}
