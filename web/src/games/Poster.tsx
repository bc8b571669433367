import { stallOf } from "./registry";

export function Poster({ game, small }: { game: string; small?: boolean }) {
  const src = stallOf(game)?.poster;
  if (!src) return null;
  return <img class={small ? "thumb" : "poster"} src={src} alt="" width="320" height="200" />;
}
