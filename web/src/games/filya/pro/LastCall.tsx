import { useMsLeft } from "../../../ui/Countdown";
import { proWords } from "./words";

/** The window for call-outs after the last card. `closesAt` is in this device's time. */
export function LastCall({ closesAt }: { closesAt: number }) {
  const t = proWords();
  return (
    <div class="prompt go">
      <span>
        <strong role="status">{t.lastCall}</strong>
        <span role="timer">{t.closesIn(Math.ceil(useMsLeft(closesAt) / 1000))}</span>
      </span>
    </div>
  );
}
