import { useState } from "preact/hooks";
import { me } from "../../account/player";
import { useShared } from "../../api/resource";
import type { Currency } from "../../api/types";
import { CardBack } from "../../games/filya/cards/CardBack";
import { shoutText } from "../../games/filya/shouts/words";
import { formatDuration, formatMoment } from "../../i18n/format";
import { Act } from "../../ui/Act";
import { Avatar } from "../../ui/Avatar";
import { Dialog } from "../../ui/Dialog";
import { Money } from "../../ui/Money";
import { ChoosePlayer } from "../ChoosePlayer";
import { town } from "../state";
import type { Item, Person } from "../types";
import { itemName, townWords } from "../words";
import { equip, useBuying } from "./buying";
import { ItemArt } from "./ItemArt";

interface Props {
  item: Item;
  now: number;
  refresh(): Promise<void>;
  target?: Person;
}

export function Ware({ item, now, refresh, target }: Props) {
  const t = townWords().shop;
  const [choosing, setChoosing] = useState(false);
  const [outcome, setOutcome] = useState("");
  const here = useShared(town).data?.place;
  const buy = useBuying(refresh, () => setOutcome(t.pending));
  const { kind, owned } = item;
  const name = itemName(item.item);
  const isSoldHere = !item.place || item.place === here;
  const isSpent = item.per_day ? item.left_today === 0 : kind === "joke" && item.until > now;
  const verb =
    { gift: t.give, joke: t.play, firework: t.light }[kind] ?? (item.until ? t.extend : t.buy);
  const price = (amount: number) => <Money amount={amount} currency={item.currency as Currency} />;

  async function order(options?: Parameters<typeof buy>[1]) {
    setOutcome("");
    await buy(item, options).finally(() => setOutcome(""));
    setOutcome(t.bought(name));
    setChoosing(false);
  }

  async function press() {
    if (!target && (kind === "gift" || kind === "joke")) setChoosing(true);
    else await order({ account_id: target?.account_id });
  }

  return (
    <li class="ware sheet">
      <Picture item={item} />
      <div>
        <h3>
          {name} {item.equipped && <span class="tag good">{t.inUse}</span>}
        </h3>
        <p class="small soft">{describe(item)}</p>
        <Condition item={item} now={now} />
      </div>
      <div class="row">
        {!owned &&
          (isSoldHere && !isSpent ? (
            <Act act={press}>
              {verb} {price(item.price)}
            </Act>
          ) : (
            price(item.price)
          ))}
        {owned && item.remaining > 0 && (
          <Act act={() => equip(kind, item.equipped ? "" : item.item).then(refresh)}>
            {item.equipped ? t.putAway : t.use}
          </Act>
        )}
        {owned && isSoldHere && item.remaining < item.lasts ? (
          <Act act={() => order({ repair: true })}>
            {t.repair} {price(item.repair_price)}
          </Act>
        ) : (
          item.repair_price > 0 && (
            <span class="small soft">
              {t.repair} {price(item.repair_price)}
            </span>
          )
        )}
        <span class="small gain" role="status">
          {outcome}
        </span>
      </div>
      {choosing && (
        <Dialog title={t.forWhom(name)} close={() => setChoosing(false)}>
          <p>{price(item.price)}</p>
          <ChoosePlayer
            label={verb}
            hereOnly={kind === "joke"}
            choose={({ account_id }) => order({ account_id })}
          />
        </Dialog>
      )}
    </li>
  );
}

function Picture({ item }: { item: Item }) {
  const name = useShared(me).data?.name ?? "";
  return (
    <div class="ware-picture">
      {item.kind === "deck" && <CardBack deck={item.item} />}
      {item.kind === "outfit" && <Avatar name={name} outfit={item.item} />}
      {item.kind !== "deck" && item.kind !== "outfit" && <ItemArt item={item.item} />}
    </div>
  );
}

/** Clothes wear by the hour online, which days would misstate. */
const inHours = (ms: number) => formatDuration(ms, { mostHours: Number.POSITIVE_INFINITY });

function describe({ kind, lasts, shouts }: Item): string {
  const t = townWords().shop;
  if (kind === "deck") return t.deck(lasts);
  if (kind === "firework") return t.firework;
  const time = inHours(lasts);
  if (kind === "drink") return `${t.drink(time)} ${shouts.map(shoutText).join(" · ")}`;
  if (kind === "vip" || kind === "speed" || kind === "outfit" || kind === "joke")
    return t[kind](time);
  return "";
}

/** How this item stands for the player now. */
function Condition({ item, now }: { item: Item; now: number }) {
  const t = townWords().shop;
  const { kind, remaining, until } = item;
  if (item.owned) {
    const left = kind === "deck" ? t.dealsLeft(remaining) : t.timeLeft(inHours(remaining));
    return (
      <>
        <progress aria-label={left} value={remaining} max={item.lasts} />
        <p class={remaining ? "small" : "small loss"}>{remaining ? left : t.wornOut}</p>
      </>
    );
  }
  if (kind === "gift" || until <= now) return null;
  if (kind === "joke") return <p class="small">{t.readyIn(formatDuration(until - now))}</p>;
  if (kind === "firework")
    return <p class="small">{t.leftToday(item.left_today, item.per_day, formatMoment(until))}</p>;
  return <p class="small gain">{t.until(formatMoment(until))}</p>;
}
