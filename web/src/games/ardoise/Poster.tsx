import { Drawing } from "./chalk/Drawing";

const ARMY = [
  { unit: "pair", rank: 1 },
  { unit: "carre", rank: 2 },
  { unit: "delta", rank: 3 },
  { unit: "fibo", rank: 4 },
] as const;

export function Poster({ class: className }: { class?: string }) {
  return (
    <svg class={className} viewBox="0 0 320 200" aria-hidden="true">
      <rect
        x="5"
        y="5"
        width="310"
        height="190"
        rx="12"
        fill="#26332f"
        stroke="#b57a42"
        stroke-width="10"
      />
      <path
        d="M62 38h26l-16 40M104 48l18 20m0-20-18 20M138 48c0-14 24-14 24 0 0 10-16 18-24 30h26M182 53h22m-22 12h22M222 48c0-14 24-14 24 0 0 10-12 9-12 20m0 10h.1"
        fill="none"
        stroke="#f2f0e6"
        stroke-width="4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      {ARMY.map(({ unit, rank }, place) => (
        <svg key={unit} x={24 + 69 * place} y="104" width="66" height="66" aria-hidden="true">
          <Drawing unit={unit} rank={rank} />
        </svg>
      ))}
    </svg>
  );
}
