import { es } from "../../../../locales/testkit/sites.ts";
import { duration } from "../../../../referee/text/duration.ts";
import { KINDS } from "../../../app/features.tsx";
import { translator } from "../../../ui/translator.ts";
import type { Wording } from "../wording.ts";

/** Spanish, with everyone called Ysolt. */
export const wording: Wording = {
  t: translator("es", es).t,
  kinds: KINDS,
  time: (minutes) => duration(minutes, "es"),
  name: () => "Ysolt",
  isObject: () => false,
  isSecret: () => false,
  number: String,
  signed: (value) => (value > 0 ? `+${value}` : `−${-value}`),
  list: (items) => items.join(" y "),
};
