import { answer, api } from "../../../../api/http";
import { download } from "../../../../lib/download";
import { Act } from "../../../../town/Act";
import { campaignWords } from "../words";

/** The map as it was at the start. */
export function exported(match_id: string, format: "lines" | "csv") {
  const params = { path: { match_id }, query: { format } };
  return answer(api.GET("/v1/etherlords/campaigns/{match_id}/map", { params }));
}

export function MapExport({ matchId }: { matchId: string }) {
  const t = campaignWords().desk;
  const save = (format: "lines" | "csv", name: string, type: string) => async () =>
    download(name, (await exported(matchId, format)).file, type);
  return (
    <section class="stack">
      <h2>{t.map}</h2>
      <div class="row">
        <Act act={save("lines", "etherlords-map.txt", "text/plain")}>{t.asLines}</Act>
        <Act act={save("csv", "etherlords-map.csv", "text/csv")}>{t.asCsv}</Act>
      </div>
    </section>
  );
}
