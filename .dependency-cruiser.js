/** Each folder of src/, and the others that it may import. docs/architecture.md gives the reasons. */
const layers = {
  rules: [],
  locales: [],
  contract: ["rules"],
  referee: ["rules", "contract"],
  table: ["rules", "contract", "referee"],
  forecast: ["rules", "contract", "referee"],
  formats: ["rules", "contract", "referee"],
  server: ["rules", "contract", "referee", "table", "formats", "locales"],
  web: ["rules", "contract", "referee", "forecast", "locales"],
  cli: ["rules", "contract", "referee", "formats", "server", "locales"],
};

/** The server's lower folders. Each imports only those before it; the features come next, and its own files compose them. */
const serverOrder = ["common", "db", "store", "http"];

/** The folders of src/table that lie below its features. Each may import only those before it. */
const tableBase = ["model", "ledger", "view", "rolls"];

/** The levels of src/web, lowest first. Each imports only those before it. */
const webLevels = ["ui", "client", "kit", "features", "app"];

export default {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^(src|tools)/", pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
    })),
    ...serverOrder.map((folder, index) => ({
      name: `server-${folder}-imports`,
      severity: "error",
      from: { path: `^src/server/${folder}/` },
      to: { path: "^src/server/", pathNot: `^src/server/(${serverOrder.slice(0, index + 1).join("|")})/` },
    })),
    ...webLevels.slice(0, -1).map((level, at) => ({
      name: `web-${level}-imports`,
      severity: "error",
      from: { path: `^src/web/${level}/` },
      to: { path: `^src/web/(${webLevels.slice(at + 1).join("|")})/` },
    })),
    {
      name: "features-know-no-database",
      comment: "Only db and store tell SQLite from PostgreSQL.",
      severity: "error",
      from: { path: "^src/server/", pathNot: "^src/server/(db|store)/" },
      to: { path: "^src/server/db/(addon|folder|postgres|sqlite)\\.ts|node_modules/(pg|better-sqlite3[^/]*)/" },
    },
    {
      name: "pure-core",
      comment: "Time, dice and storage are passed in, so these folders need no package and no Node module.",
      severity: "error",
      from: { path: "^src/(rules|referee|locales)/" },
      to: { pathNot: "^src/" },
    },
    {
      name: "pure-table",
      comment: "The same holds for the table, but for the schema of its state.",
      severity: "error",
      from: { path: "^src/table/" },
      to: { pathNot: "^src/|node_modules/zod/" },
    },
    ...tableBase.map((folder, index) => ({
      name: `table-${folder}-imports`,
      comment: "What it needs of a feature is passed in, as `Features` in table/model/feature.ts.",
      severity: "error",
      from: { path: `^src/table/${folder}/` },
      to: { path: "^src/table/", pathNot: `^src/table/(${tableBase.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "movers-see-only-views",
      comment: "A simulated member chooses from what a browser would hold, never from the game's state.",
      severity: "error",
      from: { path: "^tools/simulation/moves/" },
      to: { path: "^src/(table|server)/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    exclude: "\\.test\\.tsx?$|/testkit/",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
