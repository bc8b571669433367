import { formatNumber } from "../../../../i18n/format";
import { classes } from "../../../../lib/classes";
import { NationName } from "../../map/NationMark";
import { NATIONS } from "../../names";
import type { Nation, View } from "../../types";
import { playersOf } from "../people";

/** Equal points share the place. */
export function Standings({ view, scores = view.scores }: { view: View; scores?: View["scores"] }) {
  const score = (nation: Nation) => scores[nation] ?? 0;
  const rank = (nation: Nation) =>
    1 + NATIONS.filter((other) => score(other) > score(nation)).length;
  return (
    <ul class="bare-list el-standings">
      {NATIONS.toSorted((one, other) => rank(one) - rank(other)).map((nation) => (
        <li key={nation} class={classes(nation === view.nation && "el-own")}>
          <span class={classes("tag", rank(nation) === 1 && score(nation) > 0 && "good")}>
            {rank(nation)}
          </span>
          <span>
            <NationName nation={nation} /> <span class="small soft">{playersOf(view, nation)}</span>
          </span>
          <strong>{formatNumber(score(nation))}</strong>
        </li>
      ))}
    </ul>
  );
}
