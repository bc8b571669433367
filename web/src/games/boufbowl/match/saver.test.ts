import { expect, test } from "vitest";
import { Saver } from "./saver";

function rig() {
  const sent: string[] = [];
  const refusals: unknown[] = [];
  let settle = (_error?: string) => {};
  const send = (draft: string) =>
    new Promise<void>((done, refuse) => {
      sent.push(draft);
      settle = (error) => (error ? refuse(error) : done());
    });
  async function answer(error?: string) {
    settle(error);
    await new Promise((done) => setTimeout(done));
  }
  return { saver: new Saver(send, (error) => refusals.push(error)), sent, refusals, answer };
}

test("of the drafts made while one is on its way, the newest follows it", async () => {
  const { saver, sent, answer } = rig();
  for (const draft of ["a", "b", "c"]) saver.save(draft);
  expect(sent).toEqual(["a"]);
  await answer();
  expect([sent, saver.unsaved.value]).toEqual([["a", "c"], "c"]);
  await answer();
  expect([sent, saver.unsaved.value]).toEqual([["a", "c"], null]);
});

test("a refusal is told, and does not lose the draft after it", async () => {
  const { saver, sent, refusals, answer } = rig();
  saver.save("a");
  saver.save("b");
  await answer("STALE_TURN");
  expect([sent, refusals]).toEqual([["a", "b"], ["STALE_TURN"]]);
});
