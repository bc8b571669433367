import type { ComponentChildren } from "preact";
import { classes } from "../../../lib/classes";
import { range } from "../../../lib/range";
import { townWords } from "../../../town/words";
import { Icon } from "../../../ui/Icon";
import { CardBack } from "../cards/CardBack";
import { type Card, sortHand } from "../cards/deck";
import { MiniCard } from "../cards/MiniCard";
import type { Causes, Look, Player } from "../types";
import { filyaWords } from "../words";
import { seatName } from "./announce";
import { Clock } from "./Clock";
import { Portrait } from "./Portrait";
import type { Scene } from "./scene";
import { meaningOf, partnerOf, placeOf, sideTricks } from "./seats";
import { TeamMark } from "./TeamMark";

interface Props {
  scene: Scene;
  seat: number;
  causes: Causes;
  clockOffset: number;
  openHand?: Card[];
  look?: Look;
  /** What he is saying. */
  bubble?: ComponentChildren;
  onInspect?(): void;
}

export function Seat(props: Props) {
  const { scene, seat, causes, clockOffset, openHand, look, bubble, onInspect } = props;
  const t = filyaWords().table;
  const player = scene.players[seat] as Player;
  const place = placeOf(seat, scene.players.length, scene.seat);
  const toMove = scene.turn === seat;
  const name = seatName(scene, seat);
  const absence = player.autopilot ? t.botPlays : player.away ? t.away : null;
  return (
    <section
      class={classes("seat", place, toMove && "to-move", absence && "absent")}
      data-seat={seat}
      aria-label={name}
    >
      <div class="seat-portrait">
        {(place !== "near" || look?.deck) && !openHand && (
          <Fan cards={player.cards} deck={look?.deck} />
        )}
        <Portrait mode={scene.mode} player={player} look={look} />
        {(look?.vip || look?.automated) && (
          <span class="seat-marks">
            {look.vip && <b>VIP</b>}
            {look.automated && <span>{townWords().bot}</span>}
          </span>
        )}
        {toMove && scene.deadline !== null && (
          <Clock deadline={scene.deadline - clockOffset} length={scene.move_ms} />
        )}
        {scene.dealer === seat && (
          <span class="dealer-mark" role="img" aria-label={t.dealer} title={t.dealer}>
            {t.dealerShort}
          </span>
        )}
      </div>
      <p class="seat-name" title={name}>
        {scene.pairs && <TeamMark seat={seat} />}
        {name}
      </p>
      <Count scene={scene} seat={seat} causes={causes} />
      {absence && <p class="seat-absence">{absence}</p>}
      {onInspect && !player.bot && seat !== scene.seat && (
        <button
          type="button"
          class="seat-button"
          aria-label={t.about(name)}
          title={t.about(name)}
          aria-haspopup="dialog"
          onClick={onInspect}
        />
      )}
      <div class="bubble-place" role="status">
        {bubble && (
          <p class="bubble">
            <span class="unseen">{name}: </span>
            {bubble}
          </p>
        )}
      </div>
      {openHand && place !== "near" && (
        <div class="open-hand">
          {sortHand(openHand, scene.trump).map((card) => (
            <MiniCard key={card} card={card} trump={scene.trump} />
          ))}
        </div>
      )}
    </section>
  );
}

function Fan({ cards, deck }: { cards: number; deck?: string }) {
  return (
    <div class="fan" role="img" aria-label={filyaWords().table.holds(cards)}>
      {range(cards).map((index) => (
        <div key={index} style={{ rotate: `${(index - (cards - 1) / 2) * 13}deg` }}>
          <CardBack deck={deck} />
        </div>
      ))}
    </div>
  );
}

const MEANING_ICONS = { zero: "star", horn: "horn", tryukha: "triple", neutral: null } as const;

function Count({ scene, seat, causes }: Omit<Props, "clockOffset">) {
  const t = filyaWords().table;
  const total = sideTricks(scene, seat);
  const meaning = meaningOf(total, causes);
  const icon = MEANING_ICONS[meaning];
  const shown = scene.pairs ? `${scene.tricks[seat]}+${scene.tricks[partnerOf(seat)]}` : total;
  return (
    <p key={total} class={`trick-count ${meaning}`}>
      <span class="unseen">{t.tricksTaken} </span>
      <b>{shown}</b> {meaning === "neutral" ? t.tricksWord(total) : t.meanings[meaning]}
      {icon && <Icon name={icon} />}
    </p>
  );
}
