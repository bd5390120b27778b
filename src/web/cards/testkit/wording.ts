import { createInstance } from "i18next";
import { site } from "../../../locales/es/site.ts";
import type { Wording } from "../wording.ts";

const t = await createInstance().init({
  lng: "es",
  resources: { es: { translation: site } },
  interpolation: { escapeValue: false },
});

/** Spanish, with everyone called Ysolt. */
export const wording: Wording = {
  t,
  name: () => "Ysolt",
  number: String,
  signed: (value) => (value > 0 ? `+${value}` : `−${-value}`),
  list: (items) => items.join(" y "),
};
