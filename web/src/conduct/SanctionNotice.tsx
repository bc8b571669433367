import { me } from "../account/player";
import { useShared } from "../api/resource";
import { formatMoment } from "../i18n/format";
import { words } from "../i18n/words";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { useOwnSanctions } from "./own";

const DETAILS = "/account/sanctions";

/** On every page, a mute or a jail term with its end and its reason. */
export function SanctionNotice() {
  const player = useShared(me).data;
  const here = useStore(address);
  return player?.sanctioned && here !== DETAILS ? <InForce accountId={player.account_id} /> : null;
}

function InForce({ accountId }: { accountId: string }) {
  const t = words().sanction;
  const held = (useOwnSanctions().data?.sanctions ?? [])
    .filter((one) => one.in_force && one.person?.account_id === accountId)
    .sort((one, other) => other.ends_at - one.ends_at);
  const lines = (["jail", "mute"] as const).flatMap((kind) => {
    const longest = held.find((one) => one.kind === kind);
    return longest ? [{ kind, until: formatMoment(longest.ends_at), why: longest.reason }] : [];
  });
  if (lines.length === 0) return null;
  return (
    <div class="ticket-notice sanction-notice notice problem" role="status">
      <div>
        {lines.map(({ kind, until, why }) => (
          <p key={kind} class="typed">
            <strong>{t[kind](until)}</strong> {why}
          </p>
        ))}
      </div>
      <a href={DETAILS}>{t.details}</a>
    </div>
  );
}
