import { useMemo } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import type { PageProps } from "../../../shell/routes";
import { Await } from "../../../ui/states";
import { Frame } from "../Frame";
import { recallGuest } from "../guests";
import type { View } from "../types";
import { ardoiseWords } from "../words";
import { Reports } from "./Reports";

export default function ReportsPage({ id }: PageProps) {
  const t = ardoiseWords();
  useMemo(() => recallGuest(id), [id]);
  const path = { match_id: id };
  const match = useResource(id, () =>
    answer(api.GET("/v1/matches/{match_id}", { params: { path } })),
  );
  const load = (round: number) =>
    answer(
      api.GET("/v1/ardoise/matches/{match_id}/combat", { params: { path, query: { round } } }),
    );
  return (
    <Frame title={t.combat.all}>
      <Await of={match}>
        {({ view }) => {
          const fought = (view as View).you?.bouts.filter((bout) => !bout.missed) ?? [];
          if (fought.length === 0) return <p class="empty">{t.refusals.COMBAT_NOT_FOUND}</p>;
          return <Reports rounds={fought.map((bout) => bout.round)} load={load} />;
        }}
      </Await>
    </Frame>
  );
}
