import { Level } from "../account/Level";
import { gameName, stallOf, stalls } from "../games/registry";
import { words } from "../i18n/words";
import { address, navigate } from "../lib/router";
import { useStore } from "../lib/store";
import { Choices } from "../ui/Choices";
import { useTitle } from "../ui/useTitle";
import { PastMatches } from "./PastMatches";

export default function HistoryPage() {
  const t = words().history;
  const asked = new URLSearchParams(useStore(address).split("?")[1]).get("game");
  const game = stallOf(asked ?? "")?.game ?? "";
  useTitle(t.title);
  const empty = (
    <>
      <p>{t.empty}</p>
      <a class="button primary" href={`/${game}`}>
        {t.first}
      </a>
    </>
  );
  return (
    <div class="page medium">
      <h1 class="sign">{t.title}</h1>
      <div class="sheet">
        <Level />
      </div>
      <div class="sheet stack history-of-all">
        <Choices
          label={words().home.games}
          choices={["", ...stalls.map((stall) => stall.game)]}
          chosen={game}
          name={(choice) => (choice ? gameName(choice) : t.all)}
          choose={(choice) => navigate(`/history${choice && `?game=${choice}`}`, { replace: true })}
        />
        <PastMatches game={game} empty={empty} />
      </div>
    </div>
  );
}
