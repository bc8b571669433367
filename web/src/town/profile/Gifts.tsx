import { answer, api } from "../../api/http";
import { formatDay, formatNumber } from "../../i18n/format";
import { DialogButton } from "../../ui/forms";
import { PagedList } from "../../ui/PagedList";
import { PersonLink } from "../PersonLink";
import { ItemArt } from "../shop/ItemArt";
import type { Profile } from "../types";
import { itemName, townWords } from "../words";

export function Gifts({ accountId, counts }: { accountId: string; counts: Profile["gifts"] }) {
  const t = townWords().profile;

  async function load(page_token?: string) {
    const params = { path: { account_id: accountId }, query: { page_token } };
    const page = await answer(api.GET("/v1/accounts/{account_id}/gifts", { params }));
    return { items: page.gifts, next: page.next_page_token };
  }

  return (
    <section class="sheet stack">
      <div class="row apart">
        <h2>{t.gifts}</h2>
        {counts.length > 0 && (
          <DialogButton label={t.whoGave} quiet>
            {() => (
              <PagedList load={load} empty={t.noGifts}>
                {({ item, giver, at }) => (
                  <li key={at}>
                    <PersonLink person={giver} note={`${itemName(item)} · ${formatDay(at)}`} />
                    <ItemArt item={item} />
                  </li>
                )}
              </PagedList>
            )}
          </DialogButton>
        )}
      </div>
      {counts.length === 0 && <p class="soft">{t.noGifts}</p>}
      <ul class="gifts bare-list">
        {counts.map(({ item, count }) => (
          <li key={item} class="small">
            <ItemArt item={item} />
            {itemName(item)} × {formatNumber(count)}
          </li>
        ))}
      </ul>
    </section>
  );
}
