import type { Currency, Mode } from "../../../api/types";
import { Money } from "../../../ui/Money";
import { filyaWords } from "../words";

export function Price({ mode }: { mode: Mode }) {
  const t = filyaWords().lobby;
  return (
    <span class="tag price">
      {mode.stake === 0 ? (
        t.free
      ) : (
        <>
          {t.entry} <Money amount={mode.stake} currency={mode.currency as Currency} />
        </>
      )}
    </span>
  );
}
