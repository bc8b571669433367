import { useState } from "preact/hooks";
import { answer, api, token } from "../../api/http";
import { useAction } from "../../api/useAction";
import { useRequestId } from "../../api/useRequestId";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/states";
import type { Line } from "../types";
import { townWords } from "../words";

/** What is typed outlives its box, which an arrival or another tab takes away. */
const drafts = new Map<string, string>();
token.subscribe(() => drafts.clear());

export function Speak({ channel, said }: { channel: string; said(line: Line): void }) {
  const t = townWords().chat;
  const [text, setText] = useState(drafts.get(channel) ?? "");
  const { error, run } = useAction();
  const withId = useRequestId();

  function type(typed: string) {
    drafts.set(channel, typed);
    setText(typed);
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    const params = { path: { channel } };
    void run(async () => {
      const say = (id: string) =>
        answer(api.POST("/v1/chats/{channel}/lines", { params, body: { id, text } }));
      said(await withId(text, say));
      // He may have begun the next line already.
      const typed = drafts.get(channel) ?? "";
      if (typed.startsWith(text)) type(typed.slice(text.length));
    });
  }

  return (
    <form class="speak" onSubmit={onSubmit}>
      <Problem error={error} />
      <input
        class="input"
        aria-label={t.message}
        placeholder={t.message}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <button type="submit" class="button square primary" aria-label={t.send}>
        <Icon name="send" />
      </button>
    </form>
  );
}
