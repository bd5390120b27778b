import type { AroundNavHandler } from "wouter";

// Back closes the topmost drawer. While one is open the history has an extra entry, of the same address, to go back
// from. Closing a drawer by hand leaves that entry spent, since taking it away would race with whatever comes next:
// the next drawer or page uses it, and Back passes over it.

const closers: (() => void)[] = [];
/** The address of the extra entry, while the browser is on it. */
let extra: string | null = null;

function notePlace(): void {
  extra = history.state?.drawer ? location.href : null;
}

function addEntry(): void {
  if (!history.state?.drawer) history.pushState({ drawer: true }, "");
  notePlace();
}

export function followBack(): void {
  notePlace();
  window.addEventListener("popstate", () => {
    const leftExtra = extra === location.href;
    notePlace();
    if (!leftExtra || extra !== null) return;
    const close = closers.at(-1);
    if (!close) return history.back();
    if (closers.length > 1) addEntry();
    close();
  });
}

/** Has Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

export const overExtraEntry: AroundNavHandler = (navigate, to, options) => {
  navigate(to, extra === null ? options : { ...options, replace: true });
  notePlace();
};
