import { formatNumber } from "../../../i18n/format";
import type { Format, MapAnswer } from "../map/files";
import { HexMap } from "../map/HexMap";
import { NationName } from "../map/NationMark";
import { SaveMap } from "../map/SaveMap";
import { RESOURCES } from "../names";
import type { Nation, Territory } from "../types";
import { etherlordsWords } from "../words";
import { setupWords } from "./words";
import "../hub/hub.css";
import "./setup.css";

interface Props {
  map: MapAnswer;
  /** Fetches the same map, written in this format. */
  written(format: Format): Promise<MapAnswer>;
}

/** A whole map, how fair it is, and the buttons that save it. */
export function Preview({ map, written }: Props) {
  return (
    <>
      <HexMap width={map.width} height={map.height} territories={map.territories as Territory[]} />
      <Survey survey={map.survey} />
      <SaveMap written={written} />
    </>
  );
}

function Survey({ survey }: Pick<MapAnswer, "survey">) {
  const t = setupWords().survey;
  const { resources } = etherlordsWords();
  const { faults, homes, radius } = survey;
  const flag = (fault: string) => (faults.includes(fault) ? "loss" : undefined);
  return (
    <>
      <div role="status">
        {faults.length === 0 ? (
          <p class="gain">
            <strong>{t.fair}</strong>
          </p>
        ) : (
          <div class="notice">
            <div>
              <strong>{t.unfair}</strong>
              <ul class="el-setup-faults">
                {faults.map((fault) => (
                  <li key={fault}>{t.faults[fault] ?? fault}</li>
                ))}
              </ul>
            </div>
          </div>
        )}
      </div>
      <table class="el-hub-table el-setup-survey">
        <caption>{t.within(radius)}</caption>
        <thead>
          <tr>
            <th scope="col">{t.nation}</th>
            {RESOURCES.map((kind) => (
              <th key={kind} scope="col">
                <abbr title={resources[kind]}>{kind.charAt(0).toUpperCase()}</abbr>
              </th>
            ))}
            <th scope="col">I</th>
            <th scope="col">{t.steps}</th>
          </tr>
        </thead>
        <tbody>
          {homes.map((home) => (
            <tr key={home.nation}>
              <th scope="row">
                <NationName nation={home.nation as Nation} />
              </th>
              {[...RESOURCES, "natives" as const].map((kind) => (
                <td key={kind} class={flag(kind)}>
                  {formatNumber(home[kind])}
                </td>
              ))}
              <td class={flag("spacing")}>{home.distances.join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
