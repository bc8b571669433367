import { range } from "../lib/range";

const PAINTS = ["red", "gold", "teal", "cream"];
const paint = (index: number) => PAINTS[index % PAINTS.length];

interface Place {
  x: number;
  y: number;
  scale?: number;
}
const at = ({ x, y, scale = 1 }: Place) => `translate(${x} ${y}) scale(${scale})`;

/** A striped cone with a scalloped hem, 180 wide, whose hem lies at y = 0. */
function Canopy({ colour }: { colour: string }) {
  return (
    <>
      <path d="M0-78v-26" />
      <path class="gold" d="m0-104 24 7-24 8z" />
      {range(6).map((i) => {
        const left = -90 + i * 30;
        const right = left + 30;
        return (
          <path
            key={i}
            class={i % 2 ? "cream" : colour}
            d={`M0-80Q${left * 0.35} -30 ${left} 0a15 13 0 0 0 30 0Q${right * 0.35} -30 0-80z`}
          />
        );
      })}
    </>
  );
}

function Tent({ colour, ...place }: Place & { colour: string }) {
  return (
    <g class="inked" transform={at(place)}>
      {range(6).map((i) => (
        <path key={i} class={i % 2 ? colour : "cream"} d={`M${-78 + i * 26} -70h26V0h-26z`} />
      ))}
      <path class="lit" d="M0-62C-4-36-14-14-32 0h64C14-14 4-36 0-62z" />
      <g transform="translate(0 -72)">
        <Canopy colour={colour} />
      </g>
    </g>
  );
}

function Carousel(place: Place) {
  return (
    <g class="inked" transform={at(place)}>
      <path class="lit" d="M-13-92h26v80h-26z" />
      {[-52, 52].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <path d="M0-92v80" />
          <g class={x < 0 ? "horse" : "horse late"}>
            <path
              class="cream"
              d="M-17-52h22l7-16 3-4 2 4 10 8-3 5-7-2-2 14 9 6-2 8-4-6-9-2h-19l-9 12-4-2 5-14c-4-1-7 3-9 6 0-8 4-14 10-13z"
            />
            <path class="red" d="M-8-52H4v6a6 6 0 0 1-12 0z" />
          </g>
        </g>
      ))}
      <path class="red" d="M-84-13H84V0H-84z" />
      <path d="M-78-92v79M78-92v79" />
      <g transform="translate(0 -98)">
        <Canopy colour="gold" />
      </g>
    </g>
  );
}

function Wheel(place: Place) {
  return (
    <g class="inked" transform={at(place)}>
      <g class="wheel">
        <circle class="rim" r="112" />
        <circle class="rim thin" r="72" />
        {range(10).map((i) => (
          <g key={i} transform={`rotate(${i * 36})`}>
            <path class="rim thin" d="M0 0v112" />
            <circle class="bulb" cy="72" r="4" />
            <g transform={`translate(0 112) rotate(${-i * 36})`}>
              <g class="cabin">
                <path class="lit" d="M-11 5h22v12h-22z" />
                <path class={paint(i % 3)} d="M-15 6a15 9 0 0 1 30 0zm0 10h30c0 16-30 16-30 0z" />
              </g>
            </g>
          </g>
        ))}
      </g>
      <path class="wood" d="m-6 0-52 160h13L0 22l45 138h13L6 0z" />
      <circle class="gold" r="13" />
    </g>
  );
}

function Stall({ colour, ...place }: Place & { colour: string }) {
  return (
    <g class="inked" transform={at(place)}>
      <path class="lit" d="M-48-70h96v40h-96z" />
      {range(5).map((i) => (
        <circle key={i} class={paint(i)} cx={-32 + i * 16} cy="-38" r="7" />
      ))}
      <path class="wood" d="M-52-33H52V0H-52zm0 11H52M-52-11H52" />
      {range(5).map((i) => (
        <path
          key={i}
          class={i % 2 ? "cream" : colour}
          d={`M${-45 + i * 18} -98L${-60 + i * 24} -70a12 10 0 0 0 24 0L${-27 + i * 18} -98z`}
        />
      ))}
    </g>
  );
}

function Village(place: Place) {
  return (
    <g transform={at(place)}>
      <path
        class="far-wall"
        d="M-120 30v-52l24-22 24 22v10h14v-22l26-22 26 22v-50h-3c-8-18 12-24 17-42 5 18 25 24 17 42h-3v62h14l22-22 26 22v8h12l18-16 20 16v44z"
      />
      {[-100, -42, -28, 4, 54, 108].map((x) => (
        <rect
          key={x}
          class="far-window"
          x={x}
          y={x === 4 ? -70 : -14}
          width="8"
          height="12"
          rx="3"
        />
      ))}
    </g>
  );
}

function Tree(place: Place) {
  return (
    <g transform={at(place)}>
      <path
        class="leaves"
        d="M0-110c22 0 30 22 28 38 18 22 4 50-28 50s-46-28-28-50c-2-16 6-38 28-38z"
      />
      <path class="trunk" d="M0 0v-70m0 34 13-14M0-48l-11-12" />
    </g>
  );
}

function Garland({ from, to, y }: { from: number; to: number; y: number }) {
  const flags = Math.round((to - from) / 22);
  return (
    <g class="inked">
      <path class="string" d={`M${from} ${y}q${(to - from) / 2} 56 ${to - from} 0`} />
      {range(flags - 1).map((i) => {
        const along = (i + 1) / flags;
        const place = { x: from + (to - from) * along, y: y + 112 * along * (1 - along) };
        const tilt = (0.5 - along) * 40;
        return (
          <path
            key={i}
            class={`pennant ${paint(i)}`}
            d="M-7 0H7L0 16z"
            transform={`${at(place)} rotate(${tilt})`}
          />
        );
      })}
    </g>
  );
}

/** The fair at the foot of the front page's sky: sunlit in the light theme, lamplit in the dark. */
export function Fairground() {
  return (
    <svg
      class="fairground"
      viewBox="0 0 1600 360"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path class="far-hill" d="M0 200c200-70 380-40 560 10s400 10 560-30 340-40 480 10v170H0z" />
      <Village x={200} y={165} scale={0.8} />
      <Village x={960} y={200} scale={0.7} />
      <path class="near-hill" d="M0 270c260-50 500-20 800-20s560-50 800 0v110H0z" />
      {[40, 110, 330, 1130, 1490, 1560].map((x, i) => (
        <Tree key={x} x={x} y={285 + (i % 2) * 14} scale={0.9 + (i % 3) * 0.15} />
      ))}
      <Wheel x={1290} y={152} />
      <path class="ground" d="M0 318c300-18 520-8 800-8s560-14 800 6v44H0z" />
      <Garland from={420} to={610} y={152} />
      <Garland from={610} to={800} y={160} />
      <Garland from={800} to={990} y={160} />
      <path class="trunk" d="M610 156v90M990 156v90" />
      <Stall x={225} y={324} colour="red" />
      <Carousel x={420} y={326} />
      <Stall x={610} y={326} colour="teal" />
      <Tent x={800} y={334} scale={1.25} colour="red" />
      <Stall x={990} y={326} colour="gold" />
      <Tent x={1135} y={328} scale={0.72} colour="teal" />
      <Tent x={1460} y={328} scale={0.62} colour="red" />
    </svg>
  );
}
