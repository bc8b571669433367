import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { focusFirst } from "../../../ui/useKeptFocus";
import { CardFace } from "../cards/CardFace";
import { type Card, type Suit, sortHand } from "../cards/deck";
import { proWords } from "../pro/words";
import { filyaWords } from "../words";

interface Props {
  cards: readonly Card[];
  trump: Suit;
  /** Empty when it is not the viewer's turn. */
  legal: readonly Card[];
  fouls?: readonly Card[];
  refused?: Card;
  /** Left out when the hand is only there to be looked at. */
  onPlay?(card: Card, from: DOMRect): void;
  onHurry?(): void;
}

export function Hand({ cards, trump, legal, fouls = [], refused, onPlay, onHurry }: Props) {
  const hand = sortHand(cards, trump);
  const root = useRef<HTMLFieldSetElement>(null);
  const pointer = useRef("");
  const [lifted, setLifted] = useState<Card | null>(null);
  const [cursor, setCursor] = useState<Card | null>(null);
  const myTurn = legal.length > 0;
  const isProper = (card: Card) => legal.includes(card) && !fouls.includes(card);
  const tabStop = hand.find((card) => card === cursor) ?? hand.find(isProper) ?? hand[0];
  useArrowKeys(root, Boolean(onPlay));
  useFocusOnLegal(root, myTurn);

  function choose(card: Card, button: HTMLElement) {
    const byFinger = pointer.current === "touch";
    pointer.current = "";
    if (!myTurn) {
      onHurry?.();
      setLifted(card);
    } else if ((byFinger || fouls.includes(card)) && lifted !== card && legal.includes(card)) {
      // Overlapped cards are narrower than a finger, so the first tap only shows which was hit.
      // Nor does anyone cheat by one slip of the mouse.
      setLifted(card);
    } else {
      setLifted(null);
      onPlay?.(card, button.getBoundingClientRect());
    }
  }

  return (
    <fieldset
      ref={root}
      class={classes("hand", myTurn && "my-turn")}
      aria-label={filyaWords().table.hand}
    >
      {hand.map((card, index) => (
        <div key={card} class="hand-slot" style={{ "--spread": index - (hand.length - 1) / 2 }}>
          {onPlay ? (
            <button
              type="button"
              class={classes(
                "hand-card",
                isProper(card) && "legal",
                fouls.includes(card) && "foul",
                card === lifted && (!myTurn || legal.includes(card)) && "lifted",
                card === refused && "refused",
              )}
              data-card={card}
              aria-disabled={!legal.includes(card)}
              tabIndex={card === tabStop ? 0 : -1}
              onFocus={() => setCursor(card)}
              onPointerDown={(event) => {
                pointer.current = event.pointerType;
              }}
              onClick={(event) => choose(card, event.currentTarget)}
            >
              <CardFace card={card} trump={trump} />
              {fouls.includes(card) && (
                <span
                  class="foul-mark"
                  role="img"
                  aria-label={proWords().foul}
                  title={proWords().foul}
                >
                  !
                </span>
              )}
            </button>
          ) : (
            <div class="hand-card">
              <CardFace card={card} trump={trump} />
            </div>
          )}
        </div>
      ))}
    </fieldset>
  );
}

type Root = { current: HTMLElement | null };

const focusIsAdrift = () => document.activeElement?.matches("body, main") ?? true;

/** Arrows, Home and End walk the hand, and an arrow reaches it from nowhere in particular. */
function useArrowKeys(root: Root, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return;
    const onKey = (event: KeyboardEvent) => {
      if (event.altKey || event.metaKey || event.ctrlKey) return;
      const buttons = [...(root.current?.querySelectorAll("button") ?? [])];
      const at = buttons.indexOf(document.activeElement as HTMLButtonElement);
      const moves: Record<string, number> = {
        ArrowLeft: at - 1,
        ArrowRight: at + 1,
        Home: 0,
        End: -1,
      };
      const to = moves[event.key];
      if (to === undefined || (at < 0 && !focusIsAdrift())) return;
      event.preventDefault();
      const entry = buttons.find((button) => button.matches(".legal")) ?? buttons[0];
      (at < 0 ? entry : buttons.at(to % buttons.length))?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [root, enabled]);
}

/** As his turn comes, the keyboard's focus moves on from a card that he may not play. */
function useFocusOnLegal(root: Root, myTurn: boolean): void {
  useLayoutEffect(() => {
    if (myTurn && root.current?.querySelector(":focus-visible:not(.legal)"))
      focusFirst(".hand .legal");
  }, [root, myTurn]);
}
