import type { ComponentChildren } from "preact";
import { me } from "../account/player";
import { useShared } from "../api/resource";
import { address } from "../lib/router";
import { useStore } from "../lib/store";
import { Await } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { DeskLinks } from "./DeskLinks";
import { ownDesks } from "./desks";
import { SecondFactor } from "./SecondFactor";
import { staffWords } from "./words";
import "../conduct/conduct.css";
import "./staff.css";

/** The frame of a staff page. Its children are drawn only for a session that may work there. */
export function Console({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page console">
      <h1 class="sign">{title}</h1>
      <Await of={useShared(me)}>
        {({ second_factor }) =>
          second_factor ? (
            <SecondFactor enrolled={second_factor === "code"} />
          ) : (
            <Desks>{children}</Desks>
          )
        }
      </Await>
    </div>
  );
}

function Desks({ children }: { children: ComponentChildren }) {
  const t = staffWords();
  const here = useStore(address).split(/[/?]/)[2];
  const desks = ownDesks();
  const own = desks.find((desk) => desk === here);
  if (desks.length === 0) return <p class="notice">{t.staffOnly}</p>;
  return (
    <>
      <DeskLinks desks={desks} here={own} />
      <div class="stack console-body">
        {!here || own ? children : <p class="notice">{t.otherDesk}</p>}
      </div>
    </>
  );
}
