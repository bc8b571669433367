import { answer, api } from "../api/http";
import type { Schemas } from "../api/types";
import { useAction } from "../api/useAction";
import { formatDay, formatMoment } from "../i18n/format";
import { Problem } from "../ui/states";
import { Setting } from "./Setting";
import { accountWords } from "./words";

interface Props {
  sessions: Schemas["OpenSession"][];
  changed(): Promise<void>;
}

export function Sessions({ sessions, changed }: Props) {
  const t = accountWords().sessions;
  const { busy, error, run } = useAction();
  const end = (session_id: string) =>
    answer(api.DELETE("/v1/me/sessions/{session_id}", { params: { path: { session_id } } }));
  return (
    <section class="sheet stack sessions">
      <h2>{t.title}</h2>
      <Problem error={error} />
      <ul class="lines bare-list">
        {sessions.map(({ session_id, device, started_at, used_at, current }) => (
          <Setting
            key={session_id}
            name={device || t.unnamed}
            note={t.times(formatMoment(started_at), formatDay(used_at))}
          >
            {current ? (
              <span class="tag good">{t.current}</span>
            ) : (
              <button
                type="button"
                class="button"
                aria-disabled={busy}
                onClick={() => run(() => end(session_id).then(changed))}
              >
                {t.end}
              </button>
            )}
          </Setting>
        ))}
      </ul>
    </section>
  );
}
