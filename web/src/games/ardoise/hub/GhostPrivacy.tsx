import { answer, api } from "../../../api/http";
import { useAction } from "../../../api/useAction";
import { Choices } from "../../../ui/Choices";
import { Problem } from "../../../ui/states";
import type { Career } from "../types";
import { ardoiseWords } from "../words";

type Privacy = Career["ghost_privacy"];

/** It stands beside the modes, so that a player has seen it before his first army is recorded. */
export function GhostPrivacy({ chosen, changed }: { chosen: Privacy; changed(): unknown }) {
  const t = ardoiseWords().ghosts;
  const { error, run } = useAction();
  const choose = (ghost_privacy: Privacy) =>
    run(() => answer(api.PUT("/v1/ardoise/career", { body: { ghost_privacy } })).then(changed));
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <Choices
        label={t.title}
        choices={["named", "anonymous", "withheld"] as const}
        chosen={chosen}
        name={(each) => t.privacy[each]}
        choose={choose}
      />
      <p class="small soft" role="status">
        {t.explained[chosen]}
      </p>
      <Problem error={error} />
    </section>
  );
}
