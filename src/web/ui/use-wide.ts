import { useSyncExternalStore } from "react";

const wide = matchMedia("(min-width: 68.75em)");

function subscribe(listener: () => void): () => void {
  wide.addEventListener("change", listener);
  return () => wide.removeEventListener("change", listener);
}

/** Whether there is room for the navigation and the desk beside the screen, at the reader's size of text. */
export function useWide(): boolean {
  return useSyncExternalStore(subscribe, () => wide.matches);
}
