import { words } from "../i18n/words";
import { tournamentWords } from "./words";

interface Props {
  /** The token of the page that is shown, and of the one after it. */
  token: string;
  next: string;
  turnTo(token: string): void;
}

/** For a list that keeps changing, and so is shown one page at a time. */
export function Pager({ token, next, turnTo }: Props) {
  if (!token && !next) return null;
  return (
    <div class="row">
      {token && (
        <button type="button" class="button" onClick={() => turnTo("")}>
          {tournamentWords().ranking.top}
        </button>
      )}
      {next && (
        <button type="button" class="button" onClick={() => turnTo(next)}>
          {words().states.more}
        </button>
      )}
    </div>
  );
}
