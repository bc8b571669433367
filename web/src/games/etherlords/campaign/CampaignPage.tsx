import type { PageProps } from "../../../shell/routes";
import { useLettersRead } from "../../../town/mail/useLettersRead";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Loading } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { Gathering } from "../gathering/Gathering";
import { etherlordsWords } from "../words";
import { Screen } from "./Screen";
import { type Live, useCampaign } from "./useCampaign";
import { campaignWords } from "./words";

export default function CampaignPage({ id }: PageProps) {
  const { live, failure } = useCampaign(id);
  useLettersRead(id);
  if (failure) return <DeadEnd error={failure} href="/etherlords" label={campaignWords().back} />;
  return live ? <Campaign live={live} /> : <Loading />;
}

function Campaign({ live }: { live: Live }) {
  const { matchId, view, send } = live;
  useTitle(`${view.name} · ${etherlordsWords().name}`);
  if (view.stage === "gathering") return <Gathering matchId={matchId} view={view} send={send} />;
  // Whoever comes to see otherwise gets other coordinates, reports and tabs.
  return <Screen key={`${view.nation} ${view.sees_all} ${view.ending}`} live={live} />;
}
