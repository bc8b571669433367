import { expect, test, vi } from "vitest";
import { Resource } from "./resource";

vi.mock("./live", () => ({ onNews: () => () => {} }));

/** A resource with two fetches under way, which the test answers in the order it likes. */
function fetchingTwice() {
  const answers: ((value: string) => void)[] = [];
  const resource = new Resource(() => new Promise<string>((resolve) => answers.push(resolve)));
  const fetches = [resource.refresh(), resource.refresh()];
  const answer = (index: number, value: string) => {
    answers[index]?.(value);
    return fetches[index];
  };
  return { resource, answer };
}

test("on a slow line an answer is shown even though another fetch has begun", async () => {
  const { resource, answer } = fetchingTwice();
  await answer(0, "older");
  expect(resource.state.value.data).toBe("older");
});

test("an older answer never replaces a newer one", async () => {
  const { resource, answer } = fetchingTwice();
  await answer(1, "newer");
  await answer(0, "older");
  expect(resource.state.value.data).toBe("newer");
});

test("an answer for a player who has signed out is dropped", async () => {
  const { resource, answer } = fetchingTwice();
  resource.stop();
  await answer(1, "his wallet");
  expect(resource.state.value).toEqual({});
});

test("a write's late answer does not bury what was fetched meanwhile", async () => {
  let stored = "no mail";
  const resource = new Resource(async () => stored);
  resource.start();
  await resource.refresh();
  await resource.update(async () => {
    const answered = stored;
    stored = "a letter";
    await resource.refresh();
    return answered;
  });
  await vi.waitFor(() => expect(resource.state.value.data).toBe("a letter"));
});
