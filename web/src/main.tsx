import { render } from "preact";

render(<h1>Kermesse</h1>, document.getElementById("app") as HTMLElement);
