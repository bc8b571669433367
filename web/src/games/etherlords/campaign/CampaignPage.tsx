import { useEffect, useState } from "preact/hooks";
import { stream } from "../../../api/live";
import { useStore } from "../../../lib/store";
import type { PageProps } from "../../../shell/routes";
import { Loading } from "../../../ui/states";
import { HexMap } from "../map/HexMap";
import type { View } from "../types";

export default function CampaignPage({ id }: PageProps) {
  const socket = useStore(stream);
  const [view, setView] = useState<View>();
  useEffect(
    () => socket?.watch(id, { onMatch: (match) => setView(match.view as View), onRefused() {} }),
    [socket, id],
  );
  if (!view) return <Loading />;
  return (
    <div class="page">
      <h1>{view.name}</h1>
      <HexMap {...view.settings} territories={view.territories} points={view.settings.points} />
    </div>
  );
}
