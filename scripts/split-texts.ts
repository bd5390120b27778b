import type { Plugin } from "vite";
import { site as en } from "../src/locales/en/site.ts";
import { site as es } from "../src/locales/es/site.ts";

type Texts = { readonly [name: string]: string | Texts };

const SITES: Readonly<Record<string, Texts>> = { es, en };

/** A string or template that begins like a key, such as "scene.new" or `cards.by.${who}`. */
const KEY = /(?<=["'`])\w+\.[\w.-]*(?:\$\{[^{}`]*\}[\w.-]*)*/g;

/** Whether some code can ask for a key: by its name, by its group's, or through a template. */
function namedIn(code: string): (key: string) => boolean {
  const patterns = (code.match(KEY) ?? []).map((text) => text.replaceAll(".", "\\.").replace(/\$\{.*?\}/g, ".*"));
  const named = new RegExp(`^(?:${patterns.join("|")})(?:(?<=\\.)|(?![a-z0-9]))`, "i");
  return (key) => patterns.length > 0 && named.test(key);
}

function pick(texts: Texts, wanted: (key: string) => boolean, path = ""): Texts | undefined {
  const kept = Object.entries(texts).flatMap(([name, value]) => {
    const part = typeof value === "string" ? wanted(path + name) && value : pick(value, wanted, `${path}${name}.`);
    return part === false || part === undefined ? [] : [[name, part] as const];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/**
 * Ships each text with the code that names it. A language's `site` chunk keeps what the entry and `firstChunks` name.
 * Any other chunk carries its own in every language, so that it needs no second request, and hands them to
 * src/web/language.ts.
 */
export function splitTexts(firstChunks: readonly string[]): Plugin {
  let first: { files: string[]; names: (key: string) => boolean } | undefined;
  return {
    name: "split-texts",
    renderChunk(code, chunk, _, { chunks }) {
      if (!first) {
        const files = new Set(
          Object.keys(chunks).filter((file) => firstChunks.includes(chunks[file]?.name ?? "") || chunks[file]?.isEntry),
        );
        for (const file of files) for (const imported of chunks[file]?.imports ?? []) files.add(imported);
        const modules = [...files].flatMap((file) => Object.values(chunks[file]?.modules ?? {}));
        first = { files: [...files], names: namedIn(modules.map((module) => module.code).join("\n")) };
      }
      const { files, names: early } = first;
      const site = SITES[chunk.facadeModuleId?.match(/locales\/(\w+)\/site\.ts$/)?.[1] ?? ""];
      if (site) return `export const site = ${JSON.stringify(pick(site, early))};`;
      if (files.includes(chunk.fileName)) return null;

      const names = namedIn(code);
      const own = Object.entries(SITES).flatMap(([language, texts]) => {
        const picked = pick(texts, (key) => names(key) && !early(key));
        return picked ? [[language, picked]] : [];
      });
      if (own.length === 0) return null;
      // A bare name would be a chunk's own: ProseMirror declares a dispatchEvent.
      return `window.dispatchEvent(new CustomEvent("texts", { detail: ${JSON.stringify(own)} }));\n${code}`;
    },
  };
}
