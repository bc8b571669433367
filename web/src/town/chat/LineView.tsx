import { me } from "../../account/player";
import { useShared } from "../../api/resource";
import { invitationAddress } from "../../games/addresses";
import { formatWhen } from "../../i18n/format";
import { classes } from "../../lib/classes";
import { ReportButton } from "../../staff/ReportButton";
import { Face, Marks, profileAddress } from "../PersonLink";
import { ItemArt } from "../shop/ItemArt";
import type { Line } from "../types";
import { nameOf, townWords } from "../words";
import { wordLine } from "./wording";

export function LineView({ line }: { line: Line }) {
  const t = townWords().chat;
  const { author, kind } = line;
  const reader = useShared(me).data;
  const isMine = author?.account_id === reader?.account_id;
  const [game = "", place = ""] = line.about.split("/");
  return (
    <div class={classes("line", `line-${kind}`, isMine && "mine")}>
      {author && <Face person={author} />}
      <div>
        <div class="line-head small">
          {author?.name ? (
            <a href={profileAddress(author)}>{author.name}</a>
          ) : (
            <strong>{author ? nameOf(author) : t.announcement}</strong>
          )}
          {author && <Marks person={author} />}
          <span class="soft">{formatWhen(line.at)}</span>
          {kind === "text" && reader && !isMine && author?.name && (
            <ReportButton kind="line" id={line.line_id} />
          )}
        </div>
        <p class="typed">{wordLine(line)}</p>
        {kind === "invitation" && (
          <a class="button gold" href={invitationAddress(game, place)}>
            {t.toTable}
          </a>
        )}
      </div>
      {["gift", "firework", "joke"].includes(kind) && <ItemArt item={line.about} />}
    </div>
  );
}
