import { NATIONS } from "../names";
import type { Territory } from "../types";
import { etherlordsWords } from "../words";
import { Atlas, type Scenery } from "./atlas";
import { Scene } from "./Scene";

interface Sample extends Scenery {
  text: string;
  territory?: Partial<Territory>;
}

/** Those that a saved picture can hold. */
export function samples(): Sample[] {
  const { map: t, nations } = etherlordsWords();
  const territory = { primary: 200, secondary: 5 };
  return [
    { text: t.sights.now, territory },
    { text: t.sights.before, territory: { ...territory, sight: "before", turn: 3 } },
    { text: t.sights.heard, territory: { sight: "heard" } },
    { text: t.sights.unknown },
    ...NATIONS.map((owner) => ({ text: nations[owner], territory: { ...territory, owner } })),
    { text: t.samples.home, territory: { ...territory, owner: "kinets", home: true } },
    { text: t.samples.native, territory: { ...territory, native: 2 } },
    { text: t.samples.hero, territory, pieces: [{ hero: "HC1", territory: 7, level: 2 }] },
    { text: t.samples.gone, territory, pieces: [{ hero: "HS2", territory: 7, seen: 3 }] },
  ];
}

/** One cell around the origin. */
export function SampleCell({ sample }: { sample: Sample }) {
  const territories: Territory[] = sample.territory
    ? [{ number: 7, x: 0, y: 0, sight: "now", ...sample.territory }]
    : [];
  const atlas = new Atlas({ width: 3, height: 3, territories });
  return <Scene {...sample} atlas={atlas} cells={[{ x: 0, y: 0 }]} detail="near" />;
}

export function Legend() {
  const t = etherlordsWords().map;
  const marked: Sample[] = [
    {
      text: t.samples.move,
      territory: { sight: "heard" },
      marks: [{ territory: 7, kind: "move" }],
    },
    { text: t.samples.fight, territory: { native: 1 }, marks: [{ territory: 7, kind: "fight" }] },
  ];
  return (
    <>
      <ul class="bare-list el-legend">
        {[...samples(), ...marked].map((sample) => (
          <li key={sample.text}>
            <svg viewBox="-54 -70 108 132" aria-hidden="true">
              <SampleCell sample={sample} />
            </svg>
            {sample.text}
          </li>
        ))}
      </ul>
      <p class="small">{t.letters}</p>
      <p class="small">{t.arrows}</p>
      <p class="small soft">
        {t.wraps} {t.keys}
      </p>
    </>
  );
}
