import { classes } from "../../../../lib/classes";
import { amounts, place, RESOURCES, spell } from "../../names";
import type { Champion, Order, View } from "../../types";
import { etherlordsWords } from "../../words";
import { leaderName } from "../people";
import { campaignWords } from "../words";
import { marchesOf, odds, orderText } from "./choices";
import { intended, listed } from "./draft";
import type { Orders } from "./useOrders";

interface Props {
  view: View;
  orders: Orders;
}

export function OrderButton({
  view,
  orders,
  order,
  named,
}: Props & { order: Order; named?: boolean }) {
  const { hero, draft } = orders;
  const buys = Boolean(intended(view, draft, order.hero).purchase);
  const text = orderText(order);
  return (
    <button
      type="button"
      class={classes("button", named && "gold")}
      onClick={() => orders.give(order)}
    >
      {named ? etherlordsWords().pair(order.hero, text) : text}
      {hero && order.verb === "hunt" && ` · ${odds(view, hero, buys, order.territory)}`}
    </button>
  );
}

/** The chosen hero: how he stands, and the orders that are not given on the map. */
export function HeroCard({ view, orders, hero }: Props & { hero: Champion }) {
  const { map, report } = etherlordsWords();
  const t = campaignWords().orders;
  const { name, territory, level, weak_turns, purse } = hero;
  const facts = [
    place(territory),
    map.level(level),
    amounts(purse),
    !orders.commands && leaderName(view, name),
  ];
  return (
    <div class="stack el-hero-card">
      {orders.commands && (
        <div class="row el-small-buttons">
          <OrderButton view={view} orders={orders} order={{ hero: name, verb: "rest" }} />
          {hero.army < TOP_LEVEL && <Purchase view={view} orders={orders} hero={hero} />}
          {listed(intended(view, orders.draft, name)).length > 0 && (
            <button type="button" class="button quiet" onClick={() => orders.replan(name, {})}>
              {t.withdraw}
            </button>
          )}
        </div>
      )}
      <p class="small">
        <strong>{name}</strong> · {facts.filter(Boolean).join(" · ")}
        {weak_turns > 0 && <span class="loss"> · {report.weak(weak_turns)}</span>}
      </p>
      {orders.commands && (
        <details>
          <summary>{t.list}</summary>
          <div class="row el-small-buttons">
            {marchesOf(hero).map((order) => (
              <OrderButton key={spell(order)} view={view} orders={orders} order={order} />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

const TOP_LEVEL = 3;

function Purchase({ view, orders, hero }: Props & { hero: Champion }) {
  const t = campaignWords().orders;
  const level = hero.army + 1;
  const price = level === TOP_LEVEL ? view.settings.level_3 : view.settings.level_2;
  const lacking = RESOURCES.map((kind) => [kind, Math.max(0, price[kind] - hero.purse[kind])]);
  if (!hero.can_buy)
    return (
      <p class="small soft el-price">
        {t.lacks(level, amounts(price), amounts(Object.fromEntries(lacking)))}
      </p>
    );
  const { action, purchase } = intended(view, orders.draft, hero.name);
  const order: Order = { hero: hero.name, verb: "buy", level };
  return (
    <button
      type="button"
      class={classes("button", !purchase && "gold")}
      onClick={() => orders.replan(hero.name, { action, purchase: purchase ? undefined : order })}
    >
      {purchase ? t.unbuy : `${orderText(order)} · ${amounts(price) || 0}`}
    </button>
  );
}
