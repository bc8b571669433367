import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../../../../api/http";
import { Refused } from "../../../../api/refused";
import type { Schemas } from "../../../../api/types";
import { wordRefusal } from "../../../../i18n/refusals";
import { etherlordsWords } from "../../words";
import { campaignWords } from "../words";

export const MAX_TEXT = 20_000;
const PAUSE_MS = 400;

export async function read(match_id: string, text: string, mail = false) {
  if ([...text].length > MAX_TEXT) throw new Refused("FIELD_TOO_LONG", { max: MAX_TEXT });
  const request = { params: { path: { match_id } }, body: { text, mail } };
  return answer(api.POST("/v1/etherlords/campaigns/{match_id}/readings", request));
}

interface Reading {
  text?: string;
  data?: Schemas["ReadOrdersResponse"];
  error?: unknown;
}

/** What the server makes of a text, once the typing pauses. Nothing until then. */
export function useReading(matchId: string, text: string, mail = false): Reading {
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    if (!text) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const outcome = await read(matchId, text, mail).then(
        (data) => ({ data }),
        (error) => ({ error }),
      );
      if (isWanted) setReading({ text, ...outcome });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      setReading({});
    };
  }, [matchId, text, mail]);
  return reading.text === text ? reading : {};
}

/** Why orders were refused, with the line at fault if there is one. */
export function faultText(error: unknown): string {
  const why = wordRefusal(error, etherlordsWords().refusals);
  const { line, text } = error instanceof Refused ? error.params : { line: 0, text: "" };
  return line ? `${campaignWords().orders.atLine(Number(line), String(text))} ${why}` : why;
}
