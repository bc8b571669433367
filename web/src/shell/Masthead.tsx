import { wallet } from "../account/player";
import { Bell } from "../agenda/Bell";
import { token } from "../api/http";
import { useShared } from "../api/resource";
import { words } from "../i18n/words";
import { useStore } from "../lib/store";
import { Icon } from "../ui/Icon";
import { Money } from "../ui/Money";
import { sound } from "../ui/sound";
import tent from "../ui/tent.svg?no-inline";
import { Menu } from "./Menu";
import { Navigation } from "./Navigation";

export function Masthead() {
  const t = words().shell;
  const signedIn = Boolean(useStore(token));
  const muted = useStore(sound) === "off";
  return (
    <div class="masthead">
      <a class="brand" href="/">
        <img src={tent} alt="" width="32" height="32" />
        <span>Kermesse</span>
      </a>
      <Navigation wide label={t.navigation} />
      {signedIn ? (
        <Purse />
      ) : (
        <a class="purse" href="/sign-in">
          {words().account.signInShort}
        </a>
      )}
      <button
        type="button"
        class="tool"
        aria-label={t.mute}
        title={t.mute}
        aria-pressed={muted}
        onClick={() => sound.set(muted ? "on" : "off")}
      >
        <Icon name={muted ? "muted" : "sound"} />
      </button>
      {signedIn && <Bell />}
      <Menu />
    </div>
  );
}

function Purse() {
  const silver = useShared(wallet).data?.balances.silver;
  if (silver === undefined) return null;
  return (
    <a class="purse" href="/wallet">
      <span class={silver < 0 ? "debt" : undefined}>
        {silver < 0 && <span>{words().wallet.debt} </span>}
        <Money amount={silver} compact />
      </span>
    </a>
  );
}
