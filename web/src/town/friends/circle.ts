import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import { gameName } from "../../games/registry";
import { unread } from "../state";
import type { Person } from "../types";
import { placeName, townWords } from "../words";

export const useCircle = () =>
  useResource("circle", () => answer(api.GET("/v1/me/circle")), {
    news: ["friends"],
    pollMs: () => 30_000,
  });

const about = ({ account_id }: Person) => ({ params: { path: { account_id } } });
const counted = (call: Promise<unknown>) => call.then(unread.refresh);

export const befriend = (person: Person) =>
  counted(answer(api.PUT("/v1/me/friends/{account_id}", { ...about(person), body: {} })));
export const unfriend = (person: Person) =>
  counted(answer(api.DELETE("/v1/me/friends/{account_id}", about(person))));
export const block = (person: Person) =>
  counted(answer(api.PUT("/v1/me/blocks/{account_id}", { ...about(person), body: {} })));
export const unblock = (person: Person) =>
  counted(answer(api.DELETE("/v1/me/blocks/{account_id}", about(person))));

export function whereabouts({ online, place, playing }: Person): string {
  const t = townWords();
  const state = playing ? t.playing(gameName(playing)) : online ? t.online : t.offline;
  return `${state} · ${placeName(place)}`;
}
