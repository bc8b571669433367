import { useEffect, useMemo } from "preact/hooks";
import { answer, api } from "../../../../api/http";
import { type Loaded, useResource } from "../../../../api/resource";
import type { Happening, View } from "../../types";
import { type Chronicle, chronicleOf } from "./chronicle";

/** Each call reads on from where the last one stopped. */
function reader(match_id: string): () => Promise<Chronicle> {
  const told: { at: number; record: Happening }[] = [];
  let chronicle = chronicleOf(told);
  let upTo = 0;
  return async () => {
    for (let more = true; more; ) {
      const params = { path: { match_id }, query: { after: upTo } };
      const page = await answer(
        api.GET("/v1/etherlords/campaigns/{match_id}/chronicle", { params }),
      );
      // Another call may have read some of these meanwhile.
      for (const { seq, at, record } of page.entries)
        if (seq > upTo) told.push({ at, record: record as Happening });
      upTo = Math.max(upTo, page.up_to);
      more = page.more;
    }
    if (told.length > chronicle.entries.length) chronicle = chronicleOf(told);
    return chronicle;
  };
}

/** `news` changes when there may be more. One who comes to know more reads it all again. */
export function useChronicle(matchId: string, view: View, news: number): Loaded<Chronicle> {
  const key = `${matchId} ${view.nation} ${view.sees_all}`;
  const chronicle = useResource(key, reader(matchId));
  const known = useMemo(() => news, [key]);
  useEffect(() => {
    if (news !== known) void chronicle.refresh();
  }, [news]);
  return chronicle;
}
