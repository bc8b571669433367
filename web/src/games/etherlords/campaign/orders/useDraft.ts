import { useMemo } from "preact/hooks";
import { saved } from "../../../../lib/saved";
import { useStore } from "../../../../lib/store";
import type { Live } from "../useCampaign";
import { blank, type Draft, isBlank } from "./draft";

const KEPT_DRAFTS = 20;

const drafts = saved<string>("etherlords.drafts", (text) => text ?? "");

function all(): Record<string, Draft> {
  try {
    return JSON.parse(drafts.value) ?? {};
  } catch {
    return {};
  }
}

/** His draft in this campaign, which outlasts a reload and is the same in every tab. */
export function useDraft({ matchId, view }: Live) {
  const key = `${matchId} ${view.is_master ? "master" : view.seat}`;
  const held = useMemo(() => all()[key], [useStore(drafts), key]);
  const empty = useMemo(() => blank(view.turn), [view.turn]);
  const isOpen = held?.turn === view.turn && view.at_command.length > 0;

  function change(edit: (draft: Draft) => Draft): void {
    const { [key]: last, ...others } = all();
    const next = edit(last?.turn === view.turn ? last : empty);
    const entries = Object.entries(isBlank(next) ? others : { ...others, [key]: next });
    drafts.set(JSON.stringify(Object.fromEntries(entries.slice(-KEPT_DRAFTS))));
  }

  return { draft: isOpen ? held : empty, late: isOpen ? undefined : held, change };
}
