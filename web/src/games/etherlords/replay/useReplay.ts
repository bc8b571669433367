import { useEffect, useMemo, useState } from "preact/hooks";
import { useResource } from "../../../api/resource";
import type { Chronicle } from "../campaign/annals/chronicle";
import type { Live } from "../campaign/useCampaign";
import { exportMap } from "../map/files";
import type { Territory } from "../types";
import { frameAt } from "./frames";

const TURN_MS = 1100;
/** A long campaign plays faster, down to this. */
const FASTEST_MS = 200;
const WHOLE_MS = 45_000;

export type Replay = ReturnType<typeof useReplay>;

/** Once the fog is lifted, the world after any turn. It opens on the last. */
export function useReplay({ matchId, view }: Live, chronicle: Chronicle | undefined) {
  const isOpen = view.stage === "over" && view.territories.length > 0;
  const start = useResource(`${matchId} ${isOpen}`, async () =>
    isOpen ? ((await exportMap(matchId)).territories as Territory[]) : null,
  );
  const last = chronicle?.scores.length ?? 0;
  const [picked, pick] = useState<number>();
  const [playing, setPlaying] = useState(false);
  const turn = picked ?? last;

  useEffect(() => {
    if (!playing) return;
    if (turn >= last) return setPlaying(false);
    const timer = setTimeout(
      () => pick(turn + 1),
      Math.max(FASTEST_MS, Math.min(TURN_MS, WHOLE_MS / last)),
    );
    return () => clearTimeout(timer);
  }, [playing, turn]);

  const frame = useMemo(() => {
    const standing = chronicle?.reports
      .filter((each) => !each.superseded)
      .map(({ record }) => record);
    return start.data && standing ? frameAt(start.data, standing, turn, view.settings) : undefined;
  }, [start.data, chronicle, turn]);

  return {
    isOpen,
    start,
    frame,
    last,
    playing,
    go(to: number) {
      setPlaying(false);
      pick(Math.max(0, Math.min(last, to)));
    },
    toggle() {
      if (!playing && turn >= last) pick(0);
      setPlaying(!playing);
    },
  };
}
