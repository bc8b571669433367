import { formatNumber } from "../../../i18n/format";
import { Icon } from "../../../ui/Icon";
import { Stats } from "../art/Stats";
import type { Live } from "../match/useMatch";
import { distance } from "../pitch/hexes";
import type { Element } from "../types";
import { boufbowlWords, percent, powerText } from "../words";
import { reachOf, sameOrder, stretched, withAtLeastOne } from "./plans";
import { clearRunOf, fallsOf, type Member, type Orders, passOf } from "./useOrders";

/** What the selected player can expect of his order, in the server's own figures. */
export function Forecast({ live, orders }: { live: Live; orders: Orders }) {
  const { orders: t, masks, hp } = boufbowlWords();
  const { selected, limits } = orders;
  const { player, plan, order, saved, outlook } = selected;
  const { reference, maximum } = reachOf(plan, limits);
  const far = order.to ? distance(plan.from, order.to) : 0;
  const quarry = live.view.players[order.pursue ?? -1];
  const isFresh = sameOrder(order, saved);
  const fall = isFresh ? outlook.fall : order.to ? fallsOf(selected)[far] : undefined;
  const risk = fall === undefined ? "…" : percent(fall);
  const clear = clearRunOf(selected);
  const pass = passOf(selected);
  const receiver = orders.team.find((member) => member.player.id === pass?.receiver);
  const snag =
    (pass?.too_late && t.tooLate) ||
    (pass?.throw === 0 && t.beyondRange) ||
    (pass?.catch === 0 && (receiver?.plan.power ? t.casterCannotCatch : t.cannotCatch));

  const remedy = (member: Member, element: Element) => (
    <button
      type="button"
      class="bb-remedy"
      onClick={() => orders.change(withAtLeastOne(member.plan, element))}
    >
      {t.give[element as "air" | "water"]}
    </button>
  );
  const nudge = (cells: number) => (
    <button
      type="button"
      class="tool"
      aria-label={cells > 0 ? t.further : t.nearer}
      title={cells > 0 ? t.further : t.nearer}
      aria-disabled={far + cells > maximum}
      onClick={() => orders.change(stretched(plan, cells, limits))}
    >
      <Icon name={cells > 0 ? "plus" : "minus"} />
    </button>
  );

  function legs() {
    if (outlook.stays_down)
      return (
        <p class="loss">
          {t.staysDown} {remedy(selected, "water")}
        </p>
      );
    if (quarry)
      return (
        <p>
          <b>{t.tackle(quarry.name)}</b> ({quarry.hp} {hp} <Stats of={quarry.stats} />){" "}
          {t.fall(risk)}
          {distance(plan.from, quarry.cell ?? plan.from) > maximum + 1 && (
            <b class="loss"> {t.outOfReach}</b>
          )}
        </p>
      );
    return (
      <p>
        {order.to ? (
          <b class={far > reference ? "loss" : undefined}>{t.run(far, risk)}</b>
        ) : (
          <b>{t.tapToRun}</b>
        )}{" "}
        <span class="soft">{t.reach(reference, maximum)}</span>
      </p>
    );
  }

  function passing() {
    if (!pass || !receiver) return null;
    return (
      <p class="bb-passing">
        <b>{t.pass(receiver.player.name, percent(pass.throw), percent(pass.catch))}</b>{" "}
        {snag && <b class="loss">{snag} </b>}
        {snag === t.cannotCatch && remedy(receiver, "air")}{" "}
        <span class="bb-range">{t.range(pass.distance, outlook.throws.length - 1)}</span>{" "}
        {!snag && !pass.gets_ball && t.ifHeGetsIt}
      </p>
    );
  }

  const figures = [
    [t.figures.attack, outlook.attack],
    [outlook.dodges ? t.figures.dodge : t.figures.defence, outlook.defence],
    [t.figures.pickup, percent(outlook.pickup)],
    [t.figures.catch, percent(outlook.catch)],
    [t.figures.intercept, percent(outlook.intercept)],
    [t.figures.speed, t.cellsASecond(formatNumber(Math.round(outlook.speed * 10) / 10))],
  ];

  if (!player.hp) return <p class="bb-forecast">{t.isOut}</p>;
  if (plan.power)
    return (
      <p class="bb-forecast">
        <b>{plan.mask ? masks[plan.mask] : powerText(player.class_name, live.rules)}</b>
      </p>
    );
  return (
    <div class="bb-forecast" aria-busy={!isFresh}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls */}
      <section tabIndex={0} aria-label={t.forecast}>
        {/* A small phone shows three lines, so a pass that cannot work comes first. */}
        {snag && passing()}
        {legs()}
        {clear !== null && <p class="bb-blocked loss">{t.blocked(clear)}</p>}
        {!snag && passing()}
        <dl>
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </section>
      {order.to && nudge(-1)}
      {order.to && nudge(1)}
    </div>
  );
}
