import { useState } from "preact/hooks";
import { answer, api } from "../api/http";
import { useAction } from "../api/useAction";
import { wordRefusal } from "../i18n/refusals";
import { Field } from "../ui/Field";
import type { Person } from "./types";
import { townWords } from "./words";

interface Props {
  submit: string;
  /** A refusal that it throws is shown under the name. */
  found(person: Person): unknown;
}

export const findPlayer = (name: string) =>
  answer(api.GET("/v1/accounts", { params: { query: { name } } }));

export function FindPlayer({ submit, found }: Props) {
  const [name, setName] = useState("");
  const { busy, error, run } = useAction();

  function onSubmit(event: Event) {
    event.preventDefault();
    void run(async () => {
      await found(await findPlayer(name));
      setName("");
    });
  }

  return (
    <form class="find-player" onSubmit={onSubmit}>
      <Field
        label={townWords().playerName}
        required
        autocomplete="off"
        value={name}
        problem={error ? wordRefusal(error) : undefined}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button" aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}
