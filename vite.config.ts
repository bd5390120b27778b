import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { fetchBeforeImport } from "./scripts/fetch-before-import.ts";

/**
 * What a scene shows at once comes in a few chunks, because many small ones compress badly. Each takes along whatever
 * its modules import and no earlier one has.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "first", tags: ["$initial"] },
  {
    name: "shared",
    test: /\/src\/web\/.*\/((List|overview|roster|use-plan)\.tsx?|Desk\.module\.css)$/,
  },
  { name: "desk", test: /\/src\/web\/(app\/desk\/Desk|features\/story\/GameNav)\.tsx$/ },
  { name: "gm", test: /\/src\/web\/.*\/(ProposalAnswer|gm-answers|GmFightBar|FightButtons)\.tsx$/ },
  // What most drawers share. The first script lists each chunk that a drawer needs, so fewer make it lighter too.
  { name: "parts", test: /\/lucide-react\/|\/src\/(rules|web\/kit\/entries)\// },
  { name: "forms", test: /\/src\/web\/(ui|kit\/forms|kit\/decisions)\// },
  { name: "rolls", test: /\/src\/(web\/kit|referee)\/rolls\// },
];

/** Each stroke of an icon has a random key, which does not compress, and which only silences a warning in development. */
const keylessIcons: Plugin = {
  name: "keyless-icons",
  apply: "build",
  transform: {
    filter: { id: /\/lucide-react\/.*\/icons\// },
    handler: (code) => ({ code: code.replace(/,\s*key: "\w+"/g, ""), map: null }),
  },
};

/** Tells one style sheet's classes from another's. */
function tagOf(file: string): string {
  return `c${createHash("sha256")
    .update(relative(import.meta.dirname, file))
    .digest("hex")
    .slice(0, 5)}`;
}

export default defineConfig({
  root: "src/web",
  plugins: [react(), fetchBeforeImport(), keylessIcons],
  resolve: {
    alias: [
      // wouter brings a stand-in for a hook that React has had since version 18.
      { find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: "react" },
      // The site has its own `useTranslation`, for the reason that ui/translator.ts gives.
      { find: "react-i18next", replacement: join(import.meta.dirname, "src/web/ui/language.ts") },
    ],
  },
  // The scripts carry every class's name, which by default has its line's number too.
  css: { modules: { generateScopedName: (name, file) => `${tagOf(file)}-${name}` } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The oldest browsers of docs/limits.md. Newer syntax, in scripts and in CSS, is rewritten for them.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // One style sheet, so that a chunk needs nothing but scripts.
    cssCodeSplit: false,
    rolldownOptions: {
      // These layers only define things, so a chunk need not carry all that their indexes export.
      treeshake: { moduleSideEffects: [{ test: /\/src\/(rules|contract|referee)\//, sideEffects: false }] },
      output: {
        // The first script lists the name of every other.
        chunkFileNames: "assets/[hash:7].js",
        codeSplitting: { groups },
      },
    },
  },
});
