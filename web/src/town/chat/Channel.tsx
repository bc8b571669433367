import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { answer, api } from "../../api/http";
import { Act } from "../../ui/Act";
import { Await } from "../../ui/states";
import { unread } from "../state";
import { townWords } from "../words";
import { LineView } from "./LineView";
import { Speak } from "./Speak";
import { useLines } from "./useLines";
import "./chat.css";

/** In a busy place, one mark stands for all the lines of this long. */
const MARK_MS = 1500;
const NEAR_END_PX = 60;

interface Props {
  channel: string;
  empty: string;
  readOnly?: boolean;
}

export function Channel({ channel, empty, readOnly }: Props) {
  const t = townWords().chat;
  const history = useLines(channel);
  const lines = history.data?.lines ?? [];
  const newest = lines.at(-1)?.line_id ?? 0;
  useMarking(channel, readOnly ? 0 : newest);

  const log = useRef<HTMLDivElement>(null);
  const fromEnd = useRef(0);
  const keepDistance = () => {
    const box = log.current;
    if (box) box.scrollTop = box.scrollHeight - box.clientHeight - fromEnd.current;
  };
  useLayoutEffect(keepDistance, [lines[0]?.line_id]);
  useLayoutEffect(() => {
    if (fromEnd.current > NEAR_END_PX) return;
    fromEnd.current = 0;
    keepDistance();
  }, [newest]);

  return (
    <>
      <div
        ref={log}
        class="log"
        role="log"
        aria-label={t.log}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          fromEnd.current = box.scrollHeight - box.clientHeight - box.scrollTop;
        }}
      >
        <Await of={history}>
          {({ earlier }) => (
            <>
              {earlier && (
                <Act look="quiet" act={history.loadEarlier}>
                  {t.earlier}
                </Act>
              )}
              {lines.length === 0 && <p class="empty">{empty}</p>}
              {lines.map((line) => (
                <LineView key={line.line_id} line={line} />
              ))}
            </>
          )}
        </Await>
      </div>
      {!readOnly && (
        <Speak
          channel={channel}
          said={(line) => {
            fromEnd.current = 0;
            history.add(line);
          }}
        />
      )}
    </>
  );
}

/** Tells the server how far the player has read, while he can see the page. */
function useMarking(channel: string, newest: number): void {
  const seen = useRef({ newest, marked: 0 });
  seen.current.newest = newest;

  async function mark() {
    const { newest: line_id, marked } = seen.current;
    if (line_id <= marked || document.hidden) return;
    seen.current.marked = line_id;
    const request = { params: { path: { channel } }, body: { line_id } };
    try {
      await unread.update(() => answer(api.PUT("/v1/chats/{channel}/mark", request)));
    } catch {
      seen.current.marked = marked;
    }
  }

  useEffect(() => {
    void mark();
    const timer = setInterval(mark, MARK_MS);
    return () => {
      clearInterval(timer);
      void mark();
    };
  }, [newest > 0]);
}
