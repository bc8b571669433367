import { useState } from "preact/hooks";
import { me } from "../account/player";
import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import { MAX_REASON, type ReportKind } from "../conduct/types";
import { conductWords } from "../conduct/words";
import { words } from "../i18n/words";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Await } from "../ui/states";
import { TextBox } from "../ui/TextBox";
import "../conduct/conduct.css";

interface Props {
  kind: ReportKind;
  /** Of the line, letter, marriage, account or match. */
  id: string | number;
}

/** Beside a chat line it is a small flag, and elsewhere it has its word too. */
export function ReportButton({ kind, id }: Props) {
  const t = conductWords().report;
  const [stage, setStage] = useState<"closed" | "writing" | "sent">("closed");
  const close = () => setStage("closed");
  const small = kind === "line";
  return (
    <>
      <button
        type="button"
        class={small ? "flag" : "button quiet"}
        aria-label={small ? t.titles.line : undefined}
        title={t.titles[kind]}
        onClick={() => setStage("writing")}
      >
        <Icon name="flag" />
        {!small && t.button}
      </button>
      {stage !== "closed" && (
        <Dialog title={t.titles[kind]} close={close}>
          {stage === "writing" ? (
            <ReportForm kind={kind} id={String(id)} sent={() => setStage("sent")} />
          ) : (
            <>
              <p role="status">{t.thanks}</p>
              <button type="button" class="button" onClick={close} ref={(ok) => ok?.focus()}>
                {words().states.close}
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function ReportForm({ kind, id, sent }: { kind: ReportKind; id: string; sent(): void }) {
  const t = conductWords().report;
  const [comment, setComment] = useState("");
  const [accused, setAccused] = useState("");
  const needsComment = kind === "player" || kind === "deal";
  const body = { kind, subject_id: id, comment, accused_id: accused };
  return (
    <Form submit={t.submit} act={() => answer(api.POST("/v1/reports", { body })).then(sent)}>
      <p>{t.shared[kind]}</p>
      {kind === "deal" && <Seats matchId={id} choose={setAccused} />}
      <TextBox
        label={needsComment ? t.comment : t.optionalComment}
        required={needsComment}
        value={comment}
        change={setComment}
        max={MAX_REASON}
      />
    </Form>
  );
}

function Seats({ matchId, choose }: { matchId: string; choose(accountId: string): void }) {
  const summary = useResource(matchId, () =>
    answer(api.GET("/v1/matches/{match_id}/summary", { params: { path: { match_id: matchId } } })),
  );
  const own = me.state.value.data?.account_id;
  return (
    <Await of={summary}>
      {({ seats }) => (
        <div role="radiogroup" aria-label={conductWords().report.whom}>
          <strong>{conductWords().report.whom}</strong>
          {seats
            .filter((seat) => seat.account_id && seat.account_id !== own)
            .map(({ account_id, name }) => (
              <label key={account_id} class="tick">
                <input type="radio" name="accused" required onChange={() => choose(account_id)} />
                {name}
              </label>
            ))}
        </div>
      )}
    </Await>
  );
}
