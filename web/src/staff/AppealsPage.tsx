import { answer, api } from "../api/http";
import { SanctionCard } from "../conduct/SanctionCard";
import type { Sanction } from "../conduct/types";
import { PersonLink } from "../town/PersonLink";
import { Console } from "./Console";
import { recordAddress } from "./desks";
import { Queue } from "./Queue";
import { ReasonButton } from "./ReasonButton";
import { staffWords } from "./words";

export default function AppealsPage() {
  const t = staffWords();
  return (
    <Console title={t.desks.appeals}>
      <Queue
        load={async (query) => {
          const page = await answer(api.GET("/v1/staff/appeals", { params: { query } }));
          return { items: page.sanctions, next: page.next_page_token };
        }}
        empty={t.appeals.none}
      >
        {(sanction, decided) => (
          <Appeal key={sanction.sanction_id} sanction={sanction} decided={decided} />
        )}
      </Queue>
    </Console>
  );
}

function Appeal({ sanction, decided }: { sanction: Sanction; decided(): void }) {
  const t = staffWords().appeals;
  const { person, sanction_id } = sanction;
  const reply = (granted: boolean) => (text: string, id: string) =>
    answer(
      api.POST("/v1/staff/appeals/{sanction_id}/answer", {
        params: { path: { sanction_id } },
        body: { id, granted, answer: text },
      }),
    ).then(decided);
  return (
    <SanctionCard
      sanction={sanction}
      who={<PersonLink person={person} href={recordAddress(person)} />}
    >
      {!sanction.appeal?.answered_at && (
        <div class="row">
          <ReasonButton label={t.grant} asks={t.answer} send={reply(true)} />
          <ReasonButton label={t.reject} asks={t.answer} send={reply(false)} />
        </div>
      )}
    </SanctionCard>
  );
}
