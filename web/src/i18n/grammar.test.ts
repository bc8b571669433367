import { expect, test } from "vitest";
import filyaEn from "../games/filya/words/en";
import filyaFr from "../games/filya/words/fr";
import filyaRu from "../games/filya/words/ru";
import fr from "./fr";
import { grammar } from "./grammar";
import ru from "./ru";

test("tricks are counted in each language's own forms", () => {
  const counts = [0, 1, 2, 5];
  expect(counts.map(filyaEn.result.tricks)).toEqual([
    "0 tricks",
    "1 trick",
    "2 tricks",
    "5 tricks",
  ]);
  expect(counts.map(filyaFr.result.tricks)).toEqual(["0 pli", "1 pli", "2 plis", "5 plis"]);
  expect(counts.map(filyaRu.result.tricks)).toEqual([
    "0 взяток",
    "1 взятка",
    "2 взятки",
    "5 взяток",
  ]);
});

test("Russian goes by the last digit, except in the teens", () => {
  expect([11, 21, 22].map(filyaRu.table.secondsLeft)).toEqual([
    "Осталось 11 секунд",
    "Осталась 21 секунда",
    "Осталось 22 секунды",
  ]);
});

test("a list of waiting players agrees with its verb", () => {
  expect(filyaEn.lobby.waiting(["Ann"])).toBe("Ann is waiting");
  expect(filyaFr.lobby.waiting(["Ann", "Bo"])).toBe("Ann et Bo attendent");
  expect(filyaRu.lobby.waiting(["Аня", "Боря"])).toBe("Ждут Аня и Боря");
});

test("a refusal names its currency and amounts", () => {
  const params = { currency: "gold", needed: 1, balance: 0 };
  expect(fr.refusals.INSUFFICIENT_FUNDS(params)).toBe(
    "Il vous faut 1 pièce d’or et vous en avez 0.",
  );
  expect(ru.refusals.INSUFFICIENT_FUNDS(params)).toBe("Нужно 1 золота, а у вас 0.");
});

test("a debt has a true minus sign", () => {
  expect(grammar("en").number(-1200)).toBe("−1,200");
});
