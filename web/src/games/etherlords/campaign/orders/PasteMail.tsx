import { useState } from "preact/hooks";
import { DialogButton } from "../../../../ui/forms";
import { TextBox } from "../../../../ui/TextBox";
import type { Order } from "../../types";
import type { Live } from "../useCampaign";
import { campaignWords } from "../words";
import { recognised } from "./draft";
import { faultText, MAX_TEXT, useReading } from "./reading";

interface Props {
  live: Live;
  give(...orders: Order[]): void;
}

export function PasteMail({ live, give }: Props) {
  return (
    <DialogButton label={campaignWords().mail.title}>
      {(close) => (
        <Mail
          live={live}
          give={(...orders) => {
            give(...orders);
            close();
          }}
        />
      )}
    </DialogButton>
  );
}

function Mail({ live, give }: Props) {
  const t = campaignWords().mail;
  const [text, setText] = useState("");
  const { data, error } = useReading(live.matchId, text, true);
  const orders = recognised(live.view, data?.orders ?? []);
  return (
    <>
      <p class="small soft">{t.lead}</p>
      <TextBox label={t.text} value={text} change={setText} max={MAX_TEXT} rows={4} />
      {Boolean(error) && (
        <p class="notice problem typed" role="alert">
          {faultText(error)}
        </p>
      )}
      <div class="stack small" role="status">
        {data && (
          <>
            <h3>{orders.length > 0 ? t.read : t.nothing}</h3>
            <ul class="bare-list el-read">
              {data.orders.map(({ line, order }) => (
                <li key={order}>
                  <span class="soft">{t.line(line)}</span> <strong>{order}</strong>
                </li>
              ))}
            </ul>
            {data.skipped.length > 0 && <h3>{t.skipped}</h3>}
            <ul class="bare-list el-skipped">
              {data.skipped.map(({ line, text, quoted }) => (
                <li key={line} class="typed">
                  <span class="soft">{t.line(line)}</span> {text}{" "}
                  {quoted && <span class="tag">{t.quoted}</span>}
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      <button
        type="button"
        class="button primary"
        disabled={orders.length === 0}
        onClick={() => give(...orders)}
      >
        {t.take}
      </button>
    </>
  );
}
