import { expect, test } from "vitest";
import { type Card, ladder, legalCards, suitInPlay } from "../cards/deck";
import { beatOf, framesAfter } from "./frames";
import { HANDS, lessonViews, STEPS, TRICKS, TRUMP } from "./script";

const views = lessonViews();
const played = TRICKS.flatMap((trick) => trick.cards);

test("no card is dealt twice, and each is played by its holder within the rules", () => {
  expect(new Set(HANDS.flat()).size).toBe(16);
  for (const [move, card] of played.entries()) {
    const view = views[move];
    const hand = HANDS[view?.turn ?? -1]?.filter((held) => !played.slice(0, move).includes(held));
    expect(legalCards(hand ?? [], view?.trick[0], TRUMP)).toContain(card);
  }
});

test("each trick goes to its strongest card", () => {
  for (const [index, { cards, winner }] of TRICKS.entries()) {
    const order = [...ladder(TRUMP, TRUMP), ...ladder(suitInPlay(cards[0] as Card, TRUMP), TRUMP)];
    const best = order.find((card) => cards.includes(card)) as Card;
    expect(((views[index * 4]?.leader ?? 0) + cards.indexOf(best)) % 4).toBe(winner);
  }
});

test("the lesson ends with a zero, a horn, a tryukha and a neutral count", () => {
  expect(beatOf(STEPS.length - 1).scene.tricks).toEqual([0, 1, 3, 5]);
});

test("the learner is asked for each of his cards, on his own turn", () => {
  const asked = STEPS.filter((step) => step.card);
  expect(asked.map(({ move }) => [views[move]?.turn, played[move]])).toEqual(
    asked.map(({ card }) => [0, card]),
  );
  expect(asked).toHaveLength(4);
});

test("the coach speaks of a horn and a tryukha while they are on show", () => {
  const about = (topic: string) => beatOf(STEPS.findIndex((step) => step.topic === topic)).scene;
  expect(about("horn")).toMatchObject({ tricks: [0, 1, 2, 4], taken: { winner: 1 } });
  expect(about("tryukha")).toMatchObject({ tricks: [0, 1, 3, 4], taken: { winner: 2 } });
});

test("every card is shown on the way from the first step to the last", () => {
  const frames = STEPS.slice(1).flatMap((_, step) => framesAfter(step));
  expect([...new Set(frames.flatMap(({ value }) => value.scene.trick))]).toEqual(played);
});
