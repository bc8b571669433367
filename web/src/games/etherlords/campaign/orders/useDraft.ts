import { useMemo } from "preact/hooks";
import { campaignNote } from "../notes";
import type { Live } from "../useCampaign";
import { blank, type Draft, isBlank } from "./draft";

const useHeld = campaignNote<Draft>("drafts");

/** His draft in this campaign. It is `late` once its turn takes no more of his orders. */
export function useDraft(live: Live) {
  const { view } = live;
  const [held, hold] = useHeld(live);
  const empty = useMemo(() => blank(view.turn), [view.turn]);
  const isOpen = held?.turn === view.turn && view.at_command.length > 0;

  const change = (edit: (draft: Draft) => Draft) =>
    hold((last) => {
      const next = edit(last?.turn === view.turn ? last : empty);
      return isBlank(next) ? undefined : next;
    });

  return { draft: isOpen ? held : empty, late: isOpen ? undefined : held, change };
}
