import { focusFirst } from "../../../ui/useKeptFocus";

export const focusPitch = () => focusFirst(".bb-pane");
