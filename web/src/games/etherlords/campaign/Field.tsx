import { useMemo } from "preact/hooks";
import { HexMap } from "../map/HexMap";
import type { Territory, View } from "../types";
import { goalOf, marchesOf } from "./orders/choices";
import { OrderButton } from "./orders/HeroCard";
import type { Orders } from "./orders/useOrders";
import { frameOf, sceneryOf } from "./scenery";
import { campaignWords } from "./words";

interface Props {
  view: View;
  orders: Orders;
  touched(): void;
}

/** The map in play. A tap that can mean only one order gives it; any other asks. */
export function Field({ view, orders, touched }: Props) {
  const { draft, hero, commands } = orders;
  const scenery = useMemo(() => sceneryOf(view, draft, hero), [view, draft, hero]);
  const open = view.duels.find(({ duel, winner }) => duel && !winner)?.duel?.territory;
  const duel = useMemo(() => (open === undefined ? undefined : { territory: open }), [open]);

  function meanings({ number }: Territory) {
    const marches = hero && commands ? marchesOf(hero) : [];
    return {
      marches: marches.filter((order) => goalOf(view, order) === number),
      heroes: view.heroes.filter(
        ({ name, territory }) => territory === number && view.at_command.includes(name),
      ),
    };
  }

  function onTap(territory: Territory): boolean {
    touched();
    const { marches, heroes } = meanings(territory);
    if (marches.length === 1 && heroes.length === 0) orders.give(...marches);
    else if (marches.length === 0 && heroes.length === 1 && heroes[0] !== hero)
      orders.choose(heroes[0]?.name);
    else return false;
    return true;
  }

  function actions(territory: Territory) {
    const { marches, heroes } = meanings(territory);
    const others = heroes.filter((each) => each !== hero);
    if (hero && heroes.includes(hero)) marches.push({ hero: hero.name, verb: "rest" });
    if (marches.length + others.length === 0) return null;
    return (
      <div class="row el-small-buttons">
        {marches.map((order) => (
          <OrderButton
            key={`${order.verb}${order.target}`}
            view={view}
            orders={orders}
            order={order}
            named
          />
        ))}
        {others.map(({ name }) => (
          <button key={name} type="button" class="button" onClick={() => orders.choose(name)}>
            {campaignWords().orders.choose(name)}
          </button>
        ))}
      </div>
    );
  }

  const { width, height, points } = view.settings;
  return (
    <HexMap
      {...{ width, height, points, onTap, actions, ...scenery }}
      territories={view.territories}
      frame={frameOf(view)}
      follow={orders.follow ?? duel}
    />
  );
}
