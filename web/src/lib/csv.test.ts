import { expect, test } from "vitest";
import { csv } from "./csv";

const field = (text: string) => csv([[text]], ",").slice(1, -2);

test("accents, separators and quotes survive, and numbers stay numbers", () => {
  expect(csv([["Zoé; Пётр", 'a "b"', -5, ""]], ";")).toBe('\ufeff"Zoé; Пётр";"a ""b""";-5;\r\n');
});

test.each(["=1+1", "+33", "-x", "@a", " =A1", "007", "1e5", "1-2-3", "3 mars", "May 4", "TRUE"])(
  "%s stays text",
  (text) => expect(field(text)).toBe(`"'${text}"`),
);

test("a formula behind a separator stays text for a spreadsheet that cuts there", () => {
  expect(field("x,=1")).toBe(`"x,'=1"`);
  expect(field("\t=A1")).toBe(`"'\t'=A1"`);
});

test.each(["Marie", "Léo 2", "7 + 5 = ?"])("%s needs no mark", (text) =>
  expect(field(text)).toBe(`"${text}"`),
);
