import type { i18n } from "i18next";

/** The formats `to` and `of`, for Spanish texts: an NPC called "el Capataz" makes "al Capataz" and "del Capataz". */
export function addPrepositions({ services: { formatter } }: i18n): void {
  formatter?.add("to", (name: string) => `a ${name}`.replace(/^a el /, "al "));
  formatter?.add("of", (name: string) => `de ${name}`.replace(/^de el /, "del "));
}
