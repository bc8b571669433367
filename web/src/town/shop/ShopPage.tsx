import { wallet } from "../../account/player";
import { useShared } from "../../api/resource";
import { words } from "../../i18n/words";
import { Money } from "../../ui/Money";
import { Await } from "../../ui/states";
import { TownFrame } from "../TownFrame";
import { townWords } from "../words";
import { useCatalogue } from "./buying";
import { SHELVES, Shelf } from "./Shelf";

export default function ShopPage() {
  const t = townWords().shop;
  const catalogue = useCatalogue();
  const balances = useShared(wallet).data?.balances;
  return (
    <TownFrame title={t.title} wide>
      {balances && (
        <p class="row centred">
          <a href="/wallet">{words().wallet.title}</a>
          <Money amount={balances.silver} />
          <Money amount={balances.gold} currency="gold" />
        </p>
      )}
      <Await of={catalogue}>
        {(offered) =>
          (Object.keys(SHELVES) as (keyof typeof SHELVES)[]).map((shelf) => (
            <section key={shelf} class="stack">
              <h2>{t.shelves[shelf]}</h2>
              <Shelf kinds={SHELVES[shelf]} catalogue={offered} refresh={catalogue.refresh} />
            </section>
          ))
        }
      </Await>
    </TownFrame>
  );
}
