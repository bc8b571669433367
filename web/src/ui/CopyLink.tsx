import { useRef, useState } from "preact/hooks";
import { words } from "../i18n/words";
import { Icon } from "./Icon";

export function CopyLink({ label, path }: { label: string; path: string }) {
  const t = words().copy;
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "selected" | null>(null);
  const link = location.origin + path;

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      // There is no clipboard on plain HTTP, which is how a home server is often reached.
      input.current?.select();
      setOutcome(document.execCommand("copy") ? "copied" : "selected");
    }
  }

  return (
    <div class="field">
      <div class="copy-link">
        <input
          ref={input}
          class="input"
          readOnly
          value={link}
          aria-label={label}
          onFocus={() => input.current?.select()}
        />
        <button type="button" class="button gold" onClick={copy}>
          <Icon name={outcome === "copied" ? "check" : "link"} />
          {t.copy}
        </button>
      </div>
      <p class="small soft" role="status">
        {outcome ? t[outcome] : label}
      </p>
    </div>
  );
}
