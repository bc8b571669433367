import { token } from "./http";
import { Refused } from "./refused";

const PROGRESS_BYTES = 100_000;

/** A download, once all of it has come. The browser keeps a large blob on its disk. */
export async function fetchFile(
  path: string,
  signal: AbortSignal,
  progress: (bytes: number) => void,
) {
  const headers = { Authorization: `Bearer ${token.value}` };
  const response = await fetch(path, { headers, signal }).catch(() => null);
  if (!response) throw new Refused("NO_CONNECTION");
  if (!response.ok) throw Refused.from(await response.json().catch(() => null));
  let [received, told] = [0, 0];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      if (received - told >= PROGRESS_BYTES) {
        told = received;
        progress(told);
      }
      next.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).blob().catch(() => null);
  if (!content) throw new Refused("DOWNLOAD_BROKEN");
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
  const type = response.headers.get("Content-Type") ?? "";
  return { name: decodeURIComponent(name), type, content };
}
