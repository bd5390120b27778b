import { createInstance } from "i18next";
import { es } from "../../../../locales/testkit/sites.ts";
import { duration } from "../../../../referee/text/duration.ts";
import { KINDS } from "../../../app/features.tsx";
import { addPrepositions } from "../../../ui/prepositions.ts";
import type { Wording } from "../wording.ts";

const i18n = createInstance();
const t = await i18n.init({
  lng: "es",
  resources: { es },
  ns: Object.keys(es),
  nsSeparator: ".",
  interpolation: { escapeValue: false },
});
addPrepositions(i18n);

/** Spanish, with everyone called Ysolt. */
export const wording: Wording = {
  t,
  kinds: KINDS,
  time: (minutes) => duration(minutes, "es"),
  name: () => "Ysolt",
  isObject: () => false,
  isSecret: () => false,
  number: String,
  signed: (value) => (value > 0 ? `+${value}` : `−${-value}`),
  list: (items) => items.join(" y "),
};
