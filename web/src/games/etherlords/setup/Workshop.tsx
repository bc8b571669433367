import { useRef, useState } from "preact/hooks";
import { Refused } from "../../../api/refused";
import type { useAction } from "../../../api/useAction";
import { wordRefusal } from "../../../i18n/refusals";
import { Loading } from "../../../ui/states";
import { HUB } from "../hub/Frame";
import type { MapAnswer } from "../map/files";
import { checkMap, drawMap, inBase64 } from "./maps";
import { OF_THE_MAP, settingsOf } from "./numbers";
import { Preview } from "./Preview";
import type { NumbersForm } from "./useNumbers";
import { setupWords } from "./words";

/** The map that the campaign will be played on. */
export interface Draft {
  map: MapAnswer;
  /** In base64. */
  file: string;
  /** The imported file's; empty for a generated map. */
  name: string;
  /** The numbers of the form when it was made. */
  recipe: string;
  /** It is fair, or he has said to use it anyway. */
  isAccepted: boolean;
}

const recipeOf = (form: NumbersForm) => JSON.stringify(settingsOf(form.values, OF_THE_MAP));

/** A generated map holds only as long as the numbers that it came from. */
export const isCurrent = (draft: Draft, form: NumbersForm) =>
  Boolean(draft.name) || draft.recipe === recipeOf(form);

interface Props {
  form: NumbersForm;
  action: ReturnType<typeof useAction>;
  draft?: Draft;
  change(draft?: Draft): void;
  /** He has tried to create the campaign without accepting an unfair map. */
  isAsked: boolean;
}

export function Workshop({ form, action, draft, change, isAsked }: Props) {
  const t = setupWords().map;
  const chooser = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState("");
  const { busy, error, run } = action;
  const adopt = (map: MapAnswer, file: string, name: string) =>
    change({ map, file, name, recipe: recipeOf(form), isAccepted: map.survey.faults.length === 0 });

  function generate() {
    setTried("");
    return form.use(OF_THE_MAP, async (settings) => {
      const map = await drawMap(settings);
      adopt(map, await inBase64(new Blob([map.file])), "");
    });
  }

  function read(chosen: File) {
    setTried(chosen.name);
    return form.use(["fair_steps"], async (settings) => {
      const file = await inBase64(chosen);
      adopt(await checkMap(file, settings), file, chosen.name);
    });
  }

  const line = error instanceof Refused ? Number(error.params.line ?? 0) : 0;
  return (
    <>
      <p class="small soft">
        {t.about}{" "}
        <a href={`${HUB}/rules#maps`} target="_blank" rel="noreferrer">
          {t.formats}
        </a>
      </p>
      <div class="row">
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => (draft?.name ? change(undefined) : run(generate))}
        >
          {draft?.name ? t.discard : draft ? t.another : t.generate}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => chooser.current?.click()}
        >
          {t.import}
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const chosen = input.files?.[0];
            // So that the same file, once mended, can be chosen again.
            if (chosen) void run(() => read(chosen)).then(() => (input.value = ""));
          }}
        />
      </div>
      {busy && !draft && <Loading />}
      {Boolean(error) && (
        <div class="notice problem" role="alert">
          <div class="typed">
            {tried && <strong>{t.refused(tried, line)} </strong>}
            {wordRefusal(error)} {draft && t.kept}
          </div>
        </div>
      )}
      {draft && (
        <>
          <h3 class="typed">
            {draft.name || t.generated} · {draft.map.width} × {draft.map.height}
          </h3>
          <Preview map={draft.map} written={(format) => checkMap(draft.file, {}, format)} />
          {draft.map.survey.faults.length > 0 && (
            <div>
              <label class="el-setup-consent">
                <input
                  type="checkbox"
                  name="consent"
                  checked={draft.isAccepted}
                  onChange={() => change({ ...draft, isAccepted: !draft.isAccepted })}
                />
                {t.anyway}
              </label>
              <p class="small loss" role="alert">
                {isAsked && !draft.isAccepted && t.consentLacking}
              </p>
            </div>
          )}
        </>
      )}
    </>
  );
}
