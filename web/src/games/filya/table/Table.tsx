import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { range } from "../../../lib/range";
import { focusFirst, useKeptFocus } from "../../../ui/useKeptFocus";
import { CardBack } from "../cards/CardBack";
import type { Card } from "../cards/deck";
import type { Causes, Look } from "../types";
import { announce } from "./announce";
import { Hand } from "./Hand";
import { LastTrick } from "./LastTrick";
import { Seat } from "./Seat";
import type { Scene } from "./scene";
import { Trick } from "./Trick";
import { TrumpPlaque } from "./TrumpPlaque";
import "./table.css";
import "./seat.css";
import "./hand.css";
import "./talk.css";

interface Props {
  scene: Scene;
  causes: Causes;
  /** The cards that the viewer may play now. */
  legal?: readonly Card[];
  /** Those of them that break the rules of play, at a pro table. */
  fouls?: readonly Card[];
  /** Any card that the viewer puts forward on his turn, legal or not. */
  onPlay?(card: Card): void;
  /** The viewer has reached for his hand while the table shows someone else to move. */
  onHurry?(): void;
  /** The card that was just turned down. */
  refused?: Card;
  /** The server's time less this device's, in milliseconds. */
  clockOffset?: number;
  seedDigest?: string;
  /** Every seat's cards, in a replay. */
  openHands?: Card[][];
  /** By seat. */
  looks?: readonly Look[];
  bubbles?: Record<number, ComponentChildren>;
  /** The viewer wants to know about the person in this seat. */
  onInspect?(seat: number): void;
  /** Buttons and notices, which place themselves on the felt. */
  extras?: ComponentChildren;
  class?: string;
  /** What is said to the viewer, above his hand. */
  children: ComponentChildren;
}

export function Table(props: Props) {
  const { scene, causes, legal = [], openHands } = props;
  const felt = useRef<HTMLDivElement>(null);
  const leftHandAt = useRef(new Map<Card, DOMRect>());
  const seats = scene.players.length;
  const keepFocus = useKeptFocus(() =>
    focusFirst(".prompt-area .primary", ".hand .legal", ".hand button", ".call-out"),
  );

  const seatRect = (seat: number) =>
    felt.current?.querySelector(`[data-seat="${seat}"] .avatar`)?.getBoundingClientRect();

  return (
    <div class="fills-screen">
      <div class="felt-frame">
        <div ref={felt} class={classes("felt", `of-${seats}`, props.class)} onFocusIn={keepFocus}>
          <TrumpPlaque scene={scene} causes={causes} seedDigest={props.seedDigest} />
          {range(seats).map((seat) => (
            <Seat
              key={seat}
              scene={scene}
              seat={seat}
              causes={causes}
              clockOffset={props.clockOffset ?? 0}
              openHand={openHands?.[seat]}
              look={props.looks?.[seat]}
              bubble={props.bubbles?.[seat]}
              onInspect={props.onInspect && (() => props.onInspect?.(seat))}
            />
          ))}
          <LastTrick scene={scene} />
          <Trick
            scene={scene}
            seatRect={seatRect}
            originOf={(card, seat) => leftHandAt.current.get(card) ?? seatRect(seat)}
          />
          <div class="prompt-area">{props.children}</div>
          {scene.seat === null && !openHands ? (
            <HiddenHand cards={scene.players[0]?.cards ?? 0} deck={props.looks?.[0]?.deck} />
          ) : (
            <Hand
              cards={openHands?.[scene.seat ?? 0] ?? scene.hand}
              trump={scene.trump}
              legal={legal}
              fouls={props.fouls}
              refused={props.refused}
              onHurry={props.onHurry}
              onPlay={
                props.onPlay &&
                ((card, from) => {
                  leftHandAt.current.set(card, from);
                  props.onPlay?.(card);
                })
              }
            />
          )}
          {props.extras}
          <p class="unseen" aria-live="polite" aria-atomic="true">
            {announce(scene)}
          </p>
        </div>
      </div>
    </div>
  );
}

function HiddenHand({ cards, deck }: { cards: number; deck?: string }) {
  return (
    <div class="hand">
      {range(cards).map((index) => (
        <div key={index} class="hand-slot">
          <div class="hand-card">
            <CardBack deck={deck} />
          </div>
        </div>
      ))}
    </div>
  );
}
