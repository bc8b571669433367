import { useLayoutEffect } from "preact/hooks";
import { focusFirst, useKeptFocus } from "../../../ui/useKeptFocus";

const ONWARD = [".ar-end .button", ".ar-send[data-onward]:enabled", "[data-onward]:enabled"];

/**
 * Each new `screen` puts the focus on its way onward, unless the player has put it elsewhere, so
 * that Enter carries him from the face-off to the next Focus. Returns the desk's `onFocusIn`.
 */
export function useDeskFocus(screen: string) {
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, main, .ar-desk, [data-onward]"))
      focusFirst(...ONWARD, ".ar-desk");
  }, [screen]);
  return useKeptFocus(() => focusFirst(...ONWARD, ".ar-offer:enabled", ".ar-desk"));
}
