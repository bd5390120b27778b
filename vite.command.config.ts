import { defineConfig } from "vite";

// The server starts in half the time from a few files. Its dependencies stay packages, but for Kysely, which is 250 files.
export default defineConfig({
  ssr: { noExternal: ["kysely"] },
  build: {
    ssr: true,
    target: "node20.19",
    license: { fileName: "parts/licenses.md" },
    // The library and the site are built into it meanwhile.
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        "cli/main": "src/cli/main.ts",
        "parts/server": "src/server/index.ts",
        // These run in processes of their own. The first two are looked for beside the code that starts them.
        "parts/converter": "src/server/pictures/converter.js",
        "parts/child/main": "src/formats/packs/child/main.js",
        "parts/story-reader": "src/server/moving/reader.ts",
      },
      output: { chunkFileNames: "parts/[name]-[hash:7].js" },
    },
  },
});
