import type { Schemas } from "../../../api/types";
import type { Cell } from "../../../lib/csv";
import type { SumKind } from "../types";
import type { ArdoiseWords } from "../words";

type SheetPlayer = Schemas["SheetPlayer"];

/** One row for each question. */
export function answerRows(pupils: SheetPlayer[], t: ArdoiseWords): Cell[][] {
  const s = t.sheet;
  return [
    [s.name, s.round, s.part, s.kind, s.sum, s.answer, s.given, s.right, s.ms],
    ...pupils.flatMap(({ name, answers }) =>
      answers.map(({ round, training, kind, text, answer, given, ms }) => [
        name,
        round,
        training ? s.training : s.focus,
        t.kinds[kind as SumKind],
        // With its equals sign, no spreadsheet reads a sum as a date.
        (text.includes("=") ? text : `${text} = ?`).replaceAll("÷", t.dividedBy),
        answer,
        given || "",
        Number(given === answer),
        ms,
      ]),
    ),
  ];
}

/** One row for each player, with a column for each round. */
export function resultRows(pupils: SheetPlayer[], t: ArdoiseWords): Cell[][] {
  const s = t.sheet;
  const longest = pupils.reduce<SheetPlayer["rounds"]>(
    (most, { rounds }) => (rounds.length > most.length ? rounds : most),
    [],
  );
  const byPlace = [...pupils].sort((one, other) => (one.place || 99) - (other.place || 99));
  return [
    [
      s.name,
      s.place,
      s.wins,
      s.losses,
      t.columns.margin,
      s.rightAnswers,
      s.outOf,
      s.note,
      ...longest.map(({ round }) => t.combat.ofRound(round)),
    ],
    ...byPlace.map((pupil) => [
      pupil.name,
      pupil.place || "",
      pupil.wins,
      pupil.losses,
      pupil.margin,
      pupil.right_answers,
      pupil.out_of,
      [pupil.removed && s.removed, pupil.flagged && t.lounge.tooFast].filter(Boolean).join(" · "),
      ...longest.map((_, index) => {
        const bout = pupil.rounds[index];
        return !bout ? "" : bout.missed ? s.missed : t.verdicts[bout.verdict as "win"];
      }),
    ]),
  ];
}
