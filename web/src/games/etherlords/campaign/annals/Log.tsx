import { useState } from "preact/hooks";
import { formatDuration, formatMoment, formatNumber } from "../../../../i18n/format";
import { words } from "../../../../i18n/words";
import { classes } from "../../../../lib/classes";
import { NATIONS, spell } from "../../names";
import { duelText } from "../../reports/telling";
import type { Happening } from "../../types";
import { etherlordsWords } from "../../words";
import { campaignWords } from "../words";
import type { Chronicle } from "./chronicle";

const PAGE = 40;

function sentence(record: Happening): string {
  const { log: t, endings } = campaignWords();
  const { nations } = etherlordsWords();
  switch (record.type) {
    case "seated":
      return record.heroes.length > 0
        ? t.seated(record.name, record.heroes.join(", "))
        : t.standsBy(record.name);
    case "resigned":
      return t.resigned(record.name, record.heroes.join(", "));
    case "ruled": {
      const { turn, heroes, to, minutes } = record;
      return t.acts[record.act]({
        turn,
        to,
        heroes: heroes.join(", "),
        time: formatDuration(minutes * 60_000),
      });
    }
    case "entered":
      return t.entered(record.orders.map(spell).join("; ") || campaignWords().orders.states.none);
    case "reminded":
      return t.reminded(record.turn);
    case "duels_listed":
      return t.duelsListed(record.turn, record.wave);
    case "recorded":
      return duelText(record.duel);
    case "scored": {
      const scores = NATIONS.map(
        (nation) => `${nations[nation]} ${formatNumber(record.scores[nation] ?? 0)}`,
      );
      return t.scored(record.turn, scores.join(" · "));
    }
    case "ended":
      return endings[record.reason];
    case "report":
      return "";
  }
}

/** Newest first. The reports have a tab of their own. */
export function Log({ chronicle }: { chronicle: Chronicle }) {
  const { log: t, tabs } = campaignWords();
  const [most, setMost] = useState(PAGE);
  const entries = chronicle.entries.filter(({ record }) => record.type !== "report").reverse();
  return (
    <>
      <h2>{tabs.log}</h2>
      <ol class="bare-list small el-log">
        {entries.slice(0, most).map(({ index, at, record, superseded }) => (
          <li key={index} class={classes(record.type === "ruled" && "el-ruled")}>
            <span class="soft">{formatMoment(at)}</span>{" "}
            {superseded && <span class="tag bad">{t.superseded}</span>}
            <p>{superseded ? <s>{sentence(record)}</s> : sentence(record)}</p>
          </li>
        ))}
      </ol>
      {entries.length > most && (
        <button type="button" class="button" onClick={() => setMost(most + 5 * PAGE)}>
          {words().states.more}
        </button>
      )}
    </>
  );
}
