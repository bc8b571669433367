import { useEffect, useState } from "preact/hooks";
import { formatMoment } from "../../../i18n/format";
import { Countdown } from "../../../ui/Countdown";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Gold } from "../chalk/PieceFace";
import { HUB } from "../game";
import { HostTools } from "../lounge/HostTools";
import { Standings } from "../lounge/Standings";
import type { Desk } from "../types";
import { ardoiseWords } from "../words";
import { Send } from "./Send";
import type { Live } from "./useMatch";

/** `suspense` keeps the combat that is being shown out of the record. */
export function StatusBar({ live, you, suspense }: { live: Live; you: Desk; suspense: boolean }) {
  const t = ardoiseWords();
  const { round, figures, deadline, mode } = live.view;
  const [open, setOpen] = useState(false);
  // It must not hide a sum whose clock is running, or the end that it has asked for.
  useEffect(() => setOpen(false), [you.phase]);
  const bouts = suspense ? you.bouts.slice(0, -1) : you.bouts;
  const count = (verdict: string) => bouts.filter((bout) => bout.verdict === verdict).length;
  const [wins, losses] = [count("win"), count("loss")];
  return (
    <div class="ar-status">
      <span>{t.play.round(round, figures.rounds)}</span>
      <span class="ar-record" role="img" aria-label={t.record(wins, losses)}>
        <span class="gain">
          ✓{wins}
          {figures.wins > 0 && <small>/{figures.wins}</small>}
        </span>
        <span class="loss">
          ✗{losses}
          {figures.losses > 0 && <small>/{figures.losses}</small>}
        </span>
      </span>
      {deadline && <Countdown until={live.local(deadline)} />}
      <Gold amount={you.gold} />
      <button type="button" class="tool" aria-label={t.play.more} onClick={() => setOpen(true)}>
        <Icon name="more" />
      </button>
      {open && (
        <Dialog title={t.modes[mode].name} close={() => setOpen(false)}>
          <Options live={live} />
        </Dialog>
      )}
    </div>
  );
}

function Options({ live }: { live: Live }) {
  const t = ardoiseWords();
  const { lounge, closes_at, ending, mode } = live.view;
  const [leaving, setLeaving] = useState(false);
  return (
    <>
      {lounge ? <Standings live={live} room={lounge} /> : !ending && <p>{t.play.saved}</p>}
      {lounge?.is_host && <HostTools live={live} room={lounge} />}
      {closes_at && !ending && <p>{t.play.stopsAt(formatMoment(closes_at))}</p>}
      <div class="row">
        <a class="button" href={HUB}>
          {t.play.leave}
        </a>
        <a class="button" href="/ardoise/units" target="_blank" rel="noopener">
          {t.pages.units}
        </a>
        {!lounge && !ending && !leaving && (
          <button type="button" class="button quiet" onClick={() => setLeaving(true)}>
            {t.play.abandon}
          </button>
        )}
      </div>
      {leaving && (
        <div class="notice problem">
          <p>{t.play.abandoning[mode] ?? t.play.abandoning.free}</p>
          <Send live={live} command={{ type: "abandon" }} look="primary">
            {t.play.abandon}
          </Send>
        </div>
      )}
    </>
  );
}
