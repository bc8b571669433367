import type { Schemas, Summary } from "../../../api/types";
import { filyaWords } from "../words";

/** The experience that a seat really got, and why it is not the usual figure. */
export function experienceOf(
  summary: Summary,
  seat: number,
  town: Schemas["Town"] | undefined,
  isMine: boolean,
  dayZone?: string,
): { gained: number; note: string } {
  const t = filyaWords().result;
  const { experience = 0, daily = "" } = summary.results[seat] ?? {};
  const times = (summary.seats[seat]?.vip && town?.vip_experience_times) || 1;
  const gained = experience * times;
  const notes = gained > experience ? [t.vipTimes(times)] : [];
  if (!daily || !experience) return { gained, note: notes.join(" ") };

  // Only today's rewards are known, and only the viewer's own.
  const mine = isMine ? town : undefined;
  const earner = mine?.dailies.find(({ name }) => name === `${summary.game}.${daily}`)?.match_id;
  const day = (at: number) => new Date(at).toLocaleDateString("en", { timeZone: dayZone });
  if (mine && earner && earner !== summary.match_id && day(summary.finished_at) === day(mine.now)) {
    return { gained: 0, note: t.hadToday };
  }
  return {
    gained,
    note: [...notes, earner === summary.match_id ? t.nextTomorrow : t.ifFirstToday].join(" "),
  };
}
