import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import { PagedList } from "../../ui/PagedList";
import { Await } from "../../ui/states";
import { TownFrame } from "../TownFrame";
import { townWords } from "../words";
import { BookEntry } from "./BookEntry";
import { Hearth } from "./Hearth";

async function load(page_token?: string) {
  const page = await answer(api.GET("/v1/marriages", { params: { query: { page_token } } }));
  return { items: page.marriages, next: page.next_page_token };
}

export default function TemplePage() {
  const t = townWords().temple;
  const hearth = useResource("hearth", () => answer(api.GET("/v1/me/marriage")), {
    news: ["marriage"],
  });
  return (
    <TownFrame title={t.title}>
      <section class="sheet stack">
        <h2>{t.yours}</h2>
        <Await of={hearth}>{(mine) => <Hearth mine={mine} refresh={hearth.refresh} />}</Await>
      </section>
      <section class="sheet stack">
        <h2>{t.book}</h2>
        <PagedList key={hearth.data?.marriage?.marriage_id} load={load} empty={t.empty}>
          {(marriage) => <BookEntry key={marriage.marriage_id} written={marriage} />}
        </PagedList>
      </section>
    </TownFrame>
  );
}
