import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import { Await } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { OwnSanctions } from "./OwnSanctions";
import { conductWords } from "./words";

interface Props {
  name: string;
  password: string;
  back(): void;
}

/** A banned player has no session, so his name and password go with each request. */
export function Banned({ name, password, back }: Props) {
  const t = conductWords().banned;
  useTitle(t.title);
  const own = useResource(name, () => answer(api.POST("/v1/ban", { body: { name, password } })));
  const appeal = (sanction_id: string, text: string) =>
    answer(api.POST("/v1/ban/appeal", { body: { name, password, sanction_id, text } })).then(
      own.refresh,
    );
  return (
    <div class="page narrow">
      <div class="sheet awning stack">
        <h1>{t.title}</h1>
        <p class="soft">{t.lead}</p>
        <Await of={own}>
          {({ sanctions }) => (
            <OwnSanctions sanctions={sanctions.filter((one) => one.in_force)} appeal={appeal} />
          )}
        </Await>
        <button type="button" class="button quiet" onClick={back}>
          {t.back}
        </button>
      </div>
    </div>
  );
}
