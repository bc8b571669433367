import { words } from "../../../../i18n/words";
import { classes } from "../../../../lib/classes";
import { Icon } from "../../../../ui/Icon";
import { TextBox } from "../../../../ui/TextBox";
import { HeroTag } from "../../map/NationMark";
import { place, spell } from "../../names";
import type { Champion, Order, View } from "../../types";
import type { Live } from "../useCampaign";
import { campaignWords } from "../words";
import { orderText } from "./choices";
import { isBlank, isTouched, listed, nextIdle, shown } from "./draft";
import { HeroCard } from "./HeroCard";
import { PasteMail } from "./PasteMail";
import { faultText, MAX_TEXT } from "./reading";
import type { Orders } from "./useOrders";

interface Props {
  view: View;
  orders: Orders;
}

export function OrdersPanel({ live, orders }: { live: Live; orders: Orders }) {
  const t = campaignWords().orders;
  const { view } = live;
  const { hero, draft, late } = orders;
  const example = view.heroes.find(({ name }) => view.at_command.includes(name));
  return (
    <>
      {late && (
        <div class="notice problem small" role="alert">
          <p class="typed">{t.late(late.turn, late.text.slice(0, 400) || late.clear.join(", "))}</p>
          <button type="button" class="button" onClick={orders.discard}>
            {words().states.close}
          </button>
        </div>
      )}
      <fieldset class="el-strip" aria-label={t.heroes}>
        {view.heroes.map((each) => (
          <Chip key={each.name} view={view} orders={orders} hero={each} />
        ))}
      </fieldset>
      {hero && <HeroCard view={view} orders={orders} hero={hero} />}
      {example && (
        <>
          <SendBar view={view} orders={orders} />
          <TextBox
            label={t.typed}
            value={draft.text}
            change={orders.type}
            max={MAX_TEXT}
            rows={4}
            required={false}
            notation={t.example(
              spell({ hero: example.name, verb: "move", territory: example.moves[0] }),
            )}
          />
          <div class="row apart el-small-buttons">
            <PasteMail live={live} give={orders.give} />
            {!isBlank(draft) && (
              <button type="button" class="button quiet" onClick={orders.discard}>
                {t.discard}
              </button>
            )}
          </div>
          <details class="small">
            <summary>{t.how}</summary>
            <p class="typed">{t.grammar(example.name)}</p>
          </details>
        </>
      )}
    </>
  );
}

function brief({ verb, territory, target }: Order): string {
  const where = target ?? place(territory ?? 0);
  if (verb === "rest") return campaignWords().orders.verbs.rest("");
  return verb === "move" ? `→ ${where}` : `× ${where}`;
}

function Chip({ view, orders, hero }: Props & { hero: Champion }) {
  const t = campaignWords().orders;
  const { name } = hero;
  const intent = shown(view, orders.draft, name);
  const state = isTouched(orders.draft, name) ? "unsent" : intent.action ? "stored" : "none";
  const isChosen = orders.hero === hero;
  const mayBuy = hero.can_buy && !intent.purchase && view.at_command.includes(name);
  const told = [...listed(intent).map(orderText), t.states[state], mayBuy && t.mayBuy];
  return (
    <button
      type="button"
      class={classes("el-chip", view.at_command.includes(name) && "el-own")}
      data-hero={name}
      data-state={state}
      aria-pressed={isChosen}
      onClick={() => orders.choose(isChosen ? undefined : name)}
    >
      <HeroTag hero={name} />
      <span class="unseen">{` ${told.filter(Boolean).join(", ")}`}</span>
      <span aria-hidden="true">
        {intent.action ? brief(intent.action) : "…"}
        {state === "stored" && <Icon name="check" />}
      </span>
      {intent.purchase && <i aria-hidden="true">L{intent.purchase.level}</i>}
      {mayBuy && (
        <i class="el-may-buy" title={t.mayBuy} aria-hidden="true">
          ↑
        </i>
      )}
    </button>
  );
}

function SendBar({ view, orders }: Props) {
  const t = campaignWords().orders;
  const { draft, busy, error, hero, commands } = orders;
  const isUnsent = !isBlank(draft);
  const isWhole = !nextIdle(view, draft, view.seat);
  const calm =
    commands && hero ? t.tapFor(hero.name) : isWhole && view.seat !== null ? t.allStored : t.pick;
  return (
    <div class="el-send" data-unsent={isUnsent}>
      {Boolean(error) && (
        <p class="notice problem small typed" role="alert">
          {faultText(error)}
        </p>
      )}
      <p class="small" role="status">
        {isUnsent ? <strong>{busy ? t.sending : t.unsent(draft.orders.length)}</strong> : calm}
      </p>
      {isUnsent && (
        <button
          type="button"
          class={classes("button", isWhole && "primary")}
          aria-disabled={busy}
          onClick={orders.send}
        >
          <Icon name="send" />
          {t.send}
        </button>
      )}
    </div>
  );
}
