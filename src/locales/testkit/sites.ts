import * as enSite from "../en/site.ts";
import * as esSite from "../es/site.ts";

async function loadAll({ first, later }: typeof enSite): Promise<esSite.Texts> {
  const loaded = await Promise.all(Object.entries(later).map(async ([name, load]) => [name, await load()]));
  return { ...first, ...Object.fromEntries(loaded) };
}

/** Every namespace of the site. */
export const es = await loadAll(esSite);
export const en = await loadAll(enSite);
