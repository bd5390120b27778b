import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { splitTexts } from "./scripts/split-texts.ts";

export default defineConfig({
  root: "src/web",
  plugins: [react(), splitTexts()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // A chunk that failed to load can be asked for again, but Vite never asks twice for its style sheet.
    cssCodeSplit: false,
    rolldownOptions: {
      // These layers only define things, so a chunk need not carry all that their indexes export.
      treeshake: { moduleSideEffects: [{ test: /\/src\/(rules|contract)\//, sideEffects: false }] },
      // The first script lists the name of every other.
      output: { chunkFileNames: "assets/[hash].js" },
    },
  },
});
