import { useState } from "preact/hooks";
import { formatTime } from "../../../i18n/format";
import { words } from "../../../i18n/words";
import { useStore } from "../../../lib/store";
import { CopyLink } from "../../../ui/CopyLink";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/forms";
import { Icon } from "../../../ui/Icon";
import { sound } from "../../../ui/sound";
import { HUB } from "../game";
import type { Ruleset, View } from "../types";
import { boufbowlWords, powerText, teamName } from "../words";
import { Token, Vitals } from "./Chip";
import "./menu.css";

interface Props {
  view: View;
  rules: Ruleset;
  /** The address to share. */
  path: string;
  giveUp?(): Promise<void>;
}

/** All that a coach needs only now and then: both clubs, the link, help, and giving up. */
export function MatchMenu({ view, rules, path, giveUp }: Props) {
  const { menu: t, modes, stadiums, pages, placement } = boufbowlWords();
  const [open, setOpen] = useState<"menu" | "giveUp" | null>(null);
  const muted = useStore(sound) === "off";
  const close = () => setOpen(null);
  const awayMs = rules.absence.notice_ms + rules.absence.return_ms;
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-label={t.name}
        title={t.name}
        onClick={() => setOpen("menu")}
      >
        <Icon name="more" />
      </button>
      {open === "menu" && (
        <Dialog title={`${modes[view.mode].name} · ${stadiums[view.stadium]}`} close={close}>
          {view.ends_at && !view.ending && (
            <p class="notice">{t.endsAt(formatTime(view.ends_at))}</p>
          )}
          {view.teams.map((team, number) => (
            <details key={number} class="bb-fold">
              <summary>
                {teamName(team)}{" "}
                {team.coach && team.coach !== team.club && <span class="soft">({team.coach})</span>}
              </summary>
              <ul class="bare-list bb-sheet">
                {view.players
                  .filter((player) => player.team === number)
                  .toSorted((a, b) => Number(!a.cell) - Number(!b.cell))
                  .map((player) => (
                    <li key={player.id}>
                      <Token player={player} side={Number(number !== (view.seat ?? 0))} />
                      <div>
                        <Vitals player={player} />
                        <p class="soft">
                          {placement.charges(player.charges)}. {powerText(player.class_name, rules)}
                        </p>
                      </div>
                    </li>
                  ))}
              </ul>
            </details>
          ))}
          <details class="bb-fold">
            <summary>{t.help}</summary>
            <div class="stack small">
              {t.helps.map((line) => (
                <p key={line}>{line}</p>
              ))}
              <a href={`${HUB}/rules`} target="_blank" rel="noopener">
                {pages.rules}
              </a>
            </div>
          </details>
          <CopyLink label={t.link} path={path} />
          {giveUp && <p class="small soft">{t.leaving(Math.round(awayMs / 1000))}</p>}
          <div class="row apart">
            <a class="button" href={HUB}>
              {pages.back}
            </a>
            <button
              type="button"
              class="tool"
              aria-label={words().shell.mute}
              aria-pressed={muted}
              onClick={() => sound.set(muted ? "on" : "off")}
            >
              <Icon name={muted ? "muted" : "sound"} />
            </button>
            {giveUp && (
              <button type="button" class="button" onClick={() => setOpen("giveUp")}>
                <Icon name="flag" />
                {t.giveUp}
              </button>
            )}
          </div>
        </Dialog>
      )}
      {open === "giveUp" && giveUp && (
        <Dialog title={t.giveUp} close={close}>
          <Form submit={t.reallyGiveUp} act={() => giveUp().then(close)}>
            <p>{t.forfeits}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
