import { answer, api } from "../api/http";
import { Await } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { OwnSanctions } from "./OwnSanctions";
import { useOwnSanctions } from "./own";
import { conductWords } from "./words";

export default function SanctionsPage() {
  const t = conductWords().sanction;
  useTitle(t.title);
  const own = useOwnSanctions();

  async function appeal(sanction_id: string, text: string) {
    const params = { path: { sanction_id } };
    await answer(api.POST("/v1/me/sanctions/{sanction_id}/appeal", { params, body: { text } }));
    await own.refresh();
  }

  return (
    <div class="page medium">
      <h1 class="sign">{t.title}</h1>
      <div class="sheet">
        <Await of={own}>
          {({ sanctions }) =>
            sanctions.length > 0 ? (
              <OwnSanctions sanctions={sanctions} appeal={appeal} />
            ) : (
              <p class="empty">{t.none}</p>
            )
          }
        </Await>
      </div>
    </div>
  );
}
