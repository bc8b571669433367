import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Schemas } from "../../api/types";
import { formatMoment } from "../../i18n/format";
import { Form } from "../../ui/forms";
import { Await } from "../../ui/states";
import { statusWords } from "./words";

const POLL_MS = 10_000;

/** One service being down must not hide the others' list. */
async function load(services: string[]) {
  const lists = await Promise.allSettled(
    services.map((service) =>
      answer(api.GET("/v1/staff/parked/{service}", { params: { path: { service } } })),
    ),
  );
  return services.map((service, index) => {
    const list = lists[index];
    return { service, parked: list?.status === "fulfilled" ? list.value.parked : null };
  });
}

export function ParkedWork({ services }: { services: string[] }) {
  const t = statusWords().parked;
  const lists = useResource(services.join(), () => load(services), { pollMs: () => POLL_MS });
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <Await of={lists}>
        {(all) =>
          all.every(({ parked }) => parked?.length === 0) ? (
            <p class="soft">{t.none}</p>
          ) : (
            <ul class="lines bare-list">
              {all.map(({ service, parked }) =>
                parked ? (
                  parked.map((work) => (
                    <Work key={service + work.key} {...{ service, work }} done={lists.refresh} />
                  ))
                ) : (
                  <li key={service}>{t.noAnswer(service)}</li>
                ),
              )}
            </ul>
          )
        }
      </Await>
    </section>
  );
}

interface WorkProps {
  service: string;
  work: Schemas["Parked"];
  done(): Promise<void>;
}

function Work({ service, work: { kind, key, error, parked_at }, done }: WorkProps) {
  const t = statusWords().parked;
  const retry = () =>
    api.POST("/v1/staff/parked/{service}/retries", {
      params: { path: { service } },
      body: { kind, key },
    });
  return (
    <li class="parked">
      <div>
        <p>
          <strong>{t.kinds[kind as keyof typeof t.kinds] ?? kind}</strong> <code>{key}</code>
        </p>
        <p class="small soft">
          {service} · {error} · {formatMoment(parked_at)}
        </p>
      </div>
      <Form submit={t.retry} act={() => answer(retry()).then(done)}>
        {null}
      </Form>
    </li>
  );
}
