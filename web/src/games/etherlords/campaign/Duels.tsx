import { percent } from "../../../i18n/format";
import { HeroTag } from "../map/NationMark";
import { place } from "../names";
import { duelText, levelText, sideName } from "../reports/telling";
import type { HeroName, OpenDuel } from "../types";
import { etherlordsWords } from "../words";
import { Decree } from "./Decree";
import { chance } from "./orders/choices";
import { leaderName } from "./people";
import type { Live } from "./useCampaign";
import { campaignWords } from "./words";

/** The wave of duels that people are to fight, and those already fought in this turn. */
export function Duels({ live }: { live: Live }) {
  const t = campaignWords().duels;
  const { wave, duels, fought } = live.view;
  return (
    <section class="stack">
      <h2>{t.wave(wave)}</h2>
      <p class="small soft">{duels.length > 0 ? t.lead : t.others}</p>
      {duels.map((open) => (
        <Card key={open.sides.join()} live={live} open={open} />
      ))}
      {fought.length > 0 && <h3>{t.fought}</h3>}
      {fought.map((duel) => (
        <p key={duelText(duel)} class="small">
          {duelText(duel)}
        </p>
      ))}
    </section>
  );
}

function Card({ live, open }: { live: Live; open: OpenDuel }) {
  const t = campaignWords().duels;
  const { view } = live;
  const { sides, winner, duel, may_record } = open;
  const fighters = duel ? [duel.one, duel.other] : [];
  const record = {
    type: "record",
    turn: view.turn,
    wave: view.wave,
    hero: sides[0] as HeroName,
  } as const;
  return (
    <div class="el-duel">
      {duel && <h3>{place(duel.territory)}</h3>}
      {sides.map((side, index) => {
        const [own, other] = [fighters[index], fighters[1 - index]];
        return (
          <div key={side} class="el-side">
            {side === "native" ? (
              <strong>{etherlordsWords().native}</strong>
            ) : (
              <HeroTag hero={side} />
            )}
            {side !== "native" && <span class="small">{leaderName(view, side)}</span>}
            {own && <strong class="small">{levelText(own)}</strong>}
            {own && other && (
              <span class="small soft">
                {t.ifDrawn(percent(chance(own.level, other.level, view.settings)))}
              </span>
            )}
            {winner === side && <span class="tag good">{t.winner}</span>}
            {may_record && winner !== side && (
              <Decree
                live={live}
                command={{ ...record, winner: side }}
                label={t.won(sideName(side))}
                follows={t.follows}
              />
            )}
          </div>
        );
      })}
      {!may_record && !winner && (
        <p class="small soft">{view.master_plays ? t.byOpponent : t.byMaster}</p>
      )}
    </div>
  );
}
