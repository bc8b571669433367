import { useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { useKeys } from "../../../lib/keys";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { ElementIcon } from "../art/ElementIcon";
import { Pips } from "../art/Pips";
import { Stats } from "../art/Stats";
import { ELEMENTS } from "../elements";
import { orderText } from "../film/Log";
import { MASKS } from "../game";
import { Chip, Vitals } from "../match/Chip";
import { Confirm } from "../match/Confirm";
import type { Live } from "../match/useMatch";
import { focusPitch } from "../pitch/focus";
import { conditionOf } from "../pitch/Pieces";
import type { Mask, Player } from "../types";
import { boufbowlWords, powerText } from "../words";
import { Forecast } from "./Forecast";
import { cleared, isIdle, sameElements, withPass, withPower } from "./plans";
import type { Aim, Orders } from "./useOrders";
import "./orders.css";

interface Props {
  live: Live;
  orders: Orders;
}

/** The keys 1 to 5 choose a player, and the next four an element. */
const FIRST_ELEMENT_KEY = 6;

/** A team-mate keeps his own number, and the opponents are counted as they are shown. */
const keyOf = (target: Player, { team, aim, targets }: Orders) =>
  (aim === "pass" ? team.map(({ player }) => player) : targets(aim)).indexOf(target) + 1;

export function OrdersDesk({ live, orders }: Props) {
  const { view } = live;
  const { team, selected, aim } = orders;
  useKeys((key) => {
    const [member, element] = [team[Number(key) - 1], ELEMENTS[Number(key) - FIRST_ELEMENT_KEY]];
    const target = aim && orders.targets(aim).find((each) => keyOf(each, orders) === Number(key));
    if (target) orders.target(target);
    else if (member) orders.select(member.player.id);
    else if (element && selected.player.hp) orders.fill(element);
    else if (key === "Escape") orders.takeAim(null);
    if (member) focusPitch();
  });
  return (
    <>
      <div class="bb-roster">
        {team.map((member, index) => {
          const { player, plan, order, outlook } = member;
          const receives = aim === "pass" && orders.targets(aim).includes(player);
          return (
            <Chip
              key={player.id}
              player={player}
              class={classes(
                !isIdle(plan) && "bb-busy",
                outlook.stays_down && player.hp > 0 && "bb-stuck",
              )}
              carries={player.id === view.carrier}
              pressed={member === selected}
              said={orderText(order, view.players)}
              choose={() => (receives ? orders.target(player) : orders.select(player.id))}
            >
              {plan.power ? <Icon name="star" /> : <Pips slots={plan.slots} />}
              <kbd>{index + 1}</kbd>
            </Chip>
          );
        })}
      </div>
      <Vitals player={{ ...selected.player, stats: selected.outlook.stats }} />
      {aim ? <Targets live={live} orders={orders} /> : <ElementChoice orders={orders} />}
      {!aim && <Forecast live={live} orders={orders} />}
      <div class="bb-actions">
        <Actions live={live} orders={orders} />
        <Confirm
          live={live}
          isEmpty={team.every(
            ({ plan, order }) =>
              isIdle(plan) && sameElements(order.elements, live.rules.defaults.orders),
          )}
          confirm={orders.confirm}
        />
      </div>
    </>
  );
}

function ElementChoice({ orders }: { orders: Orders }) {
  const { elements, uses, orders: t } = boufbowlWords();
  const { plan, player } = orders.selected;
  return (
    <fieldset
      class={classes("bb-elements", plan.power && "bb-unused")}
      aria-label={t.elements}
      disabled={!player.hp}
    >
      <div class="bb-slots">
        {plan.slots.map((element, index) => (
          <button
            key={index}
            type="button"
            class={`bb-${element}`}
            aria-label={t.slot(index + 1, elements[element])}
            aria-pressed={index === orders.slot}
            onClick={() => orders.chooseSlot(index)}
          >
            <ElementIcon of={element} />
          </button>
        ))}
      </div>
      {ELEMENTS.map((element, index) => (
        <button
          key={element}
          type="button"
          class={`bb-pick bb-${element}`}
          data-element={element}
          title={`${elements[element]} (${FIRST_ELEMENT_KEY + index})`}
          aria-keyshortcuts={String(FIRST_ELEMENT_KEY + index)}
          onClick={() => orders.fill(element)}
        >
          <ElementIcon of={element} />
          <b>{elements[element]}</b> <span>{uses[element]}</span>
        </button>
      ))}
    </fieldset>
  );
}

function Targets({ live: { view }, orders }: Props) {
  const t = boufbowlWords();
  const { aim, selected } = orders;
  return (
    <div class="bb-targets">
      <p role="status">
        {(aim === "pass" ? t.orders.whoReceives : t.orders.whomToTackle)(selected.player.name)}
      </p>
      <div class="bb-roster">
        {orders.targets(aim).map((player) => (
          <Chip
            key={player.id}
            player={player}
            side={Number(aim === "tackle")}
            carries={player.id === view.carrier}
            choose={() => orders.target(player)}
          >
            <small>
              {player.hp} {t.hp}
            </small>
            <kbd>{keyOf(player, orders)}</kbd>
          </Chip>
        ))}
      </div>
    </div>
  );
}

function Actions({ live, orders }: Props) {
  const t = boufbowlWords().orders;
  const { selected, aim } = orders;
  const { plan, player, order } = selected;
  // An offer that the clock overtakes must not pass to the next turn's player.
  const moment = `${live.view.turn} ${live.view.stage}`;
  const [offeredAt, offerPower] = useState("");
  const toggle = (wanted: Aim) => player.hp > 0 && orders.takeAim(aim === wanted ? null : wanted);
  const actions = [
    {
      key: "T",
      name: "tackle",
      on: aim === "tackle" || order.pursue !== null,
      act: () => toggle("tackle"),
    },
    {
      key: "P",
      name: "pass",
      on: aim === "pass" || order.pass_to !== null,
      act: () => (order.pass_to === null ? toggle("pass") : orders.change(withPass(plan, null))),
    },
    {
      key: "O",
      name: "power",
      on: plan.power,
      act: () => (plan.power ? orders.change({ ...plan, power: false }) : offerPower(moment)),
    },
    { key: "X", name: "stay", on: undefined, act: () => orders.change(cleared(plan)) },
  ] as const;
  useKeys((pressed) => actions.find(({ key }) => key === pressed)?.act());
  return (
    <>
      {actions.map(({ key, name, on, act }) => (
        <button
          key={key}
          type="button"
          class="bb-action"
          data-action={name}
          title={`${t.actions[name]} (${key})`}
          aria-keyshortcuts={key}
          aria-pressed={on}
          disabled={!player.hp}
          onClick={act}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={ACTION_ICONS[name]} />
          </svg>
          {t.actions[name]}
        </button>
      ))}
      {offeredAt === moment && (
        <PowerOffer live={live} orders={orders} close={() => offerPower("")} />
      )}
    </>
  );
}

const ACTION_ICONS = {
  tackle: "M2 12h11M9 7l5 5-5 5m9-13v5m0 6v5m2-8h2",
  pass: "M3 19Q9-2 20 14m-6-1 6 1 1-6",
  power: "M13 2 5 14h6l-1 8 9-13h-6z",
  stay: "M7 7h10v10H7z",
};

/** Says what the power does, and what it costs, before it is given. */
function PowerOffer({ live: { rules }, orders, close }: Props & { close(): void }) {
  const t = boufbowlWords();
  const { player, plan } = orders.selected;
  const rivals = orders.team.filter((member) => member.plan.power);
  const cancelled = rivals.length >= rules.team.powers_per_turn ? rivals[0] : undefined;
  const who = { name: player.name, rule: "C04" };
  const bar =
    (!player.charges && t.refusals.NO_CHARGE_LEFT(who)) ||
    (conditionOf(player) && t.refusals.CASTER_UNAVAILABLE(who)) ||
    (!rules.team.powers_per_turn && t.refusals.TOO_MANY_POWERS({ ...who, rule: "C03", max: 0 }));
  const masks = rules.powers[player.class_name]?.masks
    ? MASKS.filter((mask) => mask !== player.mask)
    : [null];

  function cast(mask: Mask | null) {
    orders.change(withPower(plan, mask));
    close();
  }

  return (
    <Dialog title={`${t.power.name} · ${t.classes[player.class_name]}`} close={close}>
      <p>
        <strong>{powerText(player.class_name, rules)}</strong>
      </p>
      <p class={bar ? "loss" : "soft"}>{bar || t.orders.powerCosts(player.name, player.charges)}</p>
      {!bar && cancelled && <p class="notice">{t.orders.cancels(cancelled.player.name)}</p>}
      {!bar &&
        masks.map((mask) => (
          <button
            key={mask}
            type="button"
            class={mask ? "button bb-mask" : "button primary"}
            onClick={() => cast(mask)}
          >
            {mask ? t.masks[mask] : t.orders.cast}
            {mask && (
              <Stats
                of={mask === "classic" ? rules.classes[player.class_name].stats : rules.masks[mask]}
              />
            )}
          </button>
        ))}
    </Dialog>
  );
}
