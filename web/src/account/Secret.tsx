import { download } from "../lib/download";
import { accountWords } from "./words";

/** What the server shows only once. */
export function Secret({ text, file, about }: { text: string; file: string; about: string }) {
  return (
    <>
      <p role="status">{about}</p>
      <pre class="secret">{text}</pre>
      <button
        type="button"
        class="button gold"
        onClick={() => download(file, `${text}\n`, "text/plain")}
      >
        {accountWords().save}
      </button>
    </>
  );
}
