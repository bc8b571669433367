import { answer, api } from "../../api/http";
import { Refused } from "../../api/refused";
import type { Currency, Schemas } from "../../api/types";
import { formatMoment } from "../../i18n/format";
import { words } from "../../i18n/words";
import { address } from "../../lib/router";
import { useStore } from "../../lib/store";
import { Money } from "../../ui/Money";
import { reasonOf } from "../../wallet/reasons";
import { entryAddress, walletAddress } from "../desks";
import { staffWords } from "../words";
import { booksWords } from "./words";
import "./books.css";

export type Party = Schemas["Party"] | null;

export const HOUSE = ["house:mint", "house:burn", "house:shop", "house:prizes"] as const;

export const findHolders = (name: string) =>
  answer(api.GET("/v1/staff/books/holders", { params: { query: { name } } }));

export const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const useQuery = () => new URLSearchParams(useStore(address).split("?")[1]);

export const clerkName = (clerk: Schemas["Clerk"]) => clerk.name || staffWords().log.operator;

export const kindName = (kind: string) => booksWords().kinds[kind] ?? kind;

export function partyName(party: Party): string {
  const t = booksWords();
  if (party?.account_id) return party.name || t.deleted;
  return t.house[party?.account ?? ""] ?? t.escrow;
}

export function PartyLink({ party }: { party: Party }) {
  if (!party || party.account.startsWith("escrow:")) return <span>{partyName(party)}</span>;
  return <a href={walletAddress(party.account_id || party.account)}>{partyName(party)}</a>;
}

/** The shell words a shortfall as the reader's own, and here it is a player's. */
export function aboutPlayer(error: unknown): never {
  const isShort = error instanceof Refused && error.reason === "INSUFFICIENT_FUNDS";
  throw isShort ? new Refused("PLAYER_IS_SHORT", error.params) : error;
}

export function Amounts({ line }: { line: Schemas["StatementLine"] }) {
  return (
    <div class="end">
      <Money amount={line.amount} currency={line.currency as Currency} signed />
      <p class="small soft">{words().wallet.statement.balance(line.balance)}</p>
    </div>
  );
}

/** A line of a statement or of a search, which opens its entry. */
export function Posting({ line }: { line: Schemas["StatementLine"] & { party?: Party } }) {
  return (
    <li class="posting">
      <a href={entryAddress(line.entry_id)}>
        <div>
          <p>
            {line.party && <strong>{partyName(line.party)} · </strong>}
            <span class="posting-reason">{reasonOf(line)}</span>
          </p>
          <p class="small soft posting-facts">
            <span>{formatMoment(line.at)}</span> <span>{line.reference}</span>
          </p>
        </div>
        <Amounts line={line} />
      </a>
    </li>
  );
}
