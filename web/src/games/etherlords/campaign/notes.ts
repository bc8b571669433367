import { useMemo } from "preact/hooks";
import { saved } from "../../../lib/saved";
import { useStore } from "../../../lib/store";
import type { Live } from "./useCampaign";

const KEPT_CAMPAIGNS = 20;

/** A hook for what a person notes in each campaign. It outlasts a reload, and all tabs share it. */
export function campaignNote<T>(name: string) {
  const notes = saved<string>(`etherlords.${name}`, (text) => text ?? "");

  function all(): Record<string, T> {
    try {
      return JSON.parse(notes.value) ?? {};
    } catch {
      return {};
    }
  }

  return function useNote({ matchId, view }: Live) {
    const key = `${matchId} ${view.is_master ? "master" : view.seat}`;
    const note = useMemo(() => all()[key], [useStore(notes), key]);

    function change(edit: (last: T | undefined) => T | undefined): void {
      const { [key]: last, ...others } = all();
      const entries = Object.entries({ ...others, [key]: edit(last) });
      notes.set(JSON.stringify(Object.fromEntries(entries.slice(-KEPT_CAMPAIGNS))));
    }
    return [note, change] as const;
  };
}
