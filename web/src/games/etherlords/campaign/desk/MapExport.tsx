import { exportMap } from "../../map/files";
import { SaveMap } from "../../map/SaveMap";
import { campaignWords } from "../words";

export function MapExport({ matchId }: { matchId: string }) {
  return (
    <section class="stack">
      <h2>{campaignWords().desk.map}</h2>
      <SaveMap written={(format) => exportMap(matchId, format)} />
    </section>
  );
}
