import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { stream } from "../../../api/live";
import { newId } from "../../../api/retry";
import { useStore } from "../../../lib/store";
import type { PageProps } from "../../../shell/routes";
import { useLettersRead } from "../../../town/mail/useLettersRead";
import { Loading } from "../../../ui/states";
import { Gathering } from "../gathering/Gathering";
import { HexMap } from "../map/HexMap";
import type { Command, View } from "../types";

export default function CampaignPage({ id }: PageProps) {
  const socket = useStore(stream);
  const [view, setView] = useState<View>();
  useEffect(
    () => socket?.watch(id, { onMatch: (match) => setView(match.view as View), onRefused() {} }),
    [socket, id],
  );
  useLettersRead(id);
  const params = { path: { match_id: id } };
  const send = (command: Command) =>
    answer(api.POST("/v1/matches/{match_id}/commands", { params, body: { id: newId(), command } }));
  if (!view) return <Loading />;
  if (view.stage === "gathering") return <Gathering matchId={id} view={view} send={send} />;
  return (
    <div class="page">
      <h1>{view.name}</h1>
      <HexMap {...view.settings} territories={view.territories} points={view.settings.points} />
    </div>
  );
}
