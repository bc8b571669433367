import type { Schemas } from "../../api/types";
import { formatMoment } from "../../i18n/format";
import { useNow } from "../../ui/useNow";
import { GoThere } from "../GoThere";
import type { Person } from "../types";
import { placeName, townWords } from "../words";
import { Ware } from "./Ware";
import "./shop.css";

export const SHELVES = {
  favours: ["vip", "speed"],
  deck: ["deck"],
  outfit: ["outfit"],
  drink: ["drink"],
  gift: ["gift"],
  fun: ["firework", "joke"],
};

interface Props {
  kinds: string[];
  catalogue: Schemas["Catalogue"];
  refresh(): Promise<void>;
  /** Who gets a gift or a joke, when he is chosen already. */
  target?: Person;
}

export function Shelf({ kinds, catalogue, refresh, target }: Props) {
  const t = townWords().shop;
  const now = useNow(catalogue.now);
  const items = catalogue.items.filter((item) => kinds.includes(item.kind));
  const gift = items.find((item) => item.kind === "gift");
  return (
    <>
      {[...new Set(items.map((item) => item.place))].filter(Boolean).map((place) => (
        <GoThere key={place} place={place}>
          {t.onlyThere(placeName(place))}
        </GoThere>
      ))}
      {gift && (
        <p class="small soft">
          {t.leftToday(gift.left_today, gift.per_day, formatMoment(gift.until))}
        </p>
      )}
      <ul class="shelf bare-list">
        {items.map((item) => (
          <Ware key={item.item} item={item} now={now} refresh={refresh} target={target} />
        ))}
      </ul>
    </>
  );
}
