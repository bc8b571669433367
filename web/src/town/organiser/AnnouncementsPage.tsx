import { useState } from "preact/hooks";
import { answer, api } from "../../api/http";
import { useAction } from "../../api/useAction";
import { useRequestId } from "../../api/useRequestId";
import { Console } from "../../staff/Console";
import { Problem } from "../../ui/states";
import { TextBox } from "../../ui/TextBox";
import { Channel } from "../chat/Channel";
import { townWords } from "../words";

const MAX_TEXT = 500;

export default function AnnouncementsPage() {
  const { announce: t, chat } = townWords();
  const [text, setText] = useState("");
  const { busy, error, run } = useAction();
  const withId = useRequestId();

  function onSubmit(event: Event) {
    event.preventDefault();
    const send = (id: string) =>
      answer(api.POST("/v1/staff/announcements", { body: { id, text } }));
    void run(() => withId(text, send).then(() => setText("")));
  }

  return (
    <Console title={t.title}>
      <form class="sheet stack" onSubmit={onSubmit}>
        <TextBox label={t.text} value={text} change={setText} max={MAX_TEXT} />
        <Problem error={error} />
        <div class="row">
          <button type="submit" class="button primary" aria-disabled={busy}>
            {t.submit}
          </button>
          <span class="small soft">{t.hint}</span>
        </div>
      </form>
      <div class="talk sheet">
        <Channel channel="announcements" empty={chat.empty.announcements} readOnly />
      </div>
    </Console>
  );
}
