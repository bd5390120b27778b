// Holds the site's code to the oldest browsers of docs/limits.md. Biome does all other linting.
import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";

/** Newer than Baseline 2022, and yet in each of those browsers. Check a new one's versions on MDN. */
const IN_THE_OLDEST = [
  "abortsignal-timeout",
  "aria-attribute-reflection",
  "array-by-copy",
  "js-modules-workers",
  "print",
];
/** The site asks whether the browser has these before it offers them. */
const ASKED_FOR = ["notifications", "push", "share"];
/** A phone that cannot choose a folder offers files instead, and those have no path. */
const MAY_BE_IGNORED = ["input-file-webkitdirectory"];
/** In no Baseline because it is deprecated, but in every browser, and the only way to copy on plain HTTP. */
const DEPRECATED = ["execcommand"];

export default [
  {
    files: ["src/{web,rules,contract,referee,forecast,locales}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts", "**/testkit/**"],
    languageOptions: { parser, parserOptions: { project: ["src/web/tsconfig.json", "tsconfig.json"] } },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available: 2022,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
          ignoreFeatures: [...IN_THE_OLDEST, ...ASKED_FOR, ...MAY_BE_IGNORED, ...DEPRECATED],
        },
      ],
    },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    // CSS modules have a syntax of their own.
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          // In each of those browsers, or rewritten by the build.
          allowFunctions: ["color-mix"],
          allowSelectors: ["has", "nesting"],
          // In each of them, or a nicety that one may ignore.
          allowAtRules: ["page"],
          allowProperties: [
            "accent-color",
            "contain-intrinsic-block-size",
            "orphans",
            "outline",
            "overflow-anchor",
            "overscroll-behavior",
            "print-color-adjust",
            "resize",
            "text-wrap",
            "widows",
          ],
          allowPropertyValues: { "break-after": ["avoid"] },
        },
      ],
    },
  },
];
