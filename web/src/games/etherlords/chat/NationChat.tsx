import { Channel } from "../../../town/chat/Channel";
import type { View } from "../types";
import { etherlordsWords } from "../words";
import { chatWords } from "./words";
import "../../../town/town.css";
import "./chat.css";

/** The viewer's nation's own talk. It is `--el-chat-height` high, 24rem unless set. */
export function NationChat({ matchId, view }: { matchId: string; view: View }) {
  const t = chatWords();
  const { nation } = view;
  if (!nation) return null;
  return (
    <div class="el-chat">
      <p class="small soft">
        {t.readers(etherlordsWords().nations[nation])} {view.stage === "gathering" && t.newcomers}
      </p>
      <Channel key={`${matchId} ${nation}`} channel={matchId} empty={t.empty} />
    </div>
  );
}
