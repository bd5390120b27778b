import { createInstance } from "i18next";
import { site } from "../../../../locales/es/site.ts";
import { duration } from "../../../../referee/text/duration.ts";
import { KINDS } from "../../../app/features.tsx";
import { addPrepositions } from "../../../client/prepositions.ts";
import type { Wording } from "../wording.ts";

const i18n = createInstance();
const t = await i18n.init({
  lng: "es",
  resources: { es: { translation: site } },
  interpolation: { escapeValue: false },
});
addPrepositions(i18n);

/** Spanish, with everyone called Ysolt. */
export const wording: Wording = {
  t,
  kinds: KINDS,
  time: (minutes) => duration(minutes, "es"),
  name: () => "Ysolt",
  npc: () => undefined,
  number: String,
  signed: (value) => (value > 0 ? `+${value}` : `−${-value}`),
  list: (items) => items.join(" y "),
};
