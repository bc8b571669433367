import type { ComponentChildren } from "preact";
import { Refused } from "../../../api/refused";
import { classes } from "../../../lib/classes";
import { range } from "../../../lib/range";
import type { Live } from "../match/useMatch";
import {
  allCells,
  area,
  between,
  centre,
  distance,
  outline,
  sameCell,
  smoothed,
  snapped,
  towards,
} from "../pitch/hexes";
import { Arrow, At, Label } from "../pitch/marks";
import { Ball, Pieces, standing } from "../pitch/Pieces";
import { Pitch, type Touch } from "../pitch/Pitch";
import type { Cell, View } from "../types";
import { boufbowlWords, percent } from "../words";
import { destinationOf, reachOf, sameOrder, withGoal } from "./plans";
import { clearRunOf, fallsOf, type Member, type Orders, passOf } from "./useOrders";

function touchOf({ view, refuse }: Live, orders: Orders): Touch {
  const t = boufbowlWords();
  const { selected, aim, limits } = orders;
  const { plan, player: own } = selected;
  const onPitch = view.players.filter(({ cell }) => cell);
  const playerAt = (wanted: Cell) => onPitch.find(({ cell }) => sameCell(cell, wanted));
  const cellsOf = (players: typeof onPitch) => players.map(({ cell }) => cell as Cell);

  function meaning(cell: Cell) {
    const player = playerAt(cell);
    const isTarget = aim && player && orders.targets(aim).includes(player);
    if (player && player.team === view.seat && !isTarget)
      return { label: player.name, act: () => orders.select(player.id) };
    if (aim && !isTarget) return { label: "", act: () => orders.takeAim(null) };
    if (!own.hp)
      return {
        label: "",
        act: () => refuse(new Refused("PLAYER_OUT", { name: own.name, rule: "C05" })),
      };
    if (player?.hp) {
      const doing = player.team === view.seat ? t.doing.passes : t.doing.tackles;
      return { label: doing(player.name), act: () => orders.target(player) };
    }
    const next = withGoal(plan, cell, limits);
    const far = distance(plan.from, destinationOf(next, limits) ?? plan.from);
    const fall = fallsOf(selected)[far];
    const label = fall === undefined ? t.orders.cells(far) : t.orders.run(far, percent(fall));
    return { label: next.heading ? t.orders.thatWay : label, act: () => orders.change(next) };
  }

  const loose = playerAt(view.ball) ? [] : [view.ball];
  const pieces = aim ? cellsOf(orders.targets(aim)) : [...cellsOf(onPitch), ...loose];
  return {
    home: plan.from,
    pieces,
    snap: (point, slack) => snapped(point, aim ? 3 * slack : slack, pieces, allCells(view)),
    choose: (cell) => meaning(cell).act(),
    describe(cell) {
      const { label } = meaning(cell);
      const scores = cell[0] === (view.teams[own.team]?.attacks ?? 1) * view.half_length;
      const notes = [label, sameCell(cell, view.ball) && t.pitch.ball, scores && t.pitch.endZone];
      return { label, spoken: [...notes.filter(Boolean), t.pitch.cell(...cell)].join(". ") };
    },
  };
}

export function OrdersPitch({
  live,
  orders,
  tools,
}: {
  live: Live;
  orders: Orders;
  tools: ComponentChildren;
}) {
  const { view } = live;
  const { team, selected, aim } = orders;
  const near = view.seat ?? 0;
  const attacks = view.teams[near]?.attacks ?? 1;
  const t = boufbowlWords().orders;
  // The end zone is one cell deep, and a tap that falls on the line before it would not score.
  const carrier = team.find(({ player }) => player.id === view.carrier);
  const run = carrier?.order.to;
  const toGo = view.half_length - attacks * (run?.[0] ?? 0);
  const runs = selected.player.hp > 0 && !selected.plan.power && aim !== "pass";
  return (
    <Pitch
      view={view}
      attacks={attacks}
      follow={centre(selected.plan.from)}
      touch={touchOf(live, orders)}
      tools={tools}
    >
      {runs && <Zone orders={orders} view={view} attacks={attacks} />}
      {aim === "pass" && <ThrowRange member={selected} view={view} />}
      {team.map((member) => (
        <Intent key={member.player.id} member={member} orders={orders} view={view} />
      ))}
      {aim &&
        orders.targets(aim).map(({ id, cell }) => (
          <At key={`target ${id}`} point={centre(cell as Cell)}>
            <circle class="bb-target" r="18" />
          </At>
        ))}
      {team.map(
        (member) =>
          member !== selected && <Barrier key={`bar ${member.player.id}`} member={member} faint />,
      )}
      <Pieces
        figures={standing(view.players)}
        near={near}
        selected={selected.player.id}
        carrier={view.carrier}
      />
      <Ball point={centre(view.ball)} carried={view.carrier !== null} />
      <Barrier member={selected} />
      {team.map((member) => (
        <Odds key={`odds ${member.player.id}`} member={member} orders={orders} />
      ))}
      {carrier && run && toGo <= 1 && (
        <Label
          point={between(centre(carrier.plan.from), centre(run), 0.4)}
          text={toGo ? t.short : t.scores}
          tone={toGo ? "bad" : "good"}
        />
      )}
    </Pitch>
  );
}

/** The reference zone, then each ring up to the maximum with its risk. */
function Zone({ orders, view, attacks }: { orders: Orders; view: View; attacks: number }) {
  const { selected, limits } = orders;
  const { from } = selected.plan;
  const { reference, maximum } = reachOf(selected.plan, limits);
  const cells = allCells(view);
  const within = (most: number) => cells.filter((cell) => distance(from, cell) <= most);
  const rings = range(maximum - reference).map((ring) => reference + ring + 1);
  // The figures stand behind him and towards the middle, out of the way of the play.
  const inwards = from[1] > 0 ? -1 : 1;
  const backwards = -from[0] * attacks > view.half_length - maximum ? attacks : -attacks;
  return (
    <g class="bb-zone" data-reference={reference} data-maximum={maximum}>
      <path class="bb-safe" d={area(within(reference))} />
      {rings.map((far, ring) => (
        <path
          key={far}
          class="bb-risky"
          opacity={0.3 + (0.3 * (ring + 1)) / rings.length}
          d={area(cells.filter((cell) => distance(from, cell) === far))}
        />
      ))}
      <path class="bb-safe-edge" d={outline(within(reference))} />
      <path class="bb-risky-edge" d={outline(within(maximum))} />
      {rings.map((far, ring) => {
        const fall = fallsOf(selected)[far];
        const way: Cell = [
          from[0] + (20 - 7 * ring) * backwards,
          from[1] + inwards * (6 + 6 * ring),
        ];
        const point = centre(towards(from, way, far, view));
        return (
          fall !== undefined && <Label key={`risk ${far}`} point={point} text={percent(fall)} />
        );
      })}
    </g>
  );
}

function ThrowRange({ member: { plan, outlook }, view }: { member: Member; view: View }) {
  const cells = allCells(view).filter((cell) => distance(plan.from, cell) < outlook.throws.length);
  return (
    <g>
      <path class="bb-safe" d={area(cells)} />
      <path class="bb-safe-edge" d={outline(cells)} stroke-dasharray="3 4" />
    </g>
  );
}

function Intent({ member, orders, view }: { member: Member; orders: Orders; view: View }) {
  const { plan, order, saved, outlook } = member;
  const start = centre(plan.from);
  const faint = member !== orders.selected;
  const quarry = view.players[order.pursue ?? -1]?.cell;
  const route =
    sameOrder(order, saved) && outlook.route.length > 0 ? outlook.route : [order.to as Cell];
  const pass = passOf(member);
  return (
    <g>
      {order.to && (
        <>
          <path class="bb-goal" d={area([order.to])} />
          <Arrow kind="move" points={smoothed([start, ...route.map(centre)])} faint={faint} />
        </>
      )}
      {quarry && <Arrow kind="tackle" points={[start, centre(quarry)]} short={13} faint={faint} />}
      {pass && (
        <Arrow
          kind="pass"
          points={[centre(pass.origin), centre(pass.aim)]}
          short={11}
          faint={faint}
        />
      )}
      {order.power && (
        <At point={start}>
          <path
            class="bb-aura"
            d="M0-22 5-12l11-4-4 11 10 5-10 5 4 11-11-4L0 22l-5-10-11 4 4-11-10-5 10-5-4-11 11 4z"
          />
        </At>
      )}
    </g>
  );
}

/** A no-entry sign on the threshold of the cell that he cannot enter. */
function Barrier({ member, faint }: { member: Member; faint?: boolean }) {
  const { route, blocked_at } = member.outlook;
  const clear = clearRunOf(member);
  if (clear === null || !blocked_at) return null;
  return (
    <At point={between(centre(route[clear - 1] ?? member.plan.from), centre(blocked_at), 0.5)}>
      <g class={classes("bb-barrier", faint && "bb-faint")}>
        <circle r="6" />
        <path d="M-3.5 0h7" />
      </g>
    </At>
  );
}

/** The figures on the pitch: the selected player's pass, and any risk beyond the reference zone. */
function Odds({ member, orders }: { member: Member; orders: Orders }) {
  const { plan, order, saved, outlook } = member;
  const isSelected = member === orders.selected;
  const end =
    order.to ?? (order.pursue !== null && sameOrder(order, saved) ? outlook.route.at(-1) : null);
  const far = end ? distance(plan.from, end) : 0;
  const fall = fallsOf(member)[far];
  const isRisky = far > reachOf(plan, orders.limits).reference;
  const pass = passOf(member);
  return (
    <g>
      {end && fall !== undefined && isRisky && (
        <Label
          point={between(centre(plan.from), centre(end), order.to ? 1 : 0.6)}
          text={boufbowlWords().orders.fall(percent(fall))}
          tone="bad"
          above={1.5}
        />
      )}
      {pass && isSelected && (
        <Label
          point={between(centre(pass.origin), centre(pass.aim), 0.5)}
          text={`${percent(pass.throw)} · ${percent(pass.catch)}`}
          tone={pass.throw && pass.catch && !pass.too_late ? "good" : "bad"}
        />
      )}
    </g>
  );
}
