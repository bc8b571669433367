import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAction } from "../../../../api/useAction";
import { spell } from "../../names";
import type { HeroName, Order } from "../../types";
import { leaderOf } from "../people";
import type { Live } from "../useCampaign";
import { blank, given, type Intent, nextIdle, recognised, replanned } from "./draft";
import { read, useReading } from "./reading";
import { useDraft } from "./useDraft";

export type Orders = ReturnType<typeof useOrders>;

/** The chosen hero and the draft, which the map, the buttons and the text all edit. */
export function useOrders(live: Live) {
  const { matchId, view } = live;
  const { draft, late, change } = useDraft(live);
  const [choice, setChoice] = useState<{ hero?: HeroName }>({});
  const choose = (hero?: HeroName) => setChoice({ hero });
  const { busy, error, run } = useAction();
  const [tried, setTried] = useState(draft);

  useLayoutEffect(
    () => choose(nextIdle(view, draft, view.seat)),
    [view.turn, view.at_command.join()],
  );

  const reading = useReading(matchId, draft.unread ? draft.text : "");
  useLayoutEffect(() => {
    if (!reading.data) return;
    const next = { ...draft, orders: recognised(view, reading.data.orders), unread: false };
    change(() => next);
    if (next.orders.some(({ hero }) => hero === choice.hero))
      choose(nextIdle(view, next, view.seat));
  }, [reading.data]);

  function give(...orders: Order[]): void {
    const next = orders.reduce((so, order) => given(view, so, order), draft);
    change(() => next);
    const moved = orders.findLast(({ verb }) => verb !== "buy")?.hero;
    if (moved) choose(nextIdle(view, next, leaderOf(view, moved)?.seat ?? null, moved));
  }

  const send = () =>
    run(async () => {
      setTried(draft);
      const { turn, clear, unread } = draft;
      const lines = unread
        ? (await read(matchId, draft.text)).orders.map(({ order }) => order)
        : draft.orders.map(spell);
      await live.send({ type: "orders", turn, text: lines.join("\n"), clear });
      // What he has added while it was on its way is still to send.
      change((now) =>
        now.text === draft.text && `${now.clear}` === `${clear}` ? blank(turn) : now,
      );
    });

  const hero = view.heroes.find(({ name }) => name === choice.hero);
  return {
    draft,
    late: busy ? undefined : late,
    hero,
    commands: Boolean(hero && view.at_command.includes(hero.name)),
    follow: useMemo(() => hero && { territory: hero.territory }, [choice]),
    busy,
    error:
      reading.error ?? (tried.text === draft.text && tried.turn === draft.turn ? error : undefined),
    choose,
    give,
    send,
    replan: (name: HeroName, wanted: Intent) => change((now) => replanned(view, now, name, wanted)),
    type: (text: string) =>
      change((now) => ({ ...now, text, unread: text !== "", orders: text ? now.orders : [] })),
    discard() {
      change(() => blank(view.turn));
      choose(nextIdle(view, blank(view.turn), view.seat));
    },
  };
}
