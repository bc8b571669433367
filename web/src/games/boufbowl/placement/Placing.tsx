import type { ComponentChildren } from "preact";
import { Refused } from "../../../api/refused";
import { useKeys } from "../../../lib/keys";
import { Chip, Vitals } from "../match/Chip";
import { Confirm } from "../match/Confirm";
import type { Live } from "../match/useMatch";
import { focusPitch } from "../pitch/focus";
import { allCells, area, centre, gap, outline, sameCell, snapped } from "../pitch/hexes";
import { Label } from "../pitch/marks";
import { Ball, Pieces, standing } from "../pitch/Pieces";
import { Pitch, type Touch } from "../pitch/Pitch";
import type { Cell, Player } from "../types";
import { boufbowlWords, powerText } from "../words";
import type { Placement } from "./usePlacement";

interface Props {
  live: Live;
  placement: Placement;
}

const DIGITS = [..."1234567890"];

export function PlacementPitch({ live, placement, tools }: Props & { tools: ComponentChildren }) {
  const t = boufbowlWords();
  const { view } = live;
  const { zones, starters, selected } = placement;
  const near = view.seat ?? 0;
  const attacks = view.teams[near]?.attacks ?? 1;
  const starterAt = (wanted: Cell) => starters.find(({ cell }) => sameCell(cell, wanted));
  const zoneOf = (wanted: Cell) =>
    zones.find(({ cells }) => cells.some((cell) => sameCell(cell, wanted)));
  const farHalf = centre([Math.round((attacks * view.half_length) / 2), 0]);
  const isHalfTime = view.period > 1 && (view.turn - 1) % view.period_turns === 0;
  const touch: Touch = {
    home: selected.cell ?? view.ball,
    pieces: starters.map(({ cell }) => cell),
    snap(point, slack) {
      const cell = snapped(
        point,
        slack,
        touch.pieces,
        zones.flatMap(({ cells }) => cells),
      );
      return gap(centre(cell), point) < 3 * slack ? cell : snapped(point, 0, [], allCells(view));
    },
    choose(cell) {
      const starter = starterAt(cell);
      if (starter) placement.pick(starter);
      else if (zoneOf(cell)) placement.put(cell);
      else live.refuse(new Refused("NOT_IN_A_ZONE", { name: selected.name, rule: "C02" }));
    },
    describe(cell) {
      const zone = zoneOf(cell);
      const label = starterAt(cell)?.name ?? (zone ? t.zones[zone.name] : "");
      return { label, spoken: `${label} ${t.pitch.cell(...cell)}` };
    },
  };
  return (
    <Pitch view={view} attacks={attacks} follow={centre(touch.home)} touch={touch} tools={tools}>
      {zones.map(({ name, cells }) => (
        <g key={name}>
          <path class="bb-safe" d={area(cells)} />
          <path class="bb-safe-edge" d={outline(cells)} />
        </g>
      ))}
      <Label point={farHalf} text={t.placement.secret} />
      {isHalfTime && <Label point={farHalf} text={t.placement.halfTime} tone="good" above={2} />}
      <Pieces figures={standing(starters)} near={near} selected={selected.id} />
      <Ball point={centre(view.ball)} carried={false} />
    </Pitch>
  );
}

export function PlacementDesk({ live, placement }: Props) {
  const t = boufbowlWords();
  const { starters, bench, selected } = placement;
  const keyed = [...starters, ...bench].slice(0, DIGITS.length);
  useKeys((key) => {
    const player = keyed[DIGITS.indexOf(key)];
    if (!player) return;
    placement.pick(player);
    focusPitch();
  });
  const row = (label: string, players: Player[], kind: string) => (
    <fieldset class={`bb-roster ${kind}`} aria-label={label}>
      {players.map((player) => (
        <Chip
          key={player.id}
          player={player}
          pressed={player.id === selected.id}
          said={t.placement.charges(player.charges)}
          choose={() => placement.pick(player)}
        >
          <small class={player.hp < player.max_hp ? "loss" : undefined}>
            {player.hp} {t.hp}{" "}
            <span aria-hidden="true">{"★".repeat(Math.min(player.charges, 3))}</span>
          </small>
          <kbd>{DIGITS[keyed.indexOf(player)]}</kbd>
        </Chip>
      ))}
    </fieldset>
  );
  return (
    <>
      {row(t.placement.starters, starters, "bb-starters")}
      {row(t.placement.bench, bench, "bb-bench")}
      <Vitals player={selected} />
      <p class="bb-forecast">
        <span>
          <b>{t.roles[selected.role]}.</b> {t.placement.charges(selected.charges)}.{" "}
          {powerText(selected.class_name, live.rules)}
        </span>
      </p>
      <div class="bb-actions">
        <p class="bb-hint" role="status">
          {(selected.cell ? t.placement.move : t.placement.bringOn)(selected.name)}
        </p>
        <Confirm live={live} confirm={placement.confirm} />
      </div>
    </>
  );
}
