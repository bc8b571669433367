import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../../api/refused";
import type { Settings } from "../types";
import {
  isAllowed,
  limitsOf,
  numbersOf,
  type Path,
  pathsOf,
  type Setting,
  settingsOf,
} from "./numbers";
import { setupWords } from "./words";

/** The field at fault, and for a map too small for its homes the least that it takes. */
type Fault = { path: Path; least?: number };

/** The numbers of the form. One that is refused, here or by the server, is shown at its field. */
export function useNumbers(usual: Settings) {
  const [values, setValues] = useState(() => numbersOf(usual));
  const [faults, setFaults] = useState<Fault[]>([]);
  const toShow = useRef<Path | undefined>(undefined);

  function refuse(found: Fault[]) {
    toShow.current = found[0]?.path;
    setFaults(found);
  }

  useLayoutEffect(() => {
    const input = document.querySelector<HTMLElement>(`form [name="${toShow.current}"]`);
    toShow.current = undefined;
    input?.closest("details")?.setAttribute("open", "");
    input?.focus();
    input?.scrollIntoView({ block: "center" });
  }, [faults]);

  return {
    values,
    set(changes: Partial<typeof values>) {
      setValues((last) => ({ ...last, ...changes }));
      const mends = ({ path, least }: Fault) =>
        path in changes || (least && "fair_steps" in changes);
      setFaults((last) => last.filter((fault) => !mends(fault)));
    },
    problem(path: Path): string | undefined {
      const t = setupWords();
      const fault = faults.find((each) => each.path === path);
      if (!fault) return undefined;
      if (fault.least) return t.tooNarrow(fault.least);
      return path.endsWith("_minutes") ? t.badDeadline : t.between(...limitsOf(path));
    },
    /** Makes a request with these settings, unless one of them is wrong. */
    async use(wanted: Setting[], request: (settings: object) => Promise<void>): Promise<void> {
      const wrong = wanted.flatMap(pathsOf).filter((path) => !isAllowed(path, values[path]));
      refuse(wrong.map((path) => ({ path })));
      if (wrong.length > 0) return;
      try {
        await request(settingsOf(values, wanted));
      } catch (error) {
        const isOurs = error instanceof Refused && error.reason === "INVALID_SETTINGS";
        if (!isOurs || !(String(error.params.field) in values)) throw error;
        refuse([{ path: error.params.field as Path, least: error.params.min as number }]);
      }
    },
  };
}

export type NumbersForm = ReturnType<typeof useNumbers>;
