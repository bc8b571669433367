import type { Element } from "../types";
import { boufbowlWords } from "../words";
import { ElementIcon } from "./ElementIcon";

/** A player's elemental orders. */
export function Pips({ slots }: { slots: Element[] }) {
  const names = slots.map((each) => boufbowlWords().elements[each]);
  return slots.length === 0 ? null : (
    <span class="bb-pips" role="img" aria-label={names.join(", ")}>
      {slots.map((each, index) => (
        <ElementIcon key={index} of={each} />
      ))}
    </span>
  );
}
