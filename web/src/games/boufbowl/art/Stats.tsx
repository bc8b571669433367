import { ELEMENTS } from "../elements";
import type { Elements } from "../types";
import { boufbowlWords } from "../words";
import { ElementIcon } from "./ElementIcon";

export function Stats({ of }: { of: Elements }) {
  const t = boufbowlWords().elements;
  return (
    <span class="bb-stats">
      {ELEMENTS.map((each) => (
        <span key={each} title={t[each]}>
          <ElementIcon of={each} />
          <span class="unseen">{t[each]} </span>
          {of[each]}{" "}
        </span>
      ))}
    </span>
  );
}
