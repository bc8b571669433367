import type { Venue } from "../../rooms/venue";
import { GAME } from "../game";
import { isTournament, modeWords } from "../names";
import { filyaWords } from "../words";
import { Chairs } from "./Chairs";
import { Price } from "./Price";
import { SeatingProblem } from "./SeatingProblem";
import "./lobby.css";

export const filyaVenue: Venue = {
  game: GAME,
  words() {
    const { waiting, gathering, next, lobby, result } = filyaWords();
    const tournament = result.backToTournament;
    return { waiting, gathering, next: { ...next, tournament }, home: lobby.back };
  },
  modeName: (mode) => modeWords(mode).name,
  isTournament,
  Chairs,
  Problem: SeatingProblem,
  Price,
  Terms: ({ mode }) => (
    <p class="small soft">
      <Price mode={mode} /> {filyaWords().waiting.takenAtDeal}
    </p>
  ),
};
