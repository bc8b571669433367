import { expect, test } from "vitest";
import { dutyOf, ladder, legalCards, sortHand } from "./deck";

const cards = (text: string) => text.split(" ");

test("trumps rank as the mamka, the six, the jacks, then the rest of the suit", () => {
  expect(ladder("H", "H")).toEqual(cards("QC 6H JC JS JH JD AH KH QH TH 9H 8H 7H"));
  expect(ladder("C", "C")).toEqual(cards("QC 6C JC JS JH JD AC KC TC 9C 8C 7C"));
});

test("jacks and the mamka are sorted with the trumps", () => {
  expect(sortHand(cards("AC 7D JS QC 6S AH"), "D")).toEqual(cards("QC JS 7D AC AH 6S"));
});

test("a jack does not follow its printed suit", () => {
  expect(legalCards(cards("JS 7S AD"), "KS", "H")).toEqual(["7S"]);
  expect(dutyOf(cards("JS AD"), "KS", "H")).toBe("free");
});

test("a trump lead calls for the mamka", () => {
  expect(legalCards(cards("QC 7H AS"), "JD", "H")).toEqual(["QC"]);
});
