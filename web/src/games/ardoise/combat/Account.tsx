import { formatNumber } from "../../../i18n/format";
import { Stat } from "../chalk/PieceFace";
import type { Hit, Strike } from "../types";
import { ardoiseWords } from "../words";
import type { Frame } from "./frames";

/** What happened in one step, in words. Each hit opens on its arithmetic. */
export function Account({ frame, opened }: { frame: Frame; opened?(): void }) {
  const t = ardoiseWords();
  const who = (spot: string) => {
    const piece = frame.before[spot];
    return (
      <span class={`ar-side-${spot[0]}`}>
        <span aria-hidden="true">{spot[0] === "a" ? "▲" : "▽"}</span>
        {piece && t.units[piece.unit]}
        <sub>{spot[1]}</sub>
        <span class="unseen"> ({spot[0] === "a" ? t.combat.yours : t.combat.theirs})</span>
      </span>
    );
  };
  return (
    <ul class="ar-account bare-list">
      {frame.effects.map(({ cause, source, target, amount }) => (
        <li key={cause + source + target}>
          {source !== target && <>{who(source)} → </>}
          {who(target)} {formatNumber(amount, { signed: true })}{" "}
          {cause === "carre" ? t.stats.shield : t.stats.atk}
          {cause === "floor" && ` · ${t.combat.floor}`}
        </li>
      ))}
      {frame.strikes.flatMap((strike) =>
        strike.hits.map((hit) => (
          <li key={strike.source + hit.target}>
            <details onToggle={(event) => event.currentTarget.open && opened?.()}>
              <summary>
                {who(strike.source)} → {who(hit.target)}{" "}
                <Stat of="hp" value={formatNumber(-hit.damage, { signed: true })} />
              </summary>
              <Arithmetic strike={strike} hit={hit} frame={frame} />
            </details>
          </li>
        )),
      )}
      {frame.falls.map((spot) => (
        <li key={`fall ${spot}`}>
          {who(spot)} {t.combat.falls}
        </li>
      ))}
      {frame.climbs.map((spot) => (
        <li key={`climb ${spot}`}>
          {who(spot)} {t.combat.climbs}
        </li>
      ))}
    </ul>
  );
}

function Arithmetic({ strike, hit, frame }: { strike: Strike; hit: Hit; frame: Frame }) {
  const t = ardoiseWords();
  const unit = frame.before[strike.source]?.unit ?? "plus";
  const { atk, times, bonus, doubled, at_least, blow } = strike;
  const [own, theirs] = [strike.source, hit.target].map((spot) => frame.before[spot]?.hp);
  const read = `${own}${unit === "delta" ? ` ↔ ${theirs}` : ""} ${t.stats.hp}`;
  const base = atk * times;
  const reduced = hit.value - hit.reduced;
  const lines: (false | [string, string])[] = [
    [t.stats.atk, `${atk}`],
    unit === "fibo" && [t.units.fibo, `${atk} × ${times} = ${base}`],
    bonus > 0 && [`${t.units[unit]} (${read})`, `${base} + ${bonus} = ${base + bonus}`],
    doubled && [t.units.double, `${base + bonus} × 2 = ${2 * (base + bonus)}`],
    unit === "moitie" && [
      t.combat.half(theirs ?? 0),
      `max(${(base + bonus) * (doubled ? 2 : 1)}, ${at_least}) = ${blow}`,
    ],
    unit === "diviseur" &&
      strike.hits.length > 1 && [t.combat.split, `${blow} ${t.dividedBy} 2 → ${hit.value}`],
    unit === "pi" && strike.hits.length > 1 && [t.combat.wholeRow, `${hit.value}`],
    hit.ignored && [t.combat.ignored(frame.before[hit.target]?.power ?? 0), `${hit.value} → 0`],
    hit.reduced > 0 && [t.units.zero, `${hit.value} − ${hit.reduced} = ${reduced}`],
    hit.absorbed > 0 && [t.stats.shield, `${reduced} − ${hit.absorbed} = ${hit.damage}`],
    [t.combat.lost, `${hit.damage}`],
  ];
  return (
    <dl class="ar-arithmetic">
      {lines.map(
        (line) =>
          line && (
            <div key={line[0]}>
              <dt>{line[0]}</dt>
              <dd>{line[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
