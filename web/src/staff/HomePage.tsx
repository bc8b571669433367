import { useEffect } from "preact/hooks";
import { navigate } from "../lib/router";
import { Console } from "./Console";
import { ownDesks } from "./desks";
import { staffWords } from "./words";

export default function HomePage() {
  return (
    <Console title={staffWords().title}>
      <ToFirstDesk />
    </Console>
  );
}

function ToFirstDesk() {
  useEffect(() => navigate(`/staff/${ownDesks()[0]}`, { replace: true }), []);
  return null;
}
