import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

/** Vite passes each `import()` to this module, with the files that it needs. */
const HELPER = "\0vite/preload-helper.js";
const OURS = fileURLToPath(new URL("../src/web/client/code.ts", import.meta.url));

/** Has every `import()` of the site go through `importOnceFetched`, which says why. */
export function fetchBeforeImport(): Plugin {
  return {
    name: "fetch-before-import",
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Vite lists nothing for a chunk that imports no other.
          resolveDependencies: (file, needs, { hostType }) =>
            hostType === "js" && needs.length === 0 ? [file] : needs,
        },
      },
    }),
    load: {
      order: "pre",
      handler: (id) =>
        id === HELPER ? `export { importOnceFetched as __vitePreload } from ${JSON.stringify(OURS)};` : null,
    },
  };
}
