import "./ui/styles";
import "./shell/shell.css";
import "./agenda/agenda.css";
import { render } from "preact";
import { followSession } from "./account/player";
import { followAgenda } from "./agenda/agenda";
import { stayConnected } from "./api/live";
import { loadWords } from "./i18n/language";
import { followLinks } from "./lib/router";
import { followSeating } from "./seating/ticket";
import { App } from "./shell/App";
import { site } from "./shell/site";
import { applyTheme } from "./shell/theme";
import { followTown } from "./town/state";
import { keepFocusInPlace } from "./ui/useKeptFocus";

const root = document.getElementById("app") as HTMLElement;

applyTheme();
followLinks();
keepFocusInPlace(root);
stayConnected();
followSeating();
followSession();
followTown();
followAgenda();
site.start();

loadWords().then(
  () => {
    root.replaceChildren();
    render(<App />, root);
  },
  // With no dictionary there is no way to know the words, so this is said in all three.
  () => root.replaceChildren("Please reload the page · Rechargez la page · Обновите страницу"),
);
