import { useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { navigate } from "../../../lib/router";
import { Field } from "../../../ui/Field";
import { Form } from "../../../ui/forms";
import { ardoiseWords } from "../words";

export const findLounge = (code: string) =>
  answer(api.GET("/v1/ardoise/lounges/{code}", { params: { path: { code } } }));

export function CodeForm() {
  const t = ardoiseWords().lounge;
  const [code, setCode] = useState("");
  const find = async () => {
    const typed = code.replace(/[^\p{L}\d]/gu, "") || "-";
    navigate(`/join/${(await findLounge(typed)).code}`);
  };
  return (
    <Form submit={t.find} act={find}>
      <Field
        label={t.code}
        name="code"
        value={code}
        required
        maxLength={12}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
    </Form>
  );
}
