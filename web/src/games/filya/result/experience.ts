import type { Schemas, Summary } from "../../../api/types";
import { filyaWords } from "../words";

const VIP_TIMES = 2;

/** The experience that a seat really got, and why it is not the usual figure. */
export function experienceOf(
  summary: Summary,
  seat: number,
  dayZone?: string,
  mine?: Schemas["Town"],
): { gained: number; note: string } {
  const t = filyaWords().result;
  const { experience = 0, daily = "" } = summary.results[seat] ?? {};
  const vip = summary.seats[seat]?.vip && experience > 0;
  const gained = vip ? experience * VIP_TIMES : experience;
  const notes = vip ? [t.vipTimes(VIP_TIMES)] : [];
  if (!daily || !experience) return { gained, note: notes.join(" ") };

  // Only today's rewards are known, and only the viewer's own.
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
