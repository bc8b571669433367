import type { ComponentChildren } from "preact";
import { words } from "../../../i18n/words";
import { Icon } from "../../../ui/Icon";
import { amounts, place, RESOURCES } from "../names";
import type { Resources, Territory } from "../types";
import { etherlordsWords } from "../words";
import type { Piece } from "./atlas";
import { HeroTag, NationName } from "./NationMark";

interface Props {
  territory: Territory;
  pieces?: Piece[];
  points?: Resources;
  close(): void;
  children?: ComponentChildren;
}

export function TerritoryCard({ territory, pieces = [], points, close, children }: Props) {
  const t = etherlordsWords().map;
  const { number, sight, owner, home, native, turn = 0 } = territory;
  const worth = RESOURCES.reduce(
    (sum, kind) => sum + (territory[kind] ?? 0) * (points?.[kind] ?? 0),
    0,
  );
  const facts = [
    home && (owner ? t.home : t.foreignHome),
    sight !== "heard" && (amounts(territory) || t.barren),
    worth && t.worth(worth),
    native && t.native(native),
    sight === "before" && t.seenIn(turn),
    sight === "heard" && t.sights.heard,
  ];
  return (
    <div class="el-card">
      <p class="el-facts">
        <strong>{place(number)}</strong>
        {owner && <NationName nation={owner} />}
        <span>{facts.filter(Boolean).join(" · ")}</span>
        {pieces
          .filter((piece) => piece.territory === number)
          .map(({ hero, seen, level }) => (
            <span key={hero}>
              <HeroTag hero={hero} /> {seen !== undefined && t.seenIn(seen)}
              {level !== undefined && t.level(level)}
            </span>
          ))}
      </p>
      <button type="button" class="tool" aria-label={words().states.close} onClick={close}>
        <Icon name="close" />
      </button>
      {children}
    </div>
  );
}
