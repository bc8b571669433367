import { words } from "../i18n/words";

/** Why a posting was made. A game may give a reason that this client has no word for. */
export function reasonOf({ reason, kind }: { reason: string; kind: string }): string {
  const reasons: Record<string, string> = words().wallet.reasons;
  return reasons[reason] ?? reasons[kind] ?? reason;
}
