import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { SanctionCard } from "../conduct/SanctionCard";
import { PersonLink } from "../town/PersonLink";
import { PagedList } from "../ui/PagedList";
import { Console } from "./Console";
import { recordAddress } from "./desks";
import { EndEarly } from "./EndEarly";
import { staffWords } from "./words";

async function load(page_token: string | undefined) {
  const page = await answer(api.GET("/v1/staff/prisoners", { params: { query: { page_token } } }));
  return { items: page.terms, next: page.next_page_token };
}

export default function JailPage() {
  const t = staffWords();
  const [releases, setReleases] = useState(0);
  return (
    <Console title={t.desks.jail}>
      <section class="sheet stack">
        <PagedList key={releases} load={load} empty={t.emptyJail}>
          {(term) => (
            <SanctionCard
              key={term.sanction_id}
              sanction={term}
              who={<PersonLink person={term.person} href={recordAddress(term.person)} />}
            >
              <EndEarly sanction={term} ended={() => setReleases(releases + 1)} />
            </SanctionCard>
          )}
        </PagedList>
      </section>
    </Console>
  );
}
