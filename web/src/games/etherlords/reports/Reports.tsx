import { useState } from "preact/hooks";
import { download } from "../../../lib/download";
import { Act } from "../../../ui/Act";
import { Choices } from "../../../ui/Choices";
import { Icon } from "../../../ui/Icon";
import { Select } from "../../../ui/Select";
import type { Chronicle } from "../campaign/annals/chronicle";
import { piecesOf } from "../campaign/scenery";
import { campaignWords } from "../campaign/words";
import { NATIONS } from "../names";
import type { Nation, View } from "../types";
import { etherlordsWords } from "../words";
import { pictureOf } from "./picture";
import { ReportView } from "./ReportView";
import { reportText, titleOf } from "./telling";

/** A nation's reports, opening on the newest, and the files that he can pass on. */
export function Reports({ view, chronicle }: { view: View; chronicle: Chronicle }) {
  const common = etherlordsWords();
  const { reports: t, log } = campaignWords();
  const [nation, setNation] = useState<Nation>(view.nation ?? "chaots");
  const [picked, pick] = useState<number>();
  const all = chronicle.reports.filter(({ record }) => record.nation === nation);
  const at = picked ?? all.length - 1;
  const entry = all[at];
  const go = (to: number) => pick(to === all.length - 1 ? undefined : to);

  function name(index: number): string {
    const { record, superseded } = all[index] ?? {};
    return `${common.turn(record?.turn ?? 0)}${superseded ? ` (${log.superseded})` : ""}`;
  }

  async function savePicture() {
    const played = view.turn - Number(!["closing", "over"].includes(view.stage));
    const whose = view.sees_all || !view.nation ? null : view.nation;
    const subtitle = t.pictured(whose ? common.nations[whose] : t.world, played);
    const picture = await pictureOf(view, piecesOf(view), subtitle);
    download(`etherlords-${whose ?? "world"}-${played}.png`, picture, "image/png");
  }

  function saveText() {
    if (!entry) return;
    const text = reportText(entry.record, view.name, entry.superseded);
    download(`etherlords-${nation}-${entry.record.turn}.txt`, text, "text/plain");
  }

  return (
    <>
      {view.sees_all && (
        <Choices
          label={t.nation}
          choices={NATIONS}
          chosen={nation}
          name={(each) => common.nations[each]}
          choose={setNation}
        />
      )}
      {all.length > 1 && (
        <div class="el-browse">
          <button
            type="button"
            class="button square"
            aria-label={t.earlier}
            aria-disabled={at === 0}
            onClick={() => go(Math.max(0, at - 1))}
          >
            <Icon name="previous" />
          </button>
          <Select label={t.which} options={[...all.keys()]} chosen={at} name={name} choose={go} />
          <button
            type="button"
            class="button square"
            aria-label={t.later}
            aria-disabled={picked === undefined}
            onClick={() => go(Math.min(all.length - 1, at + 1))}
          >
            <Icon name="next" />
          </button>
        </div>
      )}
      <h2>{entry ? titleOf(entry.record) : t.none}</h2>
      {entry?.superseded && <p class="notice problem">{common.report.superseded}</p>}
      <div class="row el-small-buttons">
        {entry && (
          <button type="button" class="button" onClick={saveText}>
            {t.saveText}
          </button>
        )}
        <Act act={savePicture}>{t.savePicture}</Act>
      </div>
      {entry && <ReportView report={entry.record} />}
    </>
  );
}
