import { useState } from "preact/hooks";
import { DialogButton, Form } from "../ui/forms";
import { TextBox } from "../ui/TextBox";
import { SanctionCard } from "./SanctionCard";
import { MAX_APPEAL, type Sanction } from "./types";
import { conductWords } from "./words";

interface Props {
  sanctions: Sanction[];
  appeal(sanctionId: string, text: string): Promise<unknown>;
}

/** A player's sanctions, and his bots', each with its one appeal. */
export function OwnSanctions({ sanctions, appeal }: Props) {
  const t = conductWords().appeal;
  return (
    <ul class="lines bare-list">
      {sanctions.map((sanction) => (
        <SanctionCard
          key={sanction.sanction_id}
          sanction={sanction}
          who={sanction.person?.automated && <strong>{t.ofBot(sanction.person.name)}</strong>}
        >
          {sanction.in_force && !sanction.appeal && (
            <div>
              <DialogButton label={t.open}>
                {() => <AppealForm send={(text) => appeal(sanction.sanction_id, text)} />}
              </DialogButton>
            </div>
          )}
        </SanctionCard>
      ))}
    </ul>
  );
}

function AppealForm({ send }: { send(text: string): Promise<unknown> }) {
  const t = conductWords().appeal;
  const [text, setText] = useState("");
  return (
    <Form submit={t.submit} act={() => send(text)}>
      <p>{t.once}</p>
      <TextBox label={t.text} value={text} change={setText} max={MAX_APPEAL} rows={5} />
    </Form>
  );
}
