import react from "@vitejs/plugin-react";
import { defineConfig, type Rolldown } from "vite";
import { splitTexts } from "./scripts/split-texts.ts";

/**
 * What a scene shows at once comes in a few chunks, because many small ones compress badly. Each takes along whatever
 * its modules import and no earlier one has.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "first", tags: ["$initial"] },
  {
    name: "shared",
    test: /\/src\/web\/.*\/((Field|List|CommandDrawer|overview|roster|use-plan)\.tsx?|Desk\.module\.css)$/,
  },
  { name: "desk", test: /\/src\/web\/(play\/Desk|frame\/GameNav)\.tsx$/ },
  { name: "gm", test: /\/src\/web\/.*\/(GmAnswer|GmFightAnswer|GmFightBar|FightButtons)\.tsx$/ },
];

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
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // These layers only define things, so a chunk need not carry all that their indexes export.
      treeshake: { moduleSideEffects: [{ test: /\/src\/(rules|contract)\//, sideEffects: false }] },
      output: {
        // The first script lists the name of every other.
        chunkFileNames: "assets/[hash].js",
        codeSplitting: { groups },
      },
    },
  },
});
